# The parser of the newest Qt whose private headers are installed reads the QML of both versions.
set(release 0)
foreach(major 6 5)
  if(quick${major} IN_LIST GUIMUT_TOOLKITS AND NOT TARGET guimut-qml-parser)
    pkg_get_variable(headers Qt${major}Core includedir)
    set(folders ${headers}/QtQml/${QUICK${major}_VERSION} ${headers}/QtCore/${QUICK${major}_VERSION})
    if(EXISTS ${headers}/QtQml/${QUICK${major}_VERSION}/QtQml/private/qqmljsparser_p.h)
      add_executable(guimut-qml-parser Main.cpp)
      target_include_directories(guimut-qml-parser SYSTEM PRIVATE ${folders})
      target_compile_options(guimut-qml-parser PRIVATE -O0)
      target_link_libraries(guimut-qml-parser PRIVATE toolkit_quick${major})
      target_link_options(guimut-qml-parser PRIVATE LINKER:--as-needed)
      set_target_properties(guimut-qml-parser PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                         ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
      install(TARGETS guimut-qml-parser DESTINATION lib/guimut)
      set(release ${QUICK${major}_VERSION})
    endif()
  endif()
endforeach()
target_compile_definitions(guimutScan PRIVATE GUIMUT_QML_PARSER_VERSION="${release}")

# With these, the scan builds one for a later Qt whose syntax that one does not know.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
guimut_share(guimutQmlParserSources ${sources})

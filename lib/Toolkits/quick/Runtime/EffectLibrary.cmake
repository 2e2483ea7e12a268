# The effects are a QML plug-in. Mutated files import the folder Guimut, which loads the one that fits.
set(runtime ${CMAKE_CURRENT_LIST_DIR})
set(module ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/Guimut)
foreach(file qmldir Guimut.qml Inspector.qml Questions.js)
  configure_file(${runtime}/Guimut/${file} ${module}/${file} COPYONLY)
endforeach()
install(DIRECTORY ${module} DESTINATION lib/guimut)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${runtime}/Plugin.h)
foreach(major 5 6)
  set(version quick${major})
  if(version IN_LIST GUIMUT_SCRIPT_TOOLKITS)
    set(moc ${CMAKE_CURRENT_BINARY_DIR}/${version}/Plugin.moc)
    list(TRANSFORM QUICK${major}_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE includes)
    # The linter needs it too, and only configures.
    execute_process(COMMAND ${MOC${major}} -i ${includes} ${runtime}/Plugin.h OUTPUT_VARIABLE code
                    COMMAND_ERROR_IS_FATAL ANY)
    file(GENERATE OUTPUT ${moc} CONTENT "// NOLINTBEGIN\n${code}// NOLINTEND\n")
    guimut_effect_library(quick ${version} ${runtime}/Plugin.cpp ${moc})
    target_link_options(guimut-effects-${version} PRIVATE LINKER:-z,nodelete)
    file(CONFIGURE OUTPUT ${module}/${version}/qmldir
         CONTENT "module Guimut.${version}\nplugin guimut-effects-${version} ../..\n")
  endif()
endforeach()

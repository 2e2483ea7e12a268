# The effects are a QML plug-in. Mutated files import the folder Guimut, which loads the one that fits.
set(runtime ${CMAKE_CURRENT_LIST_DIR})
set(module ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/Guimut)
foreach(file qmldir Guimut.qml Inspector.qml Questions.js)
  configure_file(${runtime}/Guimut/${file} ${module}/${file} COPYONLY)
endforeach()
install(DIRECTORY ${module} DESTINATION lib/guimut)

foreach(major 5 6)
  set(version quick${major})
  if(version IN_LIST GUIMUT_SCRIPT_TOOLKITS)
    set(moc ${CMAKE_CURRENT_BINARY_DIR}/${version}/Plugin.moc)
    list(TRANSFORM QUICK${major}_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE includes)
    add_custom_command(OUTPUT ${moc} DEPENDS ${runtime}/Plugin.h
                       COMMAND ${MOC${major}} -i ${includes} ${runtime}/Plugin.h -o ${moc})
    guimut_effect_library(quick ${version} ${runtime}/Plugin.cpp ${moc})
    target_link_options(guimut-effects-${version} PRIVATE LINKER:-z,nodelete)
    file(CONFIGURE OUTPUT ${module}/${version}/qmldir
         CONTENT "module Guimut.${version}\nplugin guimut-effects-${version} ../..\n")
  endif()
endforeach()

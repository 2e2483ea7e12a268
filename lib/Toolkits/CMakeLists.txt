# A toolkit is a folder with a Versions.def. Model/Toolkit.h reads them all through this list.
file(GLOB versions CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/lib
     ${CMAKE_CURRENT_SOURCE_DIR}/*/Versions.def)
list(TRANSFORM versions REPLACE "(.+)" "#include \"\\1\"\n")
list(JOIN versions "" includes)
file(CONFIGURE OUTPUT include/AllToolkits.def CONTENT "${includes}#undef GUIMUT_TOOLKIT\n" @ONLY)
target_include_directories(guimutModel PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/include)

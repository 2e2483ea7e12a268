# A toolkit is a folder with a Versions.def. Model/Toolkit.h reads them all through this list.
file(GLOB versions CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/lib
     ${CMAKE_CURRENT_SOURCE_DIR}/*/Versions.def)
list(TRANSFORM versions REPLACE "(.+)" "#include \"\\1\"\n")
list(JOIN versions "" includes)
file(CONFIGURE OUTPUT include/AllToolkits.def CONTENT "\
#ifndef GUIMUT_SCRIPT_TOOLKIT
#define GUIMUT_SCRIPT_TOOLKIT GUIMUT_TOOLKIT
#endif
${includes}#undef GUIMUT_TOOLKIT
#undef GUIMUT_SCRIPT_TOOLKIT
" @ONLY)
target_include_directories(guimutModel PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/include)

# What runs in guimut's own process is compiled with the library whose interface it implements, so
# that only the scanner links Clang, and a unity build reads Clang's headers once.
file(GLOB scanners CONFIGURE_DEPENDS */Scan/*.cpp)
target_sources(guimutScan PRIVATE ${scanners})
file(GLOB assertions CONFIGURE_DEPENDS */Assertions/*.cpp)
target_sources(guimutStrengthen PRIVATE ${assertions})
file(GLOB windows CONFIGURE_DEPENDS */Page/*.cpp)
target_sources(guimutReport PRIVATE ${windows})
file(GLOB hosts CONFIGURE_DEPENDS */Host/*.cpp)
target_sources(guimutProbeHost PRIVATE ${hosts})
target_link_libraries(guimutScan PUBLIC guimutProbeHost)

# The toolkits that have a ToolkitHost.
list(FILTER hosts INCLUDE REGEX "/Host.cpp$")
list(TRANSFORM hosts REPLACE ".*/([^/]+)/Host/Host.cpp$" "GUIMUT_HOST(\\1)\n")
list(JOIN hosts "" rows)
file(CONFIGURE OUTPUT include/AllHosts.def CONTENT "${rows}#undef GUIMUT_HOST\n" @ONLY)

add_library(guimutToolkits INTERFACE)
target_link_libraries(guimutToolkits INTERFACE guimutScan guimutReport)

# What a toolkit's test framework needs inside a program to run part of it, and the parser of a
# toolkit's own language.
file(GLOB helpers CONFIGURE_DEPENDS */Cases/CMakeLists.txt */Parser/CMakeLists.txt)
foreach(helper IN LISTS helpers)
  cmake_path(GET helper PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

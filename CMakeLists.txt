cmake_minimum_required(VERSION 3.25)
project(guimut VERSION 0.1.0 LANGUAGES C CXX)

option(GUIMUT_WERROR "Treat compiler warnings as errors" OFF)
option(GUIMUT_SANITIZE "Build the programs with ASan, UBSan and coverage for libFuzzer" OFF)
include(CTest)
include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

# A part is a folder with a CMakeLists.txt; its dependencies are stated there.
file(GLOB parts CONFIGURE_DEPENDS lib/*/CMakeLists.txt operators/CMakeLists.txt
     tools/*/CMakeLists.txt)
foreach(part IN LISTS parts)
  cmake_path(GET part PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

include(cmake/Packaging.cmake)

if(BUILD_TESTING)
  add_subdirectory(test)
endif()

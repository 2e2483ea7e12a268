set(GUIMUT_LLVM_VERSION 19 CACHE STRING "Major version of LLVM and Clang to build against")
# Nothing of LLVM is cached, so that a build folder follows a change of the version.
find_program(LLVM_CONFIG NAMES llvm-config-${GUIMUT_LLVM_VERSION} llvm-config NO_CACHE REQUIRED)
execute_process(COMMAND ${LLVM_CONFIG} --prefix OUTPUT_VARIABLE LLVM_PREFIX
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${LLVM_CONFIG} --version OUTPUT_VARIABLE found_version
                OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT found_version MATCHES "^${GUIMUT_LLVM_VERSION}\\.")
  message(FATAL_ERROR "${LLVM_CONFIG} is of LLVM ${found_version}, but GUIMUT_LLVM_VERSION is "
                      "${GUIMUT_LLVM_VERSION}. Install that LLVM, or give -DLLVM_CONFIG=PROGRAM.")
endif()

# Plain imported targets: LLVM's CMake package would add -fno-exceptions, which CLI11 cannot take.
find_library(LLVM_LIBRARY LLVM PATHS ${LLVM_PREFIX}/lib NO_DEFAULT_PATH NO_CACHE REQUIRED)
find_library(CLANG_LIBRARY clang-cpp PATHS ${LLVM_PREFIX}/lib NO_DEFAULT_PATH NO_CACHE REQUIRED)
add_library(llvm INTERFACE)
target_include_directories(llvm SYSTEM INTERFACE ${LLVM_PREFIX}/include)
target_link_libraries(llvm INTERFACE ${LLVM_LIBRARY})
add_library(clang INTERFACE)
target_link_libraries(clang INTERFACE llvm ${CLANG_LIBRARY})

# Debian has lit in bin/ for LLVM 22, and in build/ for 19.
find_file(LIT NAMES bin/lit build/utils/lit/lit.py PATHS ${LLVM_PREFIX} NO_DEFAULT_PATH NO_CACHE
          REQUIRED)

find_package(Threads REQUIRED)
find_package(CLI11 REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(PNG REQUIRED)
find_package(pugixml REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(XXHASH REQUIRED libxxhash>=0.8)

# For each of its versions that is wanted and installed, a toolkit's folder makes a target
# toolkit_<name> and adds the name to GUIMUT_TOOLKITS, or to GUIMUT_SCRIPT_TOOLKITS if its GUIs are
# not written in C++.
set(GUIMUT_WANTED_TOOLKITS all CACHE STRING "Toolkits to support where they are installed")
set(GUIMUT_TOOLKITS)
set(GUIMUT_SCRIPT_TOOLKITS)
file(GLOB toolkit_finders CONFIGURE_DEPENDS lib/Toolkits/*/Find.cmake)
foreach(finder IN LISTS toolkit_finders)
  include(${finder})
endforeach()
message(STATUS "Toolkits: ${GUIMUT_TOOLKITS} ${GUIMUT_SCRIPT_TOOLKITS}")

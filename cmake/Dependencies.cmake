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

# Each toolkit that is installed gets a target toolkit_<name> and a place in GUIMUT_TOOLKITS.
# Their CMake packages are left alone because Qt 5's and Qt 6's clash in one project.
set(GUIMUT_WANTED_TOOLKITS qt5 qt6 wx CACHE STRING "Toolkits to support where they are installed")
set(GUIMUT_TOOLKITS)
find_package(PkgConfig REQUIRED)
foreach(major 5 6)
  if(qt${major} IN_LIST GUIMUT_WANTED_TOOLKITS)
    pkg_check_modules(QT${major} QUIET IMPORTED_TARGET Qt${major}Widgets)
    if(QT${major}_FOUND)
      add_library(toolkit_qt${major} INTERFACE)
      target_link_libraries(toolkit_qt${major} INTERFACE PkgConfig::QT${major})
      target_compile_options(toolkit_qt${major} INTERFACE -fPIC)
      list(APPEND GUIMUT_TOOLKITS qt${major})
    endif()
  endif()
endforeach()
if(wx IN_LIST GUIMUT_WANTED_TOOLKITS)
  find_package(wxWidgets 3.2 QUIET COMPONENTS core base)
  if(wxWidgets_FOUND)
    add_library(toolkit_wx INTERFACE)
    target_include_directories(toolkit_wx SYSTEM INTERFACE ${wxWidgets_INCLUDE_DIRS})
    target_compile_definitions(toolkit_wx INTERFACE ${wxWidgets_DEFINITIONS})
    target_link_libraries(toolkit_wx INTERFACE ${wxWidgets_LIBRARIES})
    list(APPEND GUIMUT_TOOLKITS wx)
  endif()
endif()
message(STATUS "Toolkits: ${GUIMUT_TOOLKITS}")

# These run inside users' programs: they link no LLVM, export only their entry points, and are
# optimised in every build because a snapshot follows each step of each test.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
add_compile_options(-O2)
include_directories(${PROJECT_SOURCE_DIR}/lib)

add_library(guimut-probe MODULE Loader/Loader.cpp)
# With these the loader calls nothing of the C++ library, which shells and Python need not load.
target_compile_options(guimut-probe PRIVATE -fno-exceptions -fno-threadsafe-statics -funwind-tables)
# A hook finds its own symbol by its address, which must not be a stub of the program's.
target_link_options(guimut-probe PRIVATE LINKER:--as-needed,-Bsymbolic-functions)
install(TARGETS guimut-probe DESTINATION lib/guimut)

file(GLOB sources CONFIGURE_DEPENDS Core/*.cpp)
add_library(guimutProbe STATIC ${sources})
target_include_directories(guimutProbe PUBLIC ${PROJECT_SOURCE_DIR}/lib)
target_include_directories(guimutProbe SYSTEM PRIVATE ${XXHASH_INCLUDE_DIRS})
target_link_libraries(guimutProbe PUBLIC PNG::PNG)
set_target_properties(guimutProbe PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# With these and a toolkit's own sources, lib/ProbeHost builds a probe for another copy of it.
set_target_properties(guimutProbe PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
install(TARGETS guimutProbe DESTINATION lib/guimut)
file(GLOB shipped CONFIGURE_DEPENDS *.h Core/*.h Loader/* ${PROJECT_SOURCE_DIR}/lib/Protocol/*.h)
# The runtime ships that one.
list(FILTER shipped EXCLUDE REGEX "/Protocol/(Runtime|Attribute).h$")
guimut_share(guimutProbeSources ${shipped})

add_custom_target(probes DEPENDS guimut-probe guimutProbe)
add_dependencies(probes guimutProbeSources)

# guimut_probe(toolkit dependency...): the probe for "qt5" or the like, from the sources in the current
# folder other than the loader's. Its objects are guimut-probe-qt5-objects, for a probe that extends it.
function(guimut_probe toolkit)
  set(target guimut-probe-${toolkit})
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/Loader[^/]*$")
  add_library(${target}-objects OBJECT ${sources})
  set_target_properties(${target}-objects PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(${target}-objects PUBLIC guimutProbe ${ARGN})
  add_library(${target} MODULE)
  target_link_libraries(${target} PRIVATE ${target}-objects ${ARGN})
  target_link_options(${target} PRIVATE LINKER:--no-undefined)
  install(TARGETS ${target} DESTINATION lib/guimut)
  add_dependencies(probes ${target})
endfunction()

# Each toolkit calls guimut_probe if it is installed. It adds its Loader.cpp to guimut-probe in any case,
# so that a program whose probe is missing can be told from one that has no GUI.
file(GLOB toolkits CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/lib/Toolkits/*/Probe/CMakeLists.txt)
foreach(toolkit IN LISTS toolkits)
  cmake_path(GET toolkit PARENT_PATH folder)
  add_subdirectory(${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${folder})
endforeach()

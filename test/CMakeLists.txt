find_package(GTest REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)

# Each folder under unit/ tests the library of its name.
file(GLOB unit_folders CONFIGURE_DEPENDS LIST_DIRECTORIES true unit/*)
foreach(folder IN LISTS unit_folders)
  cmake_path(GET folder FILENAME library)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(unit${library} ${sources})
  set_target_properties(unit${library} PROPERTIES RUNTIME_OUTPUT_DIRECTORY unit)
  target_compile_options(unit${library} PRIVATE -O0)
  target_link_libraries(unit${library} PRIVATE guimut${library} GTest::gmock_main
                                               ${RAPIDCHECK_LIBRARY})
  add_test(NAME unit${library} COMMAND unit${library})
  set_tests_properties(unit${library} PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
endforeach()
target_link_libraries(unitReport PRIVATE guimutAnalysis)

# The page's files and the supervisor are found beside the program's folder, as they are for guimut.
set_target_properties(unitCampaign unitReport PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                         ${PROJECT_BINARY_DIR}/unit)

# Programs that several lit tests run are built once, each by a CMakeLists.txt in an Apps folder.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/apps)
file(GLOB apps CONFIGURE_DEPENDS */Apps/CMakeLists.txt)
foreach(app IN LISTS apps)
  cmake_path(GET app PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
# The tests wait for a third of their time, so there are two workers more than there are cores.
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
math(EXPR workers "${cores} + 2")
add_test(NAME lit COMMAND Python3::Interpreter ${LIT} -v -j${workers} ${CMAKE_CURRENT_BINARY_DIR})
set_tests_properties(lit PROPERTIES TIMEOUT 4000)

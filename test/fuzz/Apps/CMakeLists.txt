# Without GUIMUT_SANITIZE it gets no coverage to steer by, and only replays the kept inputs.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  add_executable(fuzz-readers Readers.cpp)
  target_link_libraries(fuzz-readers PRIVATE guimutCampaign)
  target_link_options(fuzz-readers PRIVATE -fsanitize=fuzzer)
endif()

cmake_minimum_required(VERSION 3.16)
project(converter CXX)

set(CMAKE_CXX_STANDARD 17)
find_package(wxWidgets 3.2 REQUIRED COMPONENTS core base)
include(${wxWidgets_USE_FILE})

add_library(converter_gui STATIC src/ConverterFrame.cpp)
target_include_directories(converter_gui PUBLIC src)
target_link_libraries(converter_gui PUBLIC ${wxWidgets_LIBRARIES})

add_executable(converter src/main.cpp)
target_link_libraries(converter PRIVATE converter_gui)

enable_testing()
add_executable(converter_test tests/ConverterTest.cpp)
target_link_libraries(converter_test PRIVATE converter_gui)
foreach(name converts rejectsText rounds)
  add_test(NAME ${name} COMMAND converter_test ${name})
endforeach()

cmake_minimum_required(VERSION 3.16)
project(counter CXX)
find_package(Qt5 REQUIRED COMPONENTS Widgets Test)
enable_testing()
# Without the build folder's name among these, all copies of this project share compiled objects.
set_target_properties(Qt5::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_library(window SHARED src/window.cpp)
target_include_directories(window PUBLIC src)
target_link_libraries(window PUBLIC Qt5::Widgets)

add_executable(clicks tests/clicks.cpp)
set_target_properties(clicks PROPERTIES AUTOMOC ON)
target_link_libraries(clicks window Qt5::Test)
add_test(NAME clicks COMMAND clicks)

# A test of guimut adds its own parts here.
include(more.cmake OPTIONAL)

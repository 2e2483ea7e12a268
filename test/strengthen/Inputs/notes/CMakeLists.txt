cmake_minimum_required(VERSION 3.16)
project(notes CXX)
find_package(Qt6 REQUIRED COMPONENTS Widgets Test)
find_package(GTest REQUIRED)
set(CMAKE_AUTOMOC ON)
add_compile_options(-Wall -Wextra -Wshadow -Werror)
enable_testing()

add_library(notes SHARED src/notes.cpp src/notes.h src/about.h)
# Its signals are the program's own, though its name starts as that of Qt's libraries.
set_target_properties(notes PROPERTIES OUTPUT_NAME QtNotes)
target_include_directories(notes PUBLIC src)
target_link_libraries(notes Qt6::Widgets)

add_executable(editor tests/editor.cpp)
target_link_libraries(editor notes Qt6::Test)
add_test(NAME editor COMMAND editor)

add_executable(options tests/options.cpp)
target_link_libraries(options notes GTest::gtest)
add_test(NAME options COMMAND options)

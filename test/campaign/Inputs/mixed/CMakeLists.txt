cmake_minimum_required(VERSION 3.21)
project(mixed CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTORCC ON)
find_package(Qt5 REQUIRED COMPONENTS QuickWidgets Test)

enable_testing()
add_executable(login_test src/Login.cpp src/scene.qrc tests/LoginTest.cpp)
target_compile_definitions(login_test PRIVATE FOLDER="${PROJECT_SOURCE_DIR}/src")
target_link_libraries(login_test PRIVATE Qt5::QuickWidgets Qt5::Test)
add_test(NAME login COMMAND login_test)

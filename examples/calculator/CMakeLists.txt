cmake_minimum_required(VERSION 3.16)
project(calculator CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_AUTOMOC ON)
find_package(QT NAMES Qt6 Qt5 REQUIRED COMPONENTS Widgets)
find_package(Qt${QT_VERSION_MAJOR} REQUIRED COMPONENTS Widgets Test)

add_library(calculator_gui STATIC src/Arithmetic.cpp src/Calculator.cpp)
target_include_directories(calculator_gui PUBLIC src)
target_link_libraries(calculator_gui PUBLIC Qt::Widgets)

add_executable(calculator src/main.cpp)
target_link_libraries(calculator PRIVATE calculator_gui)

enable_testing()
add_executable(calculator_test tests/CalculatorTest.cpp tests/CalculatorTest.h)
target_link_libraries(calculator_test PRIVATE calculator_gui Qt::Test)
add_test(NAME calculator COMMAND calculator_test)

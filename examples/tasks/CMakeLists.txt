cmake_minimum_required(VERSION 3.21)
project(tasks CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_AUTOMOC ON)
find_package(Qt6 REQUIRED COMPONENTS Quick QuickTest)

qt_add_library(tasks_gui STATIC)
qt_add_qml_module(tasks_gui URI Tasks VERSION 1.0 RESOURCE_PREFIX / OUTPUT_DIRECTORY Tasks
                  QML_FILES src/Main.qml src/TaskList.qml)

qt_add_executable(tasks src/main.cpp)
target_link_libraries(tasks PRIVATE tasks_guiplugin Qt6::Quick)

enable_testing()
qt_add_executable(tasks_test tests/main.cpp)
target_link_libraries(tasks_test PRIVATE tasks_guiplugin Qt6::QuickTest)
add_test(NAME tasks COMMAND tasks_test -input ${PROJECT_SOURCE_DIR}/tests -import :/)

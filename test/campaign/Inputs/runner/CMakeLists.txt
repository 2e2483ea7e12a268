cmake_minimum_required(VERSION 3.21)
project(runner NONE)

enable_testing()
foreach(name counter shader)
  add_test(NAME ${name} COMMAND /usr/lib/qt5/bin/qmltestrunner -input tst_${name}.qml
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests)
endforeach()

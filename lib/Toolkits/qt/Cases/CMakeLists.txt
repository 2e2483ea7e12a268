# It links no Qt, so one library serves every version.
add_library(guimut-qt-cases MODULE Exec.cpp)
target_include_directories(guimut-qt-cases PRIVATE ${PROJECT_SOURCE_DIR}/lib)
target_link_options(guimut-qt-cases PRIVATE LINKER:--as-needed)
install(TARGETS guimut-qt-cases DESTINATION lib/guimut)
add_dependencies(guimutSuite guimut-qt-cases)

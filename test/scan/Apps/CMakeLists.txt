add_executable(list-listeners ListListeners.cpp)
target_link_libraries(list-listeners PRIVATE guimutScan)

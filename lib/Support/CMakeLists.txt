guimut_library(Support llvm Threads::Threads yaml-cpp)

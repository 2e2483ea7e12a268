guimut_library(Support llvm Threads::Threads yaml-cpp)
target_include_directories(guimutSupport SYSTEM PRIVATE ${XXHASH_INCLUDE_DIRS})

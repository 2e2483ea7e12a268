guimut_library(Config guimutSupport yaml-cpp)

guimut_library(Config guimutSupport)

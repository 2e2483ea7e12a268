guimut_library(Model guimutSupport)

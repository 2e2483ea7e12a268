guimut_library(Emit guimutModel)

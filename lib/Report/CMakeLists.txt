guimut_library(Report guimutModel)

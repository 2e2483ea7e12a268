guimut_library(Emit guimutOperators)

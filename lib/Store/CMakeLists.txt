guimut_library(Store guimutEvaluate)

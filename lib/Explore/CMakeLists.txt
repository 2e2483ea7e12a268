guimut_library(Explore guimutModel guimutProbeHost guimutProcess yaml-cpp)

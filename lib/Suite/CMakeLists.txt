guimut_library(Suite guimutExplore guimutWorkspace pugixml::pugixml)

guimut_library(Campaign guimutAnalysis guimutConfig guimutEmit guimutExplore guimutProbeHost
               guimutProcess pugixml::pugixml)
set_source_files_properties(Lit.cpp PROPERTIES COMPILE_DEFINITIONS GUIMUT_LIT="${LIT}")
guimut_share(guimutLitFormat ${CMAKE_CURRENT_SOURCE_DIR}/guimut_lit.py)
add_dependencies(guimutCampaign guimutLitFormat)

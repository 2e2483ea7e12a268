guimut_library(Campaign guimutBaseline guimutProject guimutStore)
target_compile_definitions(guimutCampaign PRIVATE GUIMUT_LIT="${LIT}")
guimut_share(guimutLitFormat ${CMAKE_CURRENT_SOURCE_DIR}/guimut_lit.py)
add_dependencies(guimutCampaign guimutLitFormat)

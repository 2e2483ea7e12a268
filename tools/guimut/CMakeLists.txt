guimut_program(guimut
  guimutProject
  guimutCampaign
  guimutReport
  guimutStrengthen
  guimutExplore
  guimutProbeHost
  guimutPlatform
)
target_compile_definitions(guimut PRIVATE GUIMUT_VERSION="${PROJECT_VERSION}")
add_dependencies(guimut guimutRuntimeHeaders guimutEffectHeaders)

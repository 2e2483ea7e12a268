guimut_program(guimut
  guimutProject
  guimutCampaign
  guimutReport
  guimutExplore
  guimutProbeHost
  guimutProcess
)
set_source_files_properties(Main.cpp PROPERTIES COMPILE_DEFINITIONS
                            GUIMUT_VERSION="${PROJECT_VERSION}")
add_dependencies(guimut guimutRuntimeHeaders guimutEffectHeaders)

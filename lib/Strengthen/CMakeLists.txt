guimut_library(Strengthen guimutProject guimutStore)
# It pastes Protocol/InspectionCall.h, which is among these.
add_dependencies(guimutStrengthen guimutProbeSources)

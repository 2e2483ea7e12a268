#pragma once

#include "Analysis/Analysis.h"
#include "Analysis/Judge/Sighting.h"

namespace guimut {

/// Lists each widget and property once, with its consequences below it, in the order of the model.
std::vector<Mismatch> rankSightings(const std::vector<Sighting> &sightings,
                                    const Baseline &baseline, AnalysisOptions::Model model);

} // namespace guimut

#pragma once

#include "Analysis/Analysis.h"
#include "Analysis/Rank/RawMismatch.h"

namespace guimut {

/// Lists each widget and property once, with its consequences below it, in the order of the model.
std::vector<Mismatch> rankMismatches(const std::vector<RawMismatch> &rawMismatches,
                                     const Baseline &baseline, AnalysisOptions::Model model);

} // namespace guimut

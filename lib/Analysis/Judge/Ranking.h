#pragma once

#include "Analysis/Analysis.h"
#include "Analysis/Judge/Finding.h"

namespace guimut {

/// Lists each widget and property once, with its consequences below it, in the order of the model.
std::vector<Mismatch> rankFindings(const std::vector<Finding> &findings, const Baseline &baseline,
                                   AnalysisOptions::Model model);

} // namespace guimut

#pragma once

#include "Analysis/Judge/Repeats.h"
#include "Analysis/Judge/Sighting.h"

namespace guimut {

/// One sighting for each difference of a candidate's run that is in scope, at its first real step
/// if it has one, and one for each step that only one side has. They point into `diff`.
llvm::Expected<std::vector<Sighting>> judgeRun(const Baseline &baseline, const Repeats &repeats,
                                               const Trace &candidate, const TraceDiff &diff,
                                               const AnalysisOptions &options);

} // namespace guimut

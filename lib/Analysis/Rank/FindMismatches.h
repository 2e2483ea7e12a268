#pragma once

#include "Analysis/Rank/RawMismatch.h"
#include "Analysis/Rank/Repeats.h"

namespace guimut {

/// One mismatch for each difference of a candidate's run that is in scope, at its first real step
/// if it has one, and one for each step that only one side has. They point into `diff`.
llvm::Expected<std::vector<RawMismatch>>
findMismatches(const Baseline &baseline, const Repeats &repeats, const Trace &candidate,
               const TraceDiff &diff, const AnalysisOptions &options);

} // namespace guimut

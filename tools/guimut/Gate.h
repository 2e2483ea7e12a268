// What `accept` and `--fail-on-new` share.
#pragma once

#include "Store/Gate.h"
#include "Store/SavedCampaign.h"

namespace guimut {

/// The project that a saved campaign is of. Its results may have come from another machine.
llvm::Expected<fs::path> projectOf(const SavedCampaign &campaign, const fs::path &output,
                                   const Results &results);

/// Names the new misses, and the entries that `accept` drops.
std::string formatGateComparison(const GateComparison &comparison, const Results &results);

} // namespace guimut

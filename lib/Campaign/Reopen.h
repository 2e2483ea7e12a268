// Goes on with a saved campaign from another command, in the workspace that it left.
#pragma once

#include "Model/Observer.h"
#include "Store/Plan.h"

namespace guimut {

/// Evaluates the selected mutants of a plan that was read, one by one and each alone. Gives how
/// many tests are known to be flaky afterwards. The caller holds the output folder's lock.
llvm::Expected<size_t> evaluateInTurn(const OutputLayout &layout, CampaignPlan plan,
                                      Observer &observer);

/// Replaces a result that rests on bundles. If this fails, that result stays.
llvm::Error runSavedMutantAlone(const fs::path &output, const std::string &id, Observer &observer);

} // namespace guimut

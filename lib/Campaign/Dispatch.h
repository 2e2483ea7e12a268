#pragma once

#include "Evaluate/Strategy.h"
#include "Execute/Executor.h"
#include "Model/Observer.h"
#include "Store/Plan.h"
#include "Suite/Suite.h"

namespace guimut {

/// Gives a verdict to each of the plan's selected mutants that has none. This is where the pure
/// scheduler meets the world: a thread for each executor carries out its requests, and saves each
/// verdict as it comes. Gives the suite without the tests that have turned out to be flaky.
llvm::Expected<Suite> evaluateMutants(const OutputLayout &layout, const CampaignPlan &plan,
                                      Strategy strategy, const Executors &executors,
                                      Observer &observer);

} // namespace guimut

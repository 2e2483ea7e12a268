#pragma once

#include "Campaign/Judging/Court.h"

namespace guimut {

/// Mutants that are switched on together. One that cannot share a run is a bundle of its own.
using Bundle = std::vector<const PlannedMutant *>;

/// Even bundles, in none of which two mutants have a widget in common. The large ones come first.
std::vector<Bundle> makeBundles(llvm::ArrayRef<const PlannedMutant *> mutants,
                                const CampaignPlan &plan);

/// What is known of a mutant with which, in company, all the tests passed.
struct Passage {
  MutantFacts facts;
  /// The smallest tests in which it changed something.
  std::vector<const Test *> changed;
};

/// Runs the tests on the bundle, and takes out whichever mutant makes one fail. Those, and any
/// whose verdict must not rest on company, get no passage.
llvm::Expected<std::map<const PlannedMutant *, Passage>> tryTogether(Court &court, Worker &worker,
                                                                     const Bundle &bundle);

} // namespace guimut

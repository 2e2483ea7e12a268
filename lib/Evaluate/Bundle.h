// Most GUI mutants survive, and a survivor costs every test that reaches it. A bundle switches on
// many mutants in one run of one test. It can only ever show that the test passes: a mutant that
// makes it fail is taken out, and evaluated by itself.
#pragma once

#include "Evaluate/History.h"
#include "Evaluate/KillOdds.h"
#include "Evaluate/Packing.h"
#include "Evaluate/Policy.h"

namespace guimut {

/// A mutant that is in neither list has shown nothing, as when the test fails on the original too.
struct BundleConclusion {
  /// What the runtime said of each mutant in the run that passed.
  std::map<const PlannedMutant *, MutantFacts> passed;
  /// The mutants that were taken out, each with the test that seems to kill it.
  std::vector<std::pair<const PlannedMutant *, const Test *>> suspects;
};

struct BundleEvaluation {
  const Test &test;
  Bundle mutants;
  const Suite &suite;
  const Policy &policy;
  /// A copy, since the same history must lead to the same runs.
  KillOdds odds;
};

/// As pure as `decide` in Decide.h: gives the next run, or what all the runs have shown.
std::variant<Request, BundleConclusion> decide(const BundleEvaluation &evaluation,
                                               const History &history);

} // namespace guimut

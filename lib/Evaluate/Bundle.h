// Most GUI mutants survive, and a survivor costs every test that reaches it. A bundle switches on
// many mutants in one run. It can only ever show that tests pass: a mutant that makes a test fail
// is taken out, and evaluated by itself.
#pragma once

#include "Evaluate/History.h"
#include "Evaluate/Policy.h"
#include "Model/PlannedMutant.h"
#include "Suite/Suite.h"

namespace guimut {

/// A mutant that cannot share a run is a bundle of its own.
using Bundle = std::vector<const PlannedMutant *>;

/// Even bundles for so many executors, in none of which two mutants have a widget in common. The
/// large ones come first.
std::vector<Bundle> makeBundles(llvm::ArrayRef<const PlannedMutant *> mutants, size_t executors);

/// What is known of a mutant with which, in a bundle, all its tests passed.
struct BundleResult {
  MutantFacts facts;
  /// The smallest tests in which it changed something.
  TestList changed;
};

struct BundleConclusion {
  /// Those that are missing here must run their tests by themselves.
  std::map<const PlannedMutant *, BundleResult> passed;
  /// The mutants that were taken out, each with the test that seems to kill it.
  std::vector<std::pair<const PlannedMutant *, const Test *>> suspects;
};

class BundleEvaluation {
public:
  BundleEvaluation(const Bundle &bundle, const Suite &suite, const Policy &policy);

  /// As pure as `decide` in Decide.h: gives the next run, or what all the runs have shown.
  std::variant<Request, BundleConclusion> decide(const History &history) const;

private:
  /// A test, and the mutants that must pass it.
  struct SharedTest {
    const Test *test;
    bool stopsAtFailure;
    Bundle mutants = {};
    /// Those of them for which it is one of the smallest tests (see Suite::partsOf).
    Bundle smallestFor = {};
  };

  const RunResult &run(HistoryReader &reader, const SharedTest &shared,
                       llvm::ArrayRef<const PlannedMutant *> mutants) const;
  const PlannedMutant *findSuspect(HistoryReader &reader, const SharedTest &shared,
                                   llvm::ArrayRef<const PlannedMutant *> failing) const;
  bool mayRestOnBundle(const Mutant &mutant, const MutantFacts &facts) const;

  const Policy &policy;
  /// Cases come first, because a failure is quickest to pin on a mutant there.
  std::vector<SharedTest> tests;
};

} // namespace guimut

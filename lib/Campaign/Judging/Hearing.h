#pragma once

#include "Campaign/Judging/Court.h"
#include "Campaign/Judging/Verdict.h"

#include <list>

namespace guimut {

/// Runs the tests of one mutant that has been built, and weighs what they show.
class Hearing {
public:
  /// `sources` is the workspace that holds the mutant.
  Hearing(Court &court, Worker &worker, const Suite &suite, const PlannedMutant &planned,
          fs::path sources);

  /// Gives nothing if a test turned out to be flaky: the hearing must then be held again.
  llvm::Expected<std::optional<Outcome>> hold();

  /// The test that a kill rests on.
  const Test *killer = nullptr;

private:
  struct Observation {
    const Test &test;
    TestRun run;
    Traces traces;
  };
  enum class Side { Original, Mutant };
  enum class Look { Blind, Traced, FirstTime };

  llvm::Expected<Observation> observe(const Test &test, Side side, Look look);
  llvm::Error confirmFailure(const Observation &first);
  llvm::Error recheckOriginal(const Test &test, unsigned leastRuns, unsigned mostRuns);
  llvm::Error declareFlaky(const Observation &failed);
  llvm::Expected<Comparison> compare(llvm::ArrayRef<const Observation *> seen, bool mustRepeat);
  llvm::Error hearTests();
  llvm::Error weighState();
  const Test &culpritOf(const Observation &failed) const;

  Court &court;
  Worker &worker;
  const Suite &suite;
  const PlannedMutant &planned;
  fs::path sources;

  std::list<Observation> observations;
  /// Those whose state has been found to be the original's.
  std::set<const Observation *> settled;
  std::optional<Comparison> comparison;
  Evidence evidence;
  Outcome outcome;
  std::string remark;
  bool sawFlakyTest = false;
};

} // namespace guimut

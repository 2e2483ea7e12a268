#pragma once

#include "Campaign/Judging/Bundle.h"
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
  /// With a passage, the tests are known to pass, and only the state is left to find out.
  llvm::Expected<std::optional<Outcome>> hold(const Passage *passage);

  /// The test that a kill rests on.
  const Test *killer = nullptr;

private:
  struct Observation {
    const Test &test;
    TestRun run;
    MutantFacts facts;
    Traces traces;
    bool traced;
  };
  enum class Side { Original, Mutant };
  /// A first run stops at the first failure, and takes pictures if it is traced.
  enum class Look { Blind, Traced, FirstTime, FirstTimeBlind };

  llvm::Expected<Observation> observe(const Test &test, Side side, Look look);
  llvm::Error confirmFailure(const Observation &first);
  llvm::Error recheckOriginal(const Test &test, unsigned leastRuns, unsigned mostRuns);
  llvm::Error declareFlaky(const Observation &failed);
  llvm::Expected<Comparison> compare(llvm::ArrayRef<const Observation *> seen, bool mustRepeat);
  llvm::Error hearTests();
  llvm::Error takeOver(const Passage &passage);
  llvm::Expected<bool> showsDifference(const Test &test);
  llvm::Error searchForDifference(llvm::ArrayRef<const Test *> tests);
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
  /// The tests ran without the probe, and were traced afterwards only as far as need be.
  bool spared = false;
};

} // namespace guimut

#pragma once

#include "Campaign/Judging/Bundle.h"
#include "Campaign/Judging/Verdict.h"

#include <list>

namespace guimut {

/// Runs the tests of one mutant that has been built, and weighs what they show.
class Hearing {
public:
  /// `workspace` holds the mutant.
  Hearing(Court &court, Worker &worker, const Suite &suite, const PlannedMutant &planned,
          const Workspace &workspace);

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
  enum class Look { Blind, Traced, FirstTime, FirstTimeUnpictured, FirstTimeBlind };

  llvm::Expected<Observation> observe(const Test &test, Side side, Look look);
  /// Gives the test, if any, whose failure repeats but is not the mutant's doing.
  llvm::Expected<const Test *> confirmFailure(const Observation &first);
  llvm::Error noteKill(const Observation &first, const Observation &again);
  llvm::Expected<bool> runOriginalBetween(const Test &test);
  llvm::Expected<bool> passesAgain(const Observation &failed);
  llvm::Error recheckOriginal(const Test &test, unsigned leastRuns, unsigned mostRuns);
  llvm::Error declareFlaky(const Observation &failed);
  bool isCutShort() const { return sawFlakyTest || evidence.facts.failure; }
  llvm::Error hearQuickPrograms(llvm::ArrayRef<const Test *> tests);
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
  const Workspace &workspace;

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

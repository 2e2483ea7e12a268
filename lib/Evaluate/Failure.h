// What a failing run means. A test may fail because of the mutant, by chance, because an earlier
// run left something behind, or because of guimut itself. Only the first is a kill.
#pragma once

#include "Evaluate/MutantRuns.h"

namespace guimut {

struct FailureCause {
  enum Kind {
    /// The test failed again, after the original had passed and the mutant had taken effect.
    Mutant,
    /// It failed again, but the program ended or hung inside guimut's effect.
    Effect,
    /// It failed again, but before the mutant's change could matter.
    Unrelated,
    /// It passed the second time.
    Chance,
    /// The evaluation has stopped, as when the test failed on the original too.
    Unknown,
  };

  Kind kind;
  /// The failed case if that fails by itself too, and otherwise the test that ran.
  const Test *test;
  /// The second failure, if there was one.
  const RunResult *repeat = nullptr;
};

/// Runs the test on the original and then on the mutant again, as often as it takes to tell.
FailureCause explainFailure(MutantRuns &runs, const Observation &failed);

/// The same for a test that has just failed, without asking which of its cases did.
FailureCause confirmFailure(MutantRuns &runs, const Test &test);

/// For a test that has failed on the original. If it passes again it is flaky, and if not it is
/// broken. Either stops the evaluation.
void explainFailureOfOriginal(MutantRuns &runs, const Observation &failed);

} // namespace guimut

// lib/Model holds the plain values that the other parts hand to each other, and their JSON. A scan
// gives Sites, an operator makes Mutants of those, the probe's Traces are compared into Mismatches,
// and a campaign ends in the Results below. None of them does any work. What a release has stored
// must open in every later one, so no name in their JSON may change.
#pragma once

#include "Model/Mismatch.h"
#include "Model/Mutant.h"

namespace guimut {

enum class Verdict {
  Ignored,
  NotRun,
  NotCovered,
  Invalid,
  Error,
  Killed,
  Survived,
  NotExercised,
  Equivalent,
};

enum class KilledBy { Nothing, Test, Crash, Timeout, State };

/// How the mutant's GUI state compares with the original's.
enum class State { Unknown, Same, Differs };

struct Outcome {
  Verdict verdict = Verdict::NotRun;
  KilledBy killedBy = KilledBy::Nothing;
  std::string killingTest;
  /// Every test that kills it. Known only where all that reach it have run, as under --matrix.
  std::optional<std::vector<std::string>> killingTests;
  /// It crashed before any window appeared.
  bool dead = false;
  /// The tests passed with other mutants switched on beside it, which may have masked it.
  bool bundled = false;
  State state = State::Unknown;
  /// Why it is ignored, invalid or an error, or what else a reader should know of the verdict.
  std::string reason;
  /// The tests that reach the site.
  std::vector<std::string> tests;
  /// The trace paths of the widgets that the effect was applied to.
  std::vector<std::string> affectedWidgets;
  std::vector<Mismatch> mismatches;
  double seconds = 0;
};

/// An outcome that no run stands behind.
inline Outcome plainOutcome(Verdict verdict, std::string reason = "") {
  Outcome outcome;
  outcome.verdict = verdict;
  outcome.reason = std::move(reason);
  return outcome;
}

struct Result {
  Mutant mutant;
  Outcome outcome;
  /// It is missed, in a campaign that was held against guimut.accepted, and that does not list it.
  bool isNew = false;
};

/// A test of the user's suite. One with a problem fails or is flaky on the original, and is unused.
struct TestRecord {
  std::string name;
  std::string problem;
  double seconds = 0;
};

struct Results {
  std::vector<Result> results;
  std::vector<SkippedSite> skipped;
  std::vector<TestRecord> tests;
  /// The mutants that ran are a sample, so the score is an estimate.
  bool sampled = false;
  /// The mutants that ran are those that a change can affect, so the score is not the project's.
  bool isOfChanges = false;
  /// The campaign was held against guimut.accepted.
  bool gated = false;
  /// Each kill names all its killing tests.
  bool hasMatrix = false;
};

} // namespace guimut

#pragma once

#include "Evaluate/MutantRuns.h"

namespace guimut {

/// Finds out whether the GUI did anything else with the mutant than in the baseline. One test is
/// enough to show a difference, while sameness takes a good trace of every test.
class StateCheck {
public:
  explicit StateCheck(MutantRuns &runs) : runs(runs) {}

  /// Keeps a run of the mutant for the final comparison.
  void add(const Observation &seen) { kept.push_back({seen}); }

  /// A date, a slow clock or a rare flake can pass for a difference. These say which differences
  /// count only if they show again, with the original run just before.
  enum class Repeat { None, Doubtful, All };

  /// Compares the run that was added last. If it is the same, it is not compared again: what did
  /// not repeat must not come back when all runs are compared together.
  const Comparison &compareLast(Repeat repeat);
  /// Takes this comparison as the final one.
  void settle(const Comparison &found) { settled = &found; }

  /// The final comparison. With `sameIfNone`, having no run means that the mutant changed nothing.
  Comparison conclude(Repeat repeat, bool sameIfNone);

  /// The test that left a trace of this name, or null.
  const Test *testThatTraced(llvm::StringRef name) const;
  bool anyRunWasRefused() const;
  /// The run with the first of these mismatches, or else the first run, or null.
  const RunResult *bestRun(llvm::ArrayRef<Mismatch> mismatches) const;
  void clear();

private:
  struct KeptRun {
    Observation seen;
    bool isSame = false;
  };

  const Observation *runThatTraced(llvm::StringRef name) const;
  const Comparison &compare(llvm::ArrayRef<Traces::value_type> traces, Repeat repeat);

  MutantRuns &runs;
  std::vector<KeptRun> kept;
  const Comparison *settled = nullptr;
};

} // namespace guimut

#pragma once

#include "Config/Settings.h"
#include "Execute/Executor.h"
#include "Model/Observer.h"
#include "Support/OutputLayout.h"

#include <mutex>

namespace guimut {

/// The keys of the sites whose mutants are to be judged. Without them, every test may be needed.
using ChosenSites = std::optional<std::set<std::string>>;

/// What a test's last watched run tells of why it may not pass.
struct WatchedRun {
  StepResult result = {};
  bool usedDisplay = false, askedForBus = false;
  Obstacles obstacles = {};
  bool choseRenderer = false;
};

/// A test while the baseline finds out whether it can be trusted.
struct TestStability {
  Test test;
  /// For a case: the test that runs the whole program.
  const Test *program = nullptr;
  /// For its watched runs, as in RunRequest.
  unsigned failuresToStop = 0;
  unsigned passes = 0;
  /// The first run that failed or was skipped.
  std::optional<StepResult> failure = {};
  double secondsToFail = 0;
  bool failedBesideOthers = false;
  bool mayShowWidgets = false;
  unsigned skippedCases = 0;
  WatchedRun watched = {};

  /// It has nothing to do with the GUI, so one run tells all that matters.
  bool ignoresGui() const {
    return passes > 0 && !failure && !mayShowWidgets && test.reached.empty();
  }
  bool isUsable() const { return test.status.isUsable(); }
};

/// Runs tests on the original to see whether they are steady, and keeps their reach, times and
/// traces.
class StabilityCheck {
public:
  StabilityCheck(const OutputLayout &layout, const Settings &settings, const Executors &executors,
                 ChosenSites chosen = {})
      : layout(layout), settings(settings), executors(executors), chosen(std::move(chosen)) {}

  /// Who is told how far the repeats are.
  void reportTo(Observer &listener) { observer = &listener; }

  /// Whether it has passed without reaching a chosen site, so that no mutant will need it.
  bool missesChosenSites(const TestStability &candidate) const;

  /// Forgets all runs so far.
  void restart(TestStability &candidate) const;
  /// One run with nothing beside it, in which all that it uses is noted.
  llvm::Expected<RunResult> runWatched(TestStability &candidate);
  /// A watched run that counts for nothing else.
  llvm::Expected<RunResult> runWithout(const TestStability &candidate, Obstacles obstacles) const;
  /// With nothing beside it and without the probe. This run too counts for nothing else.
  llvm::Expected<RunResult> runAtBest(const TestStability &candidate) const;
  /// Runs each until it has passed baseline-runs times, has failed or has missed the chosen sites.
  /// Copies of one test run side by side, as they will for mutants.
  llvm::Error repeat(llvm::ArrayRef<TestStability *> candidates);
  /// Finds out why a test failed. It ends up left out, or with what it needs to pass: being
  /// run alone, or without the probe.
  llvm::Error diagnose(TestStability &candidate);
  /// Gives the test its status, and saves the output of the run that shows it.
  llvm::Error leaveOut(Test &test, TestStatus::Kind kind, const StepResult &run,
                       const std::string &cause = "") const;

private:
  RunRequest requestFor(const Test &test, const Test *program, bool first) const;
  llvm::Expected<bool> record(TestStability &candidate, const RunResult &run, bool besideOthers,
                              bool first);
  llvm::Expected<bool> run(Executor &executor, TestStability &candidate, bool besideOthers,
                           bool first);
  llvm::Error runUntil(unsigned passes, llvm::ArrayRef<TestStability *> candidates);
  /// With nothing beside it. Gives whether it passed.
  llvm::Expected<bool> runAlone(TestStability &candidate);
  llvm::Expected<bool> keepsDoing(TestStability &candidate, bool pass, unsigned times);
  llvm::Expected<bool> clashesWithItself(TestStability &candidate);
  llvm::Expected<bool> passesOnlyUntraced(TestStability &candidate);

  const OutputLayout &layout;
  const Settings &settings;
  const Executors &executors;
  const ChosenSites chosen;
  Observer *observer = nullptr;
  std::mutex mutex;
};

} // namespace guimut

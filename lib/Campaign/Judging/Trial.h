#pragma once

#include "Campaign/Running/Worker.h"

#include <mutex>

namespace guimut {

/// A test while the baseline finds out whether it can be trusted.
struct Trial {
  Test test;
  /// For a case: the test that runs the whole program.
  const Test *program = nullptr;
  unsigned passes = 0;
  /// The first run that failed or was skipped.
  std::optional<StepResult> failure = {};
  bool failedInCompany = false;
  bool mayShowWidgets = false;
  unsigned skippedCases = 0;

  /// It has nothing to do with the GUI, so one run tells all that matters.
  bool isIdle() const { return passes > 0 && !failure && !mayShowWidgets && test.reached.empty(); }
  bool isOpen() const { return test.problem.empty(); }
};

inline constexpr const char *flakyProblem = "is flaky";

/// Saves the failure's output, and gives the test a problem that points to it.
llvm::Error condemn(const Layout &layout, Test &test, const std::string &problem,
                    const StepResult &failure);

/// Runs trials on the original, and keeps their reach, times and traces.
class TrialRunner {
public:
  TrialRunner(const Layout &layout, const Settings &settings, const Workspace &workspace,
              Workers &workers)
      : layout(layout), settings(settings), workspace(workspace), workers(workers) {}

  /// Forgets all runs so far.
  void restart(Trial &trial) const;
  /// One run with nothing beside it. Gives whether it passed.
  llvm::Expected<bool> runAlone(Trial &trial);
  /// The same, and gives what it used.
  llvm::Expected<TestRun> runWatched(Trial &trial, FileWatch &watch);
  /// Runs each until it has passed baseline-runs times or has failed. Copies of one test run side
  /// by side, as they will for mutants.
  llvm::Error repeat(llvm::ArrayRef<Trial *> trials);
  /// Finds out why a trial failed. It ends up with a problem, or with what it needs to pass: being
  /// run alone, or without the probe.
  llvm::Error diagnose(Trial &trial);

private:
  double timeoutOf(const Test &test) const;
  RunRequest requestFor(const Test &test, const Test *program, bool first) const;
  llvm::Expected<bool> record(Trial &trial, const TestRun &run, bool inCompany, bool first);
  llvm::Expected<bool> run(Worker &worker, Trial &trial, bool inCompany, bool first);
  llvm::Expected<bool> keepsDoing(Trial &trial, bool pass, unsigned times);
  llvm::Expected<bool> clashesWithItself(Trial &trial);
  llvm::Expected<bool> passesOnlyUntraced(Trial &trial);

  const Layout &layout;
  const Settings &settings;
  const Workspace &workspace;
  Workers &workers;
  std::mutex mutex;
};

} // namespace guimut

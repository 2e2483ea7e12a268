#pragma once

#include "Campaign/Judging/Trial.h"

namespace guimut {

/// Makes the first runs of tests, which tell what each reads, writes, lacks and runs.
class FootprintFinder {
public:
  FootprintFinder(const Layout &layout, const Workspace &workspace, TrialRunner &runner)
      : layout(layout), workspace(workspace), runner(runner) {}

  llvm::Error learn(Trial &trial);

private:
  llvm::Expected<TestRun> runWatched(Trial &trial);
  llvm::Expected<TestRun> runBorrowing(Trial &trial);
  void noteInputs(Test &test, const TestRun &run) const;
  void notePrograms(Trial &trial, const TestRun &run) const;

  const Layout &layout;
  const Workspace &workspace;
  TrialRunner &runner;
  std::optional<FileWatch> watch;
};

} // namespace guimut

#pragma once

#include "Baseline/Stability.h"
#include "Workspace/Workspace.h"

namespace guimut {

/// Makes the first runs of tests, which tell what each reads, writes, lacks and runs.
class DependencyFinder {
public:
  DependencyFinder(const OutputLayout &layout, const Workspace &workspace,
                   StabilityCheck &stability)
      : layout(layout), workspace(workspace), stability(stability) {}

  llvm::Error learn(TestStability &candidate);
  /// A test that changes the workspace has to run alone, unless it does as well with its own
  /// version of those paths. This finds out.
  llvm::Error separateWrites(TestStability &candidate);
  /// For a case that its program's run may not have got to. What it reads counts for the program.
  llvm::Error learnFromCase(TestStability &member, Test &program);

private:
  llvm::Expected<RunResult> runBorrowing(TestStability &candidate);
  void noteInputs(Test &test, const RunResult &run) const;
  void notePrograms(TestStability &candidate, const RunResult &run) const;

  const OutputLayout &layout;
  const Workspace &workspace;
  StabilityCheck &stability;
};

} // namespace guimut

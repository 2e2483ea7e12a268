// An Executor is the only way in which the baseline and the evaluation of mutants start a process.
// It runs one test with the given mutants switched on, and says what happened. It does not know
// why it was asked, and draws no conclusion.
//
// It promises that runs do not depend on each other: each starts from the same files, in a new
// home, on a clean display. A run that was spoiled by something other than the test, such as a
// display that died, is repeated and never reported. What it cannot undo is a change outside the
// sandbox, or chance. The rules in lib/Evaluate deal with those.
//
// SandboxExecutor is the real one. Unit tests hand in a scripted one.
#pragma once

#include "Execute/Run.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace guimut {

/// One thread uses one executor. An error is trouble on guimut's side, and ends the campaign: a
/// test that fails, or a mutant that does not build, is a result.
class Executor {
public:
  virtual ~Executor() = default;
  virtual llvm::Expected<RunResult> run(const RunRequest &request) = 0;
  virtual llvm::Expected<BuildResult> build(const BuildRequest &request) = 0;
};

/// One for each test that may run at a time.
using Executors = std::vector<std::unique_ptr<Executor>>;
using ExecutorsRef = llvm::ArrayRef<std::unique_ptr<Executor>>;

/// Calls `job` for each index below `count`, with a thread for each executor. The first error
/// stops new jobs.
llvm::Error runInParallel(ExecutorsRef executors, size_t count,
                          llvm::function_ref<llvm::Error(Executor &, size_t)> job);

} // namespace guimut

#pragma once

#include "Campaign/Test.h"

namespace guimut {

struct StepResult {
  enum Status { Passed, Skipped, Failed, Crashed, TimedOut };

  Status status = Passed;
  /// How it failed, as in "exited with code 1".
  std::string summary;
  /// The cases that its output names as failed.
  std::vector<std::string> failedCases;
  std::string output;
  unsigned skippedCases = 0;

  bool failed() const { return status >= Failed; }
};

/// Runs the step with the launch's environment and limits. Its process is added to `running`, so
/// that what it started lives on. With `stopAtFailure` it ends once a case has failed.
llvm::Expected<StepResult> runStep(const Step &step, Launch launch, bool stopAtFailure,
                                   std::vector<std::unique_ptr<Process>> &running);

} // namespace guimut

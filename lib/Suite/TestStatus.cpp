#include "Suite/TestStatus.h"

#include "Platform/Sandbox.h"
#include "Suite/StepResult.h"

namespace guimut {

TestStatus TestStatus::afterRun(Kind kind, const StepResult &run, const std::string &log) {
  std::string reason = kind == SkipsItself      ? "skips itself"
                       : kind == Flaky          ? "is flaky"
                       : kind == StoppedPassing ? "no longer passes on the original"
                                                : "fails on the original";
  if (run.failed())
    reason += ": it " + run.summary;
  reason += " (see " + log + ")";
  if (mayBeRefusal(run.output))
    reason += std::string(", and it ") + refusalAdvice;
  return {kind, std::move(reason)};
}

} // namespace guimut

#pragma once

#include "Execute/Executor.h"
#include "Model/Observer.h"
#include "Store/Plan.h"
#include "Strengthen/ToolkitAssertions.h"
#include "Suite/Suite.h"

namespace guimut {

/// Another machine than the campaign's, on which a check must hold too.
struct OtherDesktop {
  /// "another font"
  std::string name;
  std::string screen = {};
  Environment variables = {};
};

/// The first is the campaign's own.
llvm::Expected<std::vector<OtherDesktop>> makeDesktops(const DesktopVariables &other,
                                                       const OutputLayout &layout);

struct Job {
  Test test;
  std::vector<const Mutant *> mutants = {};
  const OtherDesktop *desktop = nullptr;
  bool inspected = false, recordsCoverage = false;
  /// Is given the result. No two of these calls overlap.
  std::function<void(RunResult &)> done = {};
};

/// Runs tests side by side, without a network.
class JobRunner {
public:
  JobRunner(const Settings &settings, ExecutorsRef executors, Observer &observer)
      : settings(settings), executors(executors), observer(observer) {}

  llvm::Error run(const std::string &work, const std::vector<Job> &jobs);

private:
  const Settings &settings;
  ExecutorsRef executors;
  Observer &observer;
};

} // namespace guimut

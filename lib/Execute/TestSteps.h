#pragma once

#include "Execute/Run.h"
#include "Workspace/Workspace.h"

namespace guimut {

/// Where one run takes place.
struct RunPlace {
  const OutputLayout &layout;
  const Settings &settings;
  const Workspace &workspace;
  /// The variables that lead to a clean display.
  const Environment &display;
  /// Passwords that the probe is to mask although it may not see them in their field.
  std::vector<std::string> knownPasswords;
};

/// Whether the run gets its own version of what its test changes in the workspace.
bool writesApart(const RunRequest &request, const Workspace &workspace);

/// Runs the test's set-up, its command and its clean-up in one new sandbox, and collects what the
/// runtime and the probe wrote. The output is as the test printed it, and traces are left unread.
llvm::Expected<RunResult> runTestSteps(const RunRequest &request, const RunPlace &place);

} // namespace guimut

#pragma once

#include "Explore/Session.h"
#include "Explore/TestFile.h"

namespace guimut {

struct ReplayFailure {
  /// Starts with the file and the line of the step.
  std::string message;
  /// The signal of a crash, or 0.
  int signal = 0;
};

/// Runs one test in a new run of the program. Nothing means that it passed.
llvm::Expected<std::optional<ReplayFailure>>
replay(const SavedTest &saved, const Application &application, const std::string &name);

} // namespace guimut

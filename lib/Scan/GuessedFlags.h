#pragma once

#include "Scan/ProjectFiles.h"

namespace guimut {

/// The toolkits of a project that has no compile database.
struct ToolkitGuess {
  std::vector<Toolkit> toolkits;
  /// Nothing says which Qt the project wants, and both are installed.
  bool eitherQt = false;
  std::vector<std::string> flags;
};

/// Reads the includes of `sources` and the build files around them. `qt` overrules the latter.
llvm::Expected<ToolkitGuess> guessToolkits(ProjectFiles &project,
                                           const std::set<std::string> &sources,
                                           std::optional<Toolkit> qt);

/// The flags that let a file find the project's own headers.
std::vector<std::string> guessIncludeFlags(ProjectFiles &project, const std::string &file);

} // namespace guimut

#pragma once

#include "Scan/ProjectFiles.h"

namespace guimut {

/// The toolkits of a project that has no compile database.
struct ToolkitGuess {
  std::vector<Toolkit> toolkits;
  /// Another version to try, where nothing says which the project wants.
  std::optional<Toolkit> fallback;
  std::vector<std::string> flags;
};

/// The build files in the folders that hold the sources, or above them, without their comments.
std::string buildFileText(const ProjectFiles &project, const std::set<std::string> &sources);

/// Reads the includes of `sources` and the build files around them. `forced` overrules the latter.
llvm::Expected<ToolkitGuess> guessToolkits(ProjectFiles &project,
                                           const std::set<std::string> &sources,
                                           std::optional<Toolkit> forced);

/// The flags that let a file find the project's own headers.
std::vector<std::string> guessIncludeFlags(ProjectFiles &project, const std::string &file);

} // namespace guimut

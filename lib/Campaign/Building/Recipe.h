#pragma once

#include "Config/Settings.h"

namespace guimut {

/// How to build a copy of the project. Paths in the copy are spelled with `workspaceToken`.
struct BuildRecipe {
  /// The user's shell command; if empty, CMake builds.
  std::string command;
  /// Where CMake's top folder and its build folder are, relative to the root.
  std::string sourceFolder;
  std::string buildFolder;
  std::string generator;
  std::vector<std::string> options;
  std::vector<std::string> targets;
};

/// Takes the options from the cache in the user's build folder, if there is one.
llvm::Expected<BuildRecipe> makeRecipe(const fs::path &root, const Settings &settings,
                                       const std::optional<fs::path> &userBuild);

} // namespace guimut

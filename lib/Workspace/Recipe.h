#pragma once

#include "Platform/Sandbox.h"
#include "Workspace/Secrets.h"

namespace guimut {

/// Folders of the user's, and where each is in the copy.
using FolderMap = std::map<std::string, std::string>;

/// How to copy the project and build the copy. Paths in the copy are spelled with `workspaceToken`.
struct BuildRecipe {
  std::string root;
  /// The top of the root's git work tree, or else the root. The copy has the same folders from
  /// there down, and the root's files alone.
  std::string top;
  /// Each under every name by which it is known.
  FolderMap userSources, userBuilds;

  /// The user's shell command; if empty, CMake builds.
  std::string command;
  /// Where CMake's top folder and its build folder are, relative to the root.
  std::string sourceFolder;
  std::string buildFolder;
  std::string generator;
  /// The one to build and test, such as Debug, if the generator has several.
  std::string configuration;
  std::vector<std::string> options;
  std::vector<std::string> targets;
  /// Files in the user's build that options name, which the copy's build starts with.
  FolderMap seeds;
  Permissions permissions;
  SecretValues secrets;
};

/// Takes the options from the cache in the user's build folder, if there is one.
llvm::Expected<BuildRecipe> makeRecipe(const fs::path &root, const Settings &settings,
                                       const std::optional<fs::path> &userBuild);

/// A rule with the action for each folder. `copy` takes the place of `workspaceToken`.
PathRules rulesFor(const FolderMap &folders, relay::Action action, llvm::StringRef copy);

} // namespace guimut

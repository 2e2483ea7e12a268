#pragma once

#include "Platform/Sandbox.h"
#include "Workspace/Secrets.h"

namespace guimut {

/// Folders of the user's, and where each is in the copy.
using FolderMap = std::map<std::string, std::string>;

/// Stands in the copy for the folder above the root, and holds a build that lies beside the root.
/// Links in it and above the copy keep the relative paths between that build and the sources. The
/// build is then part of the copy, like any other.
inline constexpr const char *besideFolder = ".beside";

/// How to copy the project and build the copy. Paths in the copy are spelled with `workspaceToken`.
struct BuildRecipe {
  std::string root;
  /// The top of the root's git work tree, or else the root. The copy has the same folders from
  /// there down, and the root's files alone.
  std::string top;
  /// Each under every name by which it is known.
  FolderMap userSources, userBuilds;
  /// Folders in those that a package manager has filled. They are used where they are.
  std::vector<std::string> packageFolders;
  /// Where a package manager works during the build. What it writes there goes to the workspace.
  std::vector<std::string> toolFolders;

  /// The user's shell command, or else the name of the build system.
  std::string command, system;
  /// The build system's program.
  std::string tool;
  /// Where the options come from, as in "the preset dev".
  std::string origin;
  /// What to do if the copy does not build, where that may be for a choice of guimut's.
  std::string advice;
  /// Where the top build file and the build folder are, relative to the root.
  std::string sourceFolder, buildFolder;
  /// The top build file's name, if the build system has no fixed one.
  std::string projectFile;
  /// What builds after configuring, by CMake's name for it.
  std::string generator;
  /// The one to build and test, such as Debug, if the generator has several.
  std::string configuration;
  std::vector<std::string> options;
  /// Those of a preset that guimut chose. They are given up if they do not work here.
  std::vector<std::string> presetOptions;
  std::map<std::string, std::string> environment, testEnvironment;
  std::vector<std::string> targets;
  /// Files in the user's build that options name, which the copy's build starts with.
  FolderMap seeds;
  Permissions permissions;
  SecretValues secrets;

  bool usesNinja() const { return generator.starts_with("Ninja"); }
  /// Changes whenever a build that was made by it must be made anew.
  std::string summary() const;
};

/// Follows the user's build, if there is one.
llvm::Expected<BuildRecipe> makeRecipe(const fs::path &root, const Settings &settings,
                                       const std::optional<fs::path> &userBuild);

/// Gives the copy's build the place that this folder has in the project.
void placeBuildLike(const fs::path &userBuild, BuildRecipe &recipe);

/// Makes the paths of an option lead into the copy. What the user's build folder holds for CMake
/// and the linker to read, such as a package manager's files, is read where it is.
std::string moveIntoCopy(llvm::StringRef option, BuildRecipe &recipe);

/// A rule with the action for each folder. `copy` takes the place of `workspaceToken`.
PathRules rulesFor(const FolderMap &folders, relay::Action action, llvm::StringRef copy);

} // namespace guimut

// An adapter for each build system: CMake, Meson and qmake. It recognises a build of the user's,
// reads from its files how it was set up, and does the same in the copy. It starts nothing in the
// user's folders, and knows no test: each has its runner in lib/Suite.
#pragma once

#include "Model/Observer.h"
#include "Workspace/Digests.h"
#include "Workspace/Recipe.h"

namespace guimut {

inline constexpr const char *compileDatabaseName = "compile_commands.json";

class BuildSystem;

/// A folder that a build system has configured.
struct ConfiguredBuild {
  const BuildSystem *system = nullptr;
  fs::path folder;
  /// The top folder of its sources, and its own, as it spells them. A build that was copied along
  /// with its project still names the old places.
  fs::path sources, recordedFolder;
  /// The file that configuring writes.
  fs::path record;
  /// Its programs are for another processor or operating system.
  bool isCross = false;
};

/// The copy, as an adapter sees it.
struct BuildPlace {
  const BuildRecipe &recipe;
  /// The recipe's source and build folders in the copy.
  fs::path sources, build;
  unsigned jobs;
  /// Runs a command in the sandbox. It may spell the copy's root as `workspaceToken`.
  std::function<llvm::Expected<Ending>(std::vector<std::string>)> run;
  /// May be null.
  Observer *observer;
};

class BuildSystem {
public:
  virtual ~BuildSystem() = default;

  virtual const char *name() const = 0;
  /// Whether the folder has the top file of a project.
  virtual bool hasProject(const fs::path &folder) const = 0;
  virtual std::optional<ConfiguredBuild> examine(const fs::path &folder) const = 0;
  /// Build folders that the project's files name.
  virtual std::vector<fs::path> namedBuildFolders(const fs::path &) const { return {}; }
  /// The files and folders that a build among the sources has made, if `file` is its record. Those
  /// of CMake are no part of a project to begin with.
  virtual std::vector<fs::path> productsRecordedIn(const fs::path &) const { return {}; }
  /// The commands that compile a configured build, as compile_commands.json has them.
  virtual std::optional<std::string> compileDatabase(const fs::path &build) const;

  /// Adds all but the folders of `userBuild`, which may be null. The copy is always built for this
  /// machine, since its tests must run here.
  virtual llvm::Error completeRecipe(BuildRecipe &recipe, const Settings &settings,
                                     const ConfiguredBuild *userBuild) const = 0;
  /// Forgets the options of an earlier configuration, but keeps its objects.
  virtual llvm::Expected<Ending> configure(const BuildPlace &place) const = 0;
  /// Makes the targets, or with none all that the tests need. It goes on past errors.
  virtual llvm::Expected<Ending> build(const BuildPlace &place,
                                       llvm::ArrayRef<std::string> targets) const = 0;

  /// The options that a configured copy has ended up with. They are the same whether they came
  /// from a build of the user's or are the project's defaults.
  virtual std::string describeConfiguration(const BuildRecipe &recipe,
                                            const fs::path &build) const = 0;

  /// Whether the compiler tells the build which headers a source has read.
  virtual bool tracksHeaders() const { return true; }
  /// Whether the build knows all that this file or folder of its own depends on.
  virtual bool keepsUpToDate(const fs::path &) const { return false; }
};

const BuildSystem &cmakeSystem();
const BuildSystem &mesonSystem();
const BuildSystem &qmakeSystem();

/// A project that has the files of several, and no build, gets the first.
llvm::ArrayRef<const BuildSystem *> buildSystems();

/// Null if a command of the user's builds.
const BuildSystem *buildSystemOf(const BuildRecipe &recipe);

std::optional<ConfiguredBuild> examineBuild(const fs::path &folder);

} // namespace guimut

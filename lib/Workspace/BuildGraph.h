// What a build makes from what, as CMake or Meson writes it down for Ninja. It tells how to make
// one file alone, and which parts of the build can be left out without losing anything unknown.
// Makefiles spread this over many files and do not name all outputs, so they have no graph here.
#pragma once

#include "Support/Files.h"

#include "llvm/ADT/StringMap.h"

#include <optional>
#include <set>
#include <vector>

namespace guimut {

/// A build without some of its programs. All paths but the targets are absolute.
struct PartialBuild {
  /// What to ask Ninja for.
  std::vector<std::string> targets;
  /// The programs and static libraries that it does not make. Older ones may be in their place.
  std::set<fs::path> omitted;
  /// The sources that only the whole build compiles.
  std::set<fs::path> unusedSources = {};
  /// Each list of `-D` flags with which it compiles.
  std::set<std::string> definitions = {};
};

/// A file that one of the project's own commands makes.
struct GeneratedFile {
  std::string target;
  fs::path path;
  std::vector<fs::path> inputs = {};

  /// It exists, and is newer than what it is made from.
  bool isUpToDate() const;
};

/// Holds only what the default target needs.
class BuildGraph {
public:
  /// Nothing unless CMake or Meson has configured the folder for Ninja.
  static std::optional<BuildGraph> read(const fs::path &folder);
  BuildGraph(llvm::StringRef ninjaFile, fs::path folder);

  /// Only CMake's files tell a program from a library.
  std::set<fs::path> programs() const;
  std::vector<GeneratedFile> generatedFiles() const;
  /// Whether anything is compiled on the way to the target.
  bool compilesFor(const std::string &target) const;

  /// Makes these programs, and all that a test may use without anyone seeing it look: shared
  /// libraries and plugins, and whatever the project's own commands make.
  PartialBuild keepingOnly(const std::set<fs::path> &wanted) const;

private:
  struct Step {
    /// `Autogen` runs the code generators that CMake itself knows. `Command` is one of the
    /// project's own.
    enum Kind { Phony, Compile, Autogen, Archive, Program, Command, Other } kind = Other;
    std::vector<std::string> outputs, inputs;
    /// The inputs from here on must be made first, but do not go into the outputs.
    size_t orderOnlyFrom = SIZE_MAX;
    std::string definitions;
    /// It runs the project's commands before or after linking.
    bool hasCommands = false;
  };

  static Step parseStep(llvm::StringRef line);
  fs::path pathOf(const std::string &name) const { return (folder / name).lexically_normal(); }
  /// By their places in `steps`.
  std::set<size_t> stepsFor(std::vector<std::string> targets) const;

  fs::path folder;
  std::vector<Step> steps;
  llvm::StringMap<size_t> makers;
  std::set<size_t> byDefault;
};

} // namespace guimut

// Turns a command line into a project, and a project into a catalogue of mutants. This header finds
// the root, the settings, the output folder and the user's build. Catalogue.h scans the project and
// applies operators and exemptions, and MutantTrees.h writes the mutants out. Scanning.h has a copy
// of the project configured or built where a scan needs that. Nothing here writes among the
// sources.
#pragma once

#include "Config/Settings.h"
#include "Workspace/Digests.h"

namespace guimut {

/// What the command line says of the project. Its paths are relative to the current folder.
struct ScanOptions {
  std::vector<std::string> paths;
  std::vector<std::string> operators;
  std::optional<std::string> buildFolder;
  std::optional<unsigned> jobs;
  std::optional<std::string> output;
};

/// The user's project, with the command line laid over its guimut.yaml.
struct Project {
  fs::path root;
  fs::path output;
  /// Its `paths` are relative to the root, and never empty.
  Settings settings;
  unsigned jobs = 1;
  /// The folder of the user's build, given or found nearby.
  std::optional<fs::path> buildFolder;
  /// Its compile database, or the Makefile from which one can be made.
  std::optional<fs::path> database;
  /// That build is for another machine.
  bool isCrossBuild = false;

  Products products() const { return settings.build.empty() ? Products::LeftOut : Products::Kept; }
};

/// `flags` are the words after `--`.
llvm::Expected<Project> openProject(const ScanOptions &options,
                                    const std::vector<std::string> &flags);

/// The root of the project that the current folder is in.
fs::path currentRoot();

/// What that project's guimut.yaml says, if it has one.
llvm::Expected<Settings> currentSettings();

/// Where a command that does not scan looks for results when it is given no -o.
llvm::Expected<fs::path> defaultOutputFolder();

} // namespace guimut

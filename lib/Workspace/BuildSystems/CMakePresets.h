// Reads CMakePresets.json and CMakeUserPresets.json, as cmake-presets(7) describes them. CMake can
// apply a preset, but tells neither its build folder nor the variables that its tests get.
#pragma once

#include "Support/Files.h"

#include <map>
#include <vector>

namespace guimut {

/// A configure preset, with all that it inherits and with its macros expanded.
struct Preset {
  using Values = std::map<std::string, std::string>;

  std::string name;
  std::string generator;
  /// Empty if it names none.
  fs::path buildFolder;
  /// By NAME or NAME:TYPE, as -D takes them.
  Values cacheVariables;
  Values environment;
  /// These are of the first test preset that uses it.
  Values testEnvironment;
  std::string configuration;
  bool hasTestPreset = false;
  bool isUsersOwn = false;

  /// Empty if it sets no such cache variable.
  std::string operator[](llvm::StringRef variable) const;
};

/// Those that are neither hidden nor disabled, in their order. A file that cannot be read has none.
std::vector<Preset> readPresets(const fs::path &sources);

/// The one that a developer would test with, among those that can work on this machine. May be
/// null.
const Preset *choosePreset(const std::vector<Preset> &presets, const fs::path &sources);

} // namespace guimut

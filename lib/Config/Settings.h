#pragma once

#include "Support/Files.h"

#include "llvm/ADT/ArrayRef.h"

#include <optional>
#include <vector>

namespace guimut {

inline constexpr const char *settingsFileName = "guimut.yaml";

struct IgnoreEntry {
  std::string id;
  std::string reason;
};

enum class Oracle { Tests, State };

/// Part `index` of `count`, from 1.
struct Shard {
  unsigned index = 1;
  unsigned count = 1;
};

/// What guimut.yaml and the flags say. Paths are as written; in the file they are relative to the
/// project root. Durations are in seconds and sizes in bytes.
struct Settings {
  std::vector<std::string> paths;
  /// Acronyms and classes, one to an element, in any letter case.
  std::vector<std::string> operators;
  std::optional<std::string> buildFolder;
  std::vector<std::string> flags;
  std::optional<unsigned> jobs;
  std::optional<std::string> output;
  std::vector<std::string> exclude;
  std::vector<IgnoreEntry> ignore;
  /// Operators moved into the score, and out of it.
  std::vector<std::string> detect;
  std::vector<std::string> tolerate;

  std::string build;
  std::vector<std::string> cmakeOptions;
  std::vector<std::string> targets;

  std::string test;
  std::string explore;
  /// Saved tests that take the place of an exploration.
  std::string suite;
  std::optional<unsigned> pathLength;
  std::optional<double> exploreBudget;
  std::vector<std::string> deny;
  std::string includeTests;
  std::string excludeTests;
  std::string junit;
  std::string failurePattern;
  /// Each is NAME=VALUE.
  std::vector<std::string> environment;
  std::string windowManager;
  std::string screen = "1280x1024";
  bool wholePrograms = false;

  std::vector<std::string> allowWrite;
  bool allowNetwork = false;
  bool noSandbox = false;

  std::optional<Oracle> oracle;
  unsigned baselineRuns = 3;
  bool noState = false;
  bool noPictures = false;
  bool rebuildEach = false;
  bool bundle = false;
  bool fresh = false;
  std::optional<double> minScore;

  std::vector<std::string> only;
  std::string since;
  std::optional<unsigned> sample;
  unsigned seed = 1;
  std::optional<double> budget;
  Shard shard;

  double timeoutFloor = 30;
  double timeoutFactor = 5;
  double baselineTimeout = 900;
  uint64_t maxLogSize = 256 << 10;
  uint64_t maxTraceSize = 256 << 20;
  uint64_t maxKeptSize = 1 << 30;
};

/// A key of guimut.yaml, which is also a flag of `run` and `lit` if it has a group.
struct SettingKey {
  enum Shape { Switch, Single, List };

  const char *name;
  Shape shape;
  const char *valueName;
  const char *group;
  const char *help;
  /// Stores the values in place of earlier ones, or says what is expected instead.
  llvm::Error (*store)(Settings &, llvm::ArrayRef<std::string> values);
};

llvm::ArrayRef<SettingKey> settingKeys();

/// Sets the key of that name, which must exist, from a command line.
llvm::Error storeFlag(Settings &settings, llvm::StringRef name, llvm::ArrayRef<std::string> values);

llvm::Expected<Settings> readSettings(const fs::path &path);

/// `name` stands for the text in messages.
llvm::Expected<Settings> parseSettings(llvm::StringRef text, llvm::StringRef name);

} // namespace guimut

// The settings of a project, which come from guimut.yaml and from flags. Settings.def declares each
// of them once, and the struct, the keys, the flags, the stored JSON and the fingerprints all
// follow from that. A value is checked on its own as it is read, and an error names its place in
// the file or its flag. Whether settings go together, and whether a path exists, is left to the
// code that uses them.

#pragma once

#include "Support/Files.h"

#include "llvm/ADT/ArrayRef.h"

#include <optional>
#include <vector>

namespace guimut {

inline constexpr const char *settingsFileName = "guimut.yaml";
inline constexpr const char *acceptedFileName = "guimut.accepted";

/// Whether this file of the project is only for guimut, so that no build or test depends on it.
inline bool isForGuimut(llvm::StringRef file) {
  return file == settingsFileName || file == acceptedFileName;
}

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
  using Strings = std::vector<std::string>;

#define GUIMUT_SETTING(Type, field, initial, ...) Type field = initial;
#include "Config/Settings.def"

  /// The one key whose value is a list of records, which no flag can give.
  std::vector<IgnoreEntry> ignore;
};

/// The flag for a setting, as the help shows it.
struct SettingFlag {
  /// Null if there is no flag.
  const char *group = nullptr;
  const char *valueName = "";
  const char *help = "";
  /// The spellings of a flag that every scanning command has, as in "-o,--output". Any other flag
  /// belongs to campaigns, and is spelt as its key.
  const char *scanNames = nullptr;
  /// For a switch that is on by default at times: the help of the flag that turns it off.
  const char *helpOfNegation = nullptr;
};

/// A key of guimut.yaml.
struct SettingKey {
  enum Shape { Switch, Single, List };

  const char *name;
  Shape shape;
  /// Stores the values in place of earlier ones, or says what is expected instead.
  llvm::Error (*store)(Settings &, llvm::ArrayRef<std::string> values);
  SettingFlag flag;

  bool isCampaignFlag() const { return flag.group && !flag.scanNames; }
};

llvm::ArrayRef<SettingKey> settingKeys();

/// The key of that name, which must exist.
const SettingKey &settingKey(llvm::StringRef name);

/// Sets the key of that name from a command line.
llvm::Error storeFlag(Settings &settings, llvm::StringRef name, llvm::ArrayRef<std::string> values);

llvm::Expected<Settings> readSettings(const fs::path &path);

/// `name` stands for the text in messages.
llvm::Expected<Settings> parseSettings(llvm::StringRef text, llvm::StringRef name);

} // namespace guimut

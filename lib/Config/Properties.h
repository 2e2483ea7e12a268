// Settings taken by property, so that no other code keeps a list of them. Settings.def says which
// properties each setting has.

#pragma once

#include "Config/Settings.h"

#include "llvm/Support/JSON.h"

#include <algorithm>

namespace guimut {

enum SettingProperty {
  NoProperty = 0,
  /// It decides which tests there are and what passing means, so all shards must agree on it.
  ChoosesTests = 1 << 0,
  /// It changes how a test runs or what is recorded of it, so a change calls for a new baseline.
  ChangesRun = 1 << 1,
  /// The baseline stands after a change, but mutants must be evaluated again.
  ChangesVerdict = 1 << 2,
  /// It may define macros with -D, whose values are masked as secrets.
  HoldsCompilerFlags = 1 << 3,
  /// Later commands need it to scan the same sources again.
  SavedWithScan = 1 << 4,
  /// Later commands need it to go on with a campaign, or to report on it.
  SavedInPlan = 1 << 5,
  /// Later commands need it, but it may hold secrets, so it stays out of the files that users
  /// share.
  SavedPrivately = 1 << 6,
};

/// The values of the settings that have the property, as text for a fingerprint. Stored
/// fingerprints depend on its exact spelling.
std::string settingsText(const Settings &settings, SettingProperty property,
                         llvm::StringRef separator = "\n");

/// The words of the settings that have HoldsCompilerFlags.
std::vector<std::string> compilerFlagWords(const Settings &settings);

llvm::json::Value toJSON(Oracle oracle);
bool fromJSON(const llvm::json::Value &value, Oracle &oracle, llvm::json::Path path);

/// A key as JSON spells it, with underscores for dashes.
template <size_t Size> struct JsonKey {
  constexpr explicit JsonKey(const char (&key)[Size]) {
    std::replace_copy(key, key + Size, text, '-', '_');
  }
  llvm::StringLiteral literal() const { return llvm::StringLiteral::withInnerNUL(text); }

  char text[Size] = {};
};

/// Calls `visit(jsonKey, field)` for each setting that has the property. With a const `settings`
/// this serves to write JSON, and otherwise to read it.
template <SettingProperty Property> void visitSettings(auto &settings, auto visit) {
  auto visitField = [&]<class Field>(llvm::StringLiteral key, Field &field) {
    if constexpr (std::is_same_v<const Field, const Shard>) {
      visit(key, field.index);
      visit("shards", field.count);
    } else {
      visit(key, field);
    }
  };
#define GUIMUT_SETTING(Type, field, initial, key, parser, properties, ...)                         \
  if constexpr (((properties) & Property) != 0) {                                                  \
    static constexpr JsonKey name(key);                                                            \
    visitField(name.literal(), settings.field);                                                    \
  }
#include "Config/Settings.def"
}

} // namespace guimut

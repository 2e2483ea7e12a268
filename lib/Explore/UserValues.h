// The `values` of guimut.yaml: what exploring types into the fields that they name. A secret is
// never written to a test or a graph. `$SECRET(key)` stands for it there, and is looked up again at
// each replay.
#pragma once

#include "Explore/Session.h"

namespace guimut {

/// The role of an event that types the user's first value for a field.
inline constexpr char givenRole[] = "given";

class UserValues {
public:
  /// Each entry is KEY=VALUE. A value `${NAME}` is that environment variable's.
  static llvm::Expected<UserValues> read(llvm::ArrayRef<std::string> entries);

  /// Lets the program's runs type the secrets, and keeps those out of what is read from them.
  void supply(Application &application) const;

  /// Where the user has values for a field, they take the place of those that the probe offers.
  std::vector<GuiEvent> applyTo(const std::vector<GuiEvent> &events, const LiveState &state) const;

  /// The keys that name none of these events' fields.
  std::vector<std::string> unusedKeys(llvm::ArrayRef<GuiEvent> events) const;

private:
  struct Entry {
    std::string key, value, standIn;
    bool isSecret = false;
  };

  std::string keyFor(const GuiEvent &event) const;

  std::vector<Entry> entries;
};

bool standsForSecret(const GuiEvent &step);

/// Whether a name or a path speaks of a password or the like.
bool namesSecret(llvm::StringRef name);

} // namespace guimut

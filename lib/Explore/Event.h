#pragma once

#include "Protocol/Trace.h"
#include "Protocol/Verbs.h"

#include "llvm/Support/JSON.h"

#include <array>
#include <string>
#include <vector>

namespace guimut {

/// A property and its value, as a test file spells them.
using ExpectedValue = std::pair<std::string, std::string>;

/// Only an expectation has this property: what the widget paints has changed since the last event.
inline constexpr char redrawnProperty[] = "redrawn";
/// The same for the text of a password field, which no test may spell.
inline constexpr char newPasswordProperty[] = "newPassword";

inline bool isVerbOfSideEffect(llvm::StringRef name) {
  return name == verb::expectWritten || name == verb::expectOpened || name == verb::expectCopied;
}

/// One thing that a person does to one widget, or expects of it.
struct GuiEvent {
  std::string verb;
  /// That of a widget, or the file or address of a side effect (SideEffects.h).
  std::string path;
  /// The text to type, or the item to choose.
  std::string value = {};
  /// The text of an unnamed widget, by which it is found when its siblings have shifted.
  std::string label = {};
  /// What a person would read on it, for the deny list. It is no part of the event's identity.
  std::string caption = {};
  /// One of remote::role, or "". It is no part of the identity either.
  std::string role = {};
  /// The path of the widget on which a `drag` ends.
  std::string to = {};
  /// Of an `expect`. The widget must be shown too, unless these name `visible`.
  std::vector<ExpectedValue> expected = {};

  bool isSideEffect() const { return isVerbOfSideEffect(verb); }
  bool isExpectation() const { return verb == verb::expect || isSideEffect(); }
  /// The first segment of the path.
  llvm::StringRef window() const { return llvm::StringRef(path).split('/').first; }

  /// A stored graph may have a long label with another hash than today's.
  std::array<std::string_view, 4> identity() const {
    return {verb, path, value, traceFormat::withoutHash(label)};
  }
  bool operator==(const GuiEvent &other) const { return identity() == other.identity(); }
  bool operator<(const GuiEvent &other) const { return identity() < other.identity(); }

  /// As in `click Main/QPushButton#2 "OK"`.
  std::string describe() const;
};

llvm::json::Value toJSON(const GuiEvent &event);
bool fromJSON(const llvm::json::Value &value, GuiEvent &event, llvm::json::Path path);

struct GuiTest {
  std::vector<GuiEvent> steps;
  /// The last step ends the program.
  bool quits = false;

  /// The steps that are no expectations.
  std::vector<GuiEvent> events() const;
};

} // namespace guimut

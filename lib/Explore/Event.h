#pragma once

#include "Protocol/Trace.h"

#include "llvm/Support/JSON.h"

#include <array>
#include <string>
#include <vector>

namespace guimut {

/// One thing that a person does to one widget.
struct GuiEvent {
  std::string verb;
  std::string path;
  /// The text to type, or the item to choose.
  std::string value = {};
  /// The text of an unnamed widget, by which it is found when its siblings have shifted.
  std::string label = {};
  /// What a person would read on it, for the deny list. It is no part of the event's identity.
  std::string caption = {};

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
};

} // namespace guimut

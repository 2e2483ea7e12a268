#pragma once

#include "Report/GuiState.h"

#include "llvm/ADT/ArrayRef.h"

// How test code reads what the probe records. In code, `$` stands for the widget or its parent.

namespace guimut {

struct Getter {
  enum Type { Flag, Whole, Real, Text, EchoMode };

  llvm::StringRef property;
  Type type;
  llvm::StringRef code;
};

/// The widgets that test code handles through one C++ type.
struct WidgetKind {
  llvm::StringRef type;
  llvm::StringRef header;
  /// Names a variable of this kind.
  llvm::StringRef noun;
  /// Properties between spaces that tell the kind, subclasses too. With none, the class does.
  llvm::StringRef markers = {};
  std::vector<Getter> getters = {};
  /// Set for menu entries, actions and tools: a loop over those of `$`, and its element.
  llvm::StringRef loop = {};
  llvm::StringRef element = "each";

  bool isItem() const { return !loop.empty(); }
  /// Any widget of the toolkit has this type.
  bool isGeneral() const { return type == "QWidget" || type == "wxWindow"; }
};

/// Null for what test code cannot reach, such as a native message box.
const WidgetKind *kindOfWidget(const GuiState &gui, const TraceWidget &widget);

/// Null if test code has no plain way to read the property, which may be a part of one:
/// "items:2:0" is a cell, and "font:bold" a trait.
const Getter *findGetter(const WidgetKind &kind, llvm::StringRef property, bool isWindow);

} // namespace guimut

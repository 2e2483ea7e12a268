#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace guimut {

/// Methods of a toolkit class, or of the toolkit's classes below it, that place something.
struct PlacingMethods {
  enum Takes {
    /// The last argument that is a widget or item; with none, the method makes what it returns.
    Last,
    Every,
    Result,
    /// Its result is created but has no place among siblings.
    ResultAlone,
    /// A list, whose members have no expressions of their own.
    List,
  };

  llvm::StringLiteral owner;
  /// Separated by spaces.
  llvm::StringLiteral methods;
  Takes takes = Last;
};

llvm::ArrayRef<PlacingMethods> placingMethods();

/// What objects of a toolkit class, and of those below it, are to guimut.
enum class Nature {
  Other,
  Widget,
  Item,
  Window,
  /// A window whose size and contents the toolkit or the desktop decides.
  StandardDialog,
  /// A window of the toolkit's that is neither laid out nor a top-level one.
  Popup,
};

/// Other for a class that the table does not name itself.
Nature natureOfClass(llvm::StringRef name);

/// Value classes whose default serves as an argument when a twin is constructed.
bool hasHarmlessDefault(llvm::StringRef className);

} // namespace guimut

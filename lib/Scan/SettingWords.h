// The rows of a toolkit's vocabulary that say where its programs set a widget's attributes.
#pragma once

#include "Protocol/Attribute.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace guimut {

/// Methods of a toolkit's classes, or of those below them, that set an attribute.
///
/// The code is C++ for the user's program, in which `$o` is the object, `$0` and `$1` are
/// arguments, and `$` alone is the runtime's namespace. `$v` is the value: the flag or the text if
/// the attribute is of that kind, and otherwise the last argument.
struct Setters {
  llvm::StringLiteral owners, methods;
  Attribute attribute;
  /// What the value is before the call. With neither this nor `changes`, every call changes it.
  llvm::StringLiteral current = "";
  /// Whether the call changes something, where one comparison does not tell.
  llvm::StringLiteral changes = "";
  /// For a shorthand with no flag, such as `hide`: the method that does the opposite.
  llvm::StringLiteral opposite = "";
  /// If not 0, the row is only for the overload with so many parameters.
  unsigned parameters = 0;
};

/// Parameters of a constructor, or of a method that makes a widget or item, that set an attribute.
struct InitialParameters {
  /// The class of what is made; the names of the parameters; and their classes, unless any will do.
  llvm::StringLiteral owners, names, types;
  Attribute attribute;
  /// If not 0, the argument must be a constant with this bit.
  unsigned styleBit = 0;
};

/// Text parameters of functions and constructors that show a dialog of the toolkit's.
struct MessageParameters {
  /// The class; none for a free function.
  llvm::StringLiteral owners, functions;
  llvm::StringLiteral titles, messages;
};

/// In each list, the first row that fits is taken.
struct SettingWords {
  llvm::ArrayRef<Setters> setters;
  llvm::ArrayRef<InitialParameters> initialParameters;
  llvm::ArrayRef<MessageParameters> messageParameters;
  /// Methods that make a widget or item and return it, and those that finish their own object.
  llvm::StringLiteral makers, creators;
};

} // namespace guimut

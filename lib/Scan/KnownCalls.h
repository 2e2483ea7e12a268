// What guimut knows of the functions whose bodies it cannot see. Any other may do anything.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace guimut {

/// A part of a toolkit object's state. Parts that act on each other, as a range and a value do,
/// are one.
enum class Facet {
  None,
  /// For what follows from much else, as a widget's size does.
  Any,
  Content,
  Text,
  Hint,
  Mode,
  Look,
  Enabled,
  Visible,
  Checked,
  Focus,
  Status,
};

/// Methods of a toolkit class, or of the toolkit's classes below it. Lists are separated by spaces.
struct KnownMethods {
  enum Does {
    Reads,
    /// Given the same values again, it changes nothing, emits nothing and sends no event.
    Sets,
    /// The same, unless the text is empty.
    SetsText,
  };

  llvm::StringLiteral owner;
  llvm::StringLiteral methods;
  Does does = Reads;
  Facet facet = Facet::None;
  /// The signals, events and event handlers through which it tells of a change.
  llvm::StringLiteral tells = "";
  /// The virtual methods that it calls even where nothing changes.
  llvm::StringLiteral calls = "";
};

llvm::ArrayRef<KnownMethods> knownMethods();

/// A class whose methods touch nothing but the object and their arguments.
bool isValueClass(llvm::StringRef name);
bool isIteratorClass(llvm::StringRef name);
bool isSmartPointerClass(llvm::StringRef name);

/// These touch nothing but their arguments. The method is one of a toolkit class.
bool isPureFunction(llvm::StringRef name);
bool isPureStaticMethod(llvm::StringRef name);

/// A method of a value class that leaves the object as it is, although it is not const.
bool isAccessor(llvm::StringRef name);

bool isListed(llvm::StringRef name, llvm::StringRef list);

} // namespace guimut

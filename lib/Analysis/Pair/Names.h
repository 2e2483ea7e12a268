#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace guimut {

/// A widget's name, apart from the number that only counts its like among its siblings.
struct NumberedName {
  llvm::StringRef stem;
  unsigned ordinal = 0;
};

/// The probe writes "QLabel#2". Other harnesses write "QLabel[2]", "QLabel_2" or just "2", whereas
/// "label_2" is a name that someone gave, and stays whole.
NumberedName splitOrdinal(llvm::StringRef name, llvm::StringRef widgetClass);

/// A path or an event without any "#2" or "[2]", which shift when a sibling comes or goes.
std::string withoutOrdinals(llvm::StringRef text);

/// The text with a '#' for each run of digits.
std::string shapeOf(llvm::StringRef text);

} // namespace guimut

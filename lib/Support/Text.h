#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace guimut {

/// "; did you mean 'x'?" for the known word nearest to a mistyped one, or nothing if none is near.
std::string didYouMean(llvm::StringRef typed, llvm::ArrayRef<std::string> known);

/// "1 mutant", "2 mutants".
std::string counted(size_t count, llvm::StringRef noun);

/// The text with each invalid byte replaced, as JSON needs it.
std::string validUtf8(llvm::StringRef text);

} // namespace guimut

#pragma once

#include "llvm/ADT/StringRef.h"

namespace guimut {

/// Whether the text has the phrase as whole words, in any case.
bool hasPhrase(llvm::StringRef text, llvm::StringRef phrase);

} // namespace guimut

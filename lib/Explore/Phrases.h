#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace guimut {

/// The words of the text in lower case, each between spaces. A capital starts a word too.
std::string spacedWords(llvm::StringRef text);

/// Whether the text has the phrase as whole words, in any case.
bool hasPhrase(llvm::StringRef text, llvm::StringRef phrase);

} // namespace guimut

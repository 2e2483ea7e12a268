#include "Explore/Phrases.h"

#include "Protocol/Words.h"

namespace guimut {

bool hasPhrase(llvm::StringRef text, llvm::StringRef phrase) {
  const std::string wanted = spacedWords(phrase);
  // A phrase with no word, such as "+", is taken as it stands.
  return wanted == " " ? !phrase.empty() && text.contains(phrase)
                       : llvm::StringRef(spacedWords(text)).contains(wanted);
}

} // namespace guimut

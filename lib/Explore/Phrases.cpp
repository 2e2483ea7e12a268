#include "Explore/Phrases.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut {

std::string spacedWords(llvm::StringRef text) {
  std::string words = " ";
  char before = ' ';
  for (const char letter : text) {
    if (letter == '&')
      continue;
    const bool isPart = llvm::isAlnum(letter) || !llvm::isASCII(letter);
    if ((!isPart || (llvm::isUpper(letter) && llvm::isLower(before))) && words.back() != ' ')
      words += ' ';
    if (isPart)
      words += llvm::toLower(letter);
    before = letter;
  }
  return words.back() == ' ' ? words : words + ' ';
}

bool hasPhrase(llvm::StringRef text, llvm::StringRef phrase) {
  const std::string wanted = spacedWords(phrase);
  // A phrase with no word, such as "+", is taken as it stands.
  return wanted == " " ? !phrase.empty() && text.contains(phrase)
                       : llvm::StringRef(spacedWords(text)).contains(wanted);
}

} // namespace guimut

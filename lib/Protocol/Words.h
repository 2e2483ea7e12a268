#pragma once

#include <string>
#include <string_view>

namespace guimut {

/// The words of a name or a label in lower case, each between spaces. A capital starts a word too,
/// and the `&` of a mnemonic is left out.
inline std::string spacedWords(std::string_view text) {
  const auto isLower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  std::string words = " ";
  char before = ' ';
  for (const char letter : text) {
    if (letter == '&')
      continue;
    const bool isUpper = letter >= 'A' && letter <= 'Z';
    const bool isPart =
        isUpper || isLower(letter) || (letter >= '0' && letter <= '9') || (letter & 0x80);
    if ((!isPart || (isUpper && isLower(before))) && words.back() != ' ')
      words += ' ';
    if (isPart)
      words += isUpper ? static_cast<char>(letter - 'A' + 'a') : letter;
    before = letter;
  }
  return words.back() == ' ' ? words : words + ' ';
}

} // namespace guimut

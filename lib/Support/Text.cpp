#include "Support/Text.h"

#include "Support/Error.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/StringSaver.h"

#include <algorithm>

namespace guimut {

std::string didYouMean(llvm::StringRef typed, llvm::ArrayRef<std::string> known) {
  const std::string word = typed.lower();
  const std::string *nearest = nullptr;
  size_t nearestCost = 2 * std::max<size_t>(2, word.size() / 3) + 1;
  for (const std::string &candidate : known) {
    const std::string lower = llvm::StringRef(candidate).lower();
    // Swapped letters are a likelier slip than their edit distance says.
    const bool swapped = std::ranges::is_permutation(word, lower);
    const size_t cost = 2 * llvm::StringRef(word).edit_distance(lower) / (swapped ? 4 : 1);
    if (cost < nearestCost) {
      nearest = &candidate;
      nearestCost = cost;
    }
  }
  return nearest ? "; did you mean '" + *nearest + "'?" : "";
}

llvm::Expected<std::string> completeId(const std::string &typed, llvm::ArrayRef<std::string> ids,
                                       const std::string &where, llvm::StringRef noun) {
  std::vector<std::string> fitting;
  for (const std::string &id : ids) {
    if (llvm::StringRef(id).equals_insensitive(typed))
      return id;
    if (llvm::StringRef(id).starts_with_insensitive(typed))
      fitting.push_back(id);
  }
  if (fitting.size() == 1)
    return fitting.front();
  if (!fitting.empty())
    return makeError("'" + typed + "' begins " + counted(fitting.size(), "id") + ", such as " +
                     fitting[0] + " and " + fitting[1]);
  return makeError("no " + noun + " " + typed + " in " + where + didYouMean(typed, ids));
}

std::string counted(size_t count, llvm::StringRef noun) {
  return std::to_string(count) + " " + noun.str() + (count == 1 ? "" : "s");
}

std::string firstFew(llvm::ArrayRef<std::string> names) {
  constexpr size_t mostShown = 3;
  return llvm::join(names.take_front(mostShown), ", ") +
         (names.size() > mostShown ? " and " + std::to_string(names.size() - mostShown) + " more"
                                   : "");
}

std::string withoutColours(llvm::StringRef text) {
  std::string plain;
  while (!text.empty()) {
    const auto [before, code] = text.split("\x1b[");
    plain += before;
    text = code.ltrim("0123456789;").substr(1);
  }
  return plain;
}

std::string validUtf8(llvm::StringRef text) {
  return llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text);
}

static bool steersTerminal(llvm::UTF32 code) {
  return (code >= 0x80 && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0xfffe || code == 0xffff;
}

std::string printable(llvm::StringRef text) {
  std::string shown;
  for (const llvm::UTF8 *next = text.bytes_begin(); next != text.bytes_end();) {
    const llvm::UTF8 *start = next;
    llvm::UTF32 code = 0;
    if (llvm::isPrint(static_cast<char>(*next))) {
      shown += static_cast<char>(*next++);
    } else if (*next == '\n' || *next == '\t') {
      shown += *next++ == '\n' ? "\\n" : "\\t";
    } else if (*next < 0x80 ||
               llvm::convertUTF8Sequence(&next, text.bytes_end(), &code, llvm::strictConversion)) {
      shown += "\\x" + llvm::toHex(llvm::ArrayRef(start, 1), /*LowerCase=*/true);
      next = start + 1;
    } else if (steersTerminal(code)) {
      shown += "\\u" + llvm::toHex({uint8_t(code >> 8), uint8_t(code)}, /*LowerCase=*/true);
    } else {
      shown.append(start, next);
    }
  }
  return shown;
}

std::string replaced(llvm::StringRef text, llvm::StringRef from, llvm::StringRef to) {
  llvm::SmallVector<llvm::StringRef> parts;
  text.split(parts, from);
  return llvm::join(parts, to);
}

std::set<std::string> spellingsOf(const std::string &value) {
  const std::string quoted =
      replaced(replaced(replaced(value, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n");
  auto escaped = [](const auto &units, const char *start, unsigned digits) {
    std::string text;
    for (const unsigned unit : units)
      text += unit < 0x80 ? std::string(1, static_cast<char>(unit))
                          : start + llvm::utohexstr(unit, false, digits);
    return text;
  };
  llvm::SmallVector<llvm::UTF16> wide;
  llvm::convertUTF8ToUTF16String(validUtf8(quoted), wide);
  return {value, quoted, escaped(wide, "\\u", 4),
          escaped(llvm::arrayRefFromStringRef(quoted), "\\x", 2)};
}

std::set<std::string> identifiersIn(llvm::StringRef text) {
  auto isOfName = [](char letter) { return llvm::isAlnum(letter) || letter == '_'; };
  std::set<std::string> words;
  for (text = text.drop_until(isOfName); !text.empty(); text = text.drop_until(isOfName)) {
    words.emplace(text.take_while(isOfName));
    text = text.drop_while(isOfName);
  }
  return words;
}

std::string percentEncoded(llvm::StringRef text, llvm::StringRef special) {
  std::string encoded;
  for (const char letter : text)
    if (special.contains(letter))
      encoded += "%" + llvm::toHex(llvm::StringRef(&letter, 1));
    else
      encoded += letter;
  return encoded;
}

std::vector<std::string> shellWords(llvm::StringRef text) {
  llvm::BumpPtrAllocator memory;
  llvm::StringSaver saver(memory);
  llvm::SmallVector<const char *> words;
  llvm::cl::TokenizeGNUCommandLine(text, saver, words);
  return {words.begin(), words.end()};
}

std::string shellLine(llvm::ArrayRef<std::string> words) {
  std::string line;
  for (const llvm::StringRef word : words) {
    const bool isPlain = !word.empty() && llvm::all_of(word, [](char letter) {
      return llvm::isAlnum(letter) || llvm::StringRef("_-+=/.,:@%").contains(letter);
    });
    line += line.empty() ? "" : " ";
    line += isPlain ? word.str() : "'" + replaced(word, "'", R"('\'')") + "'";
  }
  return line;
}

} // namespace guimut

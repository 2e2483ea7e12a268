#include "Support/Text.h"

#include "llvm/Support/JSON.h"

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

std::string counted(size_t count, llvm::StringRef noun) {
  return std::to_string(count) + " " + noun.str() + (count == 1 ? "" : "s");
}

std::string validUtf8(llvm::StringRef text) {
  return llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text);
}

} // namespace guimut

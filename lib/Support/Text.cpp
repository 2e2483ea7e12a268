#include "Support/Text.h"

#include "Support/Error.h"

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

llvm::Expected<std::string> completeId(const std::string &typed, llvm::ArrayRef<std::string> ids,
                                       const std::string &where) {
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
  return makeError("no mutant " + typed + " in " + where + didYouMean(typed, ids));
}

std::string invisibleCause(llvm::StringRef text, int line) {
  while (line-- > 0)
    text = text.split('\n').second;
  text = text.split('\n').first;
  if (text.ltrim(' ').starts_with("\t"))
    return "; the line is indented with a tab, where spaces belong";
  return text.contains("\u00a0") ? "; the line has a no-break space" : "";
}

std::string counted(size_t count, llvm::StringRef noun) {
  return std::to_string(count) + " " + noun.str() + (count == 1 ? "" : "s");
}

std::string validUtf8(llvm::StringRef text) {
  return llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text);
}

} // namespace guimut

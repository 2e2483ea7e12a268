#include "Emit/Edits.h"

#include "Support/Error.h"
#include "Support/Text.h"

#include <algorithm>
#include <tuple>

namespace guimut {

static bool fillText(std::string &text, llvm::StringRef placeholder, llvm::StringRef arguments) {
  const bool hasAny = llvm::StringRef(text).contains(placeholder);
  text = replaced(text, placeholder, arguments);
  return hasAny;
}

FilledEdit fillEdit(Edit edit, llvm::StringRef placeholder, llvm::StringRef mutantArguments) {
  const bool named = fillText(edit.prefix, placeholder, mutantArguments) ||
                     fillText(edit.suffix, placeholder, mutantArguments);
  return {std::move(edit), !named};
}

/// Insertions come before what starts at the same byte; of the rest, outer comes before inner.
static bool opensFirst(const FilledEdit &a, const FilledEdit &b) {
  auto order = [](const FilledEdit &filled) {
    const Edit &edit = filled.edit;
    return std::tuple(edit.begin, edit.begin != edit.end, ~edit.end, edit.dropsText, edit.innermost,
                      !filled.shared, llvm::StringRef(edit.prefix), llvm::StringRef(edit.suffix));
  };
  return order(a) < order(b);
}

llvm::Expected<std::string> applyEdits(llvm::StringRef source, std::vector<FilledEdit> edits) {
  std::ranges::sort(edits, opensFirst);
  edits.erase(std::unique(edits.begin(), edits.end()), edits.end());

  std::string result;
  size_t copied = 0;
  std::vector<const Edit *> open;
  auto copyUpTo = [&](size_t offset) {
    const llvm::StringRef text = source.slice(copied, offset);
    if (open.empty() || !open.back()->dropsText)
      result += text;
    else
      std::ranges::copy_if(text, std::back_inserter(result),
                           [](char byte) { return byte == '\n' || byte == '\r'; });
    copied = offset;
  };
  auto closeUpTo = [&](size_t offset) {
    for (; !open.empty() && open.back()->end <= offset; open.pop_back()) {
      copyUpTo(open.back()->end);
      result += open.back()->suffix;
    }
    copyUpTo(offset);
  };

  for (const auto &[edit, shared] : edits) {
    if (edit.end > source.size())
      return makeError(edit.file + " has changed since it was scanned");
    closeUpTo(edit.begin);
    if (!open.empty() && (edit.end > open.back()->end || open.back()->dropsText))
      return makeError("two edits of " + edit.file + " overlap at byte " + llvm::Twine(edit.begin));
    result += edit.prefix;
    open.push_back(&edit);
  }
  closeUpTo(source.size());
  return result;
}

} // namespace guimut

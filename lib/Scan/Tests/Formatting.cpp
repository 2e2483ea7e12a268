#include "Scan/Tests/Formatting.h"

#include "clang/Format/Format.h"

namespace guimut {

std::vector<std::string> formatSpans(const fs::path &file, llvm::StringRef text,
                                     llvm::ArrayRef<std::pair<unsigned, unsigned>> spans) {
  namespace format = clang::format;
  namespace tooling = clang::tooling;
  std::vector<tooling::Range> ranges;
  for (const auto &[begin, end] : spans) {
    // A range that touches a line break would take the line beyond it along.
    const llvm::StringRef code = text.slice(begin, end).trim();
    ranges.emplace_back(code.data() - text.data(), code.size());
  }
  // The style may be for a later clang-format, with options that this one lacks.
  const std::optional<format::FormatStyle> style = llvm::expectedToOptional(
      format::getStyle("file", file.native(), "none", text, nullptr, /*AllowUnknownOptions=*/true,
                       [](const llvm::SMDiagnostic &, void *) {}));
  const tooling::Replacements changes =
      style ? format::reformat(*style, text, ranges, file.native()) : tooling::Replacements();

  std::vector<std::string> formatted;
  for (const auto &[begin, end] : spans) {
    std::string &span = formatted.emplace_back(text.slice(begin, end));
    for (const tooling::Replacement &change : llvm::reverse(changes))
      if (change.getOffset() >= begin && change.getOffset() + change.getLength() < end)
        span.replace(change.getOffset() - begin, change.getLength(), change.getReplacementText());
  }
  return formatted;
}

} // namespace guimut

#include "Emit/Emit.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace guimut {
namespace {

constexpr size_t contextLines = 3;

struct DiffLine {
  char sign;
  llvm::StringRef text;
};

std::vector<llvm::StringRef> linesWithEnds(llvm::StringRef text) {
  std::vector<llvm::StringRef> lines;
  while (!text.empty()) {
    lines.push_back(text.take_front(std::min(text.find('\n'), text.size() - 1) + 1));
    text = text.drop_front(lines.back().size());
  }
  return lines;
}

/// Edits keep every line break, so the lines pair up in order, but for each added include and the
/// `#line` after it.
std::vector<DiffLine> alignLines(llvm::StringRef original, llvm::StringRef changed) {
  const std::vector<llvm::StringRef> before = linesWithEnds(original);
  const std::vector<llvm::StringRef> after = linesWithEnds(changed);
  std::vector<DiffLine> lines;
  size_t old = 0;
  for (size_t now = 0; now < after.size(); ++now) {
    if (old == before.size()) {
      lines.push_back({'+', after[now]});
    } else if (before[old] == after[now]) {
      lines.push_back({' ', before[old++]});
    } else if (after[now].contains(runtimeFolderName) && now + 1 < after.size() &&
               after[now + 1].starts_with("#line ")) {
      lines.push_back({'+', after[now]});
      lines.push_back({'+', after[++now]});
    } else {
      lines.push_back({'-', before[old++]});
      lines.push_back({'+', after[now]});
    }
  }
  return lines;
}

std::string formatHunks(llvm::ArrayRef<DiffLine> lines) {
  std::vector<bool> shown(lines.size());
  for (size_t at = 0; at < lines.size(); ++at)
    if (lines[at].sign != ' ')
      std::fill(shown.begin() + (at - std::min(at, contextLines)),
                shown.begin() + std::min(lines.size(), at + contextLines + 1), true);

  std::string text;
  size_t old = 0;
  size_t now = 0;
  for (size_t at = 0; at < lines.size();) {
    const size_t oldStart = old;
    const size_t newStart = now;
    const bool isHunk = shown[at];
    std::string body;
    for (; at < lines.size() && shown[at] == isHunk; ++at) {
      old += lines[at].sign != '+';
      now += lines[at].sign != '-';
      if (isHunk)
        body += lines[at].sign + lines[at].text.str() +
                (lines[at].text.ends_with("\n") ? "" : "\n\\ No newline at end of file\n");
    }
    if (isHunk)
      text += llvm::formatv("@@ -{0},{1} +{2},{3} @@\n{4}", oldStart + (old > oldStart),
                            old - oldStart, newStart + 1, now - newStart, body);
  }
  return text;
}

/// Both git and patch read a name in the form of a C string.
std::string patchName(const std::string &name) {
  if (name.find_first_of(" \t\"\\") == std::string::npos)
    return name;
  std::string quoted;
  llvm::raw_string_ostream(quoted).write_escaped(name);
  return '"' + quoted + '"';
}

} // namespace

llvm::Expected<std::string> formatPatch(const fs::path &root, const Overlay &overlay) {
  // The user's own files come first, since they are what a reader looks for. There is no
  // "diff --git" line, with which git would take the paths from the top of the repository.
  std::string changed;
  std::string added;
  for (const auto &[file, bytes] : overlay) {
    const bool exists = fs::exists(root / file);
    std::string original;
    if (exists)
      if (llvm::Error failure = readFile(root / file).moveInto(original))
        return failure;
    if (original != bytes)
      (exists ? changed : added) += "--- " + (exists ? patchName("a/" + file) : "/dev/null") +
                                    "\n+++ " + patchName("b/" + file) + "\n" +
                                    formatHunks(alignLines(original, bytes));
  }
  return changed + added;
}

llvm::Expected<std::string> formatPatch(const fs::path &root, const Mutant &mutant) {
  llvm::Expected<Overlay> overlay = emitMutant(root, mutant);
  if (!overlay)
    return overlay.takeError();
  return formatPatch(root, *overlay);
}

} // namespace guimut

#include "Emit/Emit.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace guimut {
namespace {

constexpr size_t contextLines = 3;

/// One line that is added or removed, or any number of lines that stay.
struct DiffPiece {
  char sign;
  llvm::StringRef text;
};

llvm::StringRef takeLines(llvm::StringRef &text, size_t count) {
  size_t end = 0;
  for (; count > 0 && end < text.size(); --count)
    end = std::min(text.find('\n', end), text.size() - 1) + 1;
  const llvm::StringRef taken = text.take_front(end);
  text = text.drop_front(end);
  return taken;
}

llvm::StringRef lastLines(llvm::StringRef text, size_t count) {
  size_t begin = text.size();
  for (; count > 0 && begin > 0; --count)
    begin = text.rfind('\n', begin - 1) + 1;
  return text.drop_front(begin);
}

/// The size of the whole lines with which both begin.
size_t sharedSize(llvm::StringRef one, llvm::StringRef other) {
  const size_t same = std::ranges::mismatch(one, other).in1 - one.begin();
  return same == one.size() && same == other.size() ? same : one.rfind('\n', same) + 1;
}

/// Edits keep every line break, so the lines pair up in order, but for each added include and the
/// `#line` after it.
std::vector<DiffPiece> alignLines(llvm::StringRef before, llvm::StringRef after) {
  std::vector<DiffPiece> pieces;
  while (!after.empty()) {
    if (const size_t shared = sharedSize(before, after)) {
      pieces.push_back({' ', before.take_front(shared)});
      before = before.drop_front(shared);
      after = after.drop_front(shared);
      continue;
    }
    const llvm::StringRef line = takeLines(after, 1);
    if (line.contains(runtimeFolderName) && after.starts_with("#line ")) {
      pieces.push_back({'+', line});
      pieces.push_back({'+', takeLines(after, 1)});
      continue;
    }
    if (!before.empty())
      pieces.push_back({'-', takeLines(before, 1)});
    pieces.push_back({'+', line});
  }
  return pieces;
}

struct Hunk {
  size_t oldStart = 0, newStart = 0, oldCount = 0, newCount = 0;
  std::string body = {};

  void add(char sign, llvm::StringRef lines) {
    while (!lines.empty()) {
      oldCount += sign != '+';
      newCount += sign != '-';
      body += sign;
      body += takeLines(lines, 1);
      if (body.back() != '\n')
        body += "\n\\ No newline at end of file\n";
    }
  }

  std::string format() const {
    return body.empty() ? ""
                        : llvm::formatv("@@ -{0},{1} +{2},{3} @@\n{4}", oldStart + (oldCount > 0),
                                        oldCount, newStart + 1, newCount, body)
                              .str();
  }
};

std::string formatHunks(llvm::ArrayRef<DiffPiece> pieces) {
  std::string text;
  Hunk hunk;
  for (const DiffPiece &piece : pieces) {
    llvm::StringRef lines = piece.text;
    if (piece.sign == ' ') {
      if (&piece != &pieces.front())
        hunk.add(' ', takeLines(lines, contextLines));
      if (&piece == &pieces.back())
        break;
      const llvm::StringRef context = lastLines(lines, contextLines);
      if (const size_t left = lines.drop_back(context.size()).count('\n')) {
        text += hunk.format();
        hunk = {hunk.oldStart + hunk.oldCount + left, hunk.newStart + hunk.newCount + left};
      }
      lines = context;
    }
    hunk.add(piece.sign, lines);
  }
  return text + hunk.format();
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

std::string formatInsertions(const std::string &file, llvm::StringRef original,
                             llvm::ArrayRef<InsertedLines> insertions) {
  std::vector<DiffPiece> pieces;
  unsigned copied = 0;
  for (const auto &[offset, text] : insertions) {
    if (offset > copied)
      pieces.push_back({' ', original.slice(std::exchange(copied, offset), offset)});
    pieces.push_back({'+', text});
  }
  if (copied < original.size())
    pieces.push_back({' ', original.substr(copied)});
  return "--- " + patchName("a/" + file) + "\n+++ " + patchName("b/" + file) + "\n" +
         formatHunks(pieces);
}

llvm::Expected<std::string> formatPatch(const fs::path &root, const Mutant &mutant) {
  llvm::Expected<Overlay> overlay = emitMutant(root, mutant);
  if (!overlay)
    return overlay.takeError();
  return formatPatch(root, *overlay);
}

} // namespace guimut

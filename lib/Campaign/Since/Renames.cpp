#include "Campaign/Since/Renames.h"

#include "Campaign/Since/FileSides.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut {

Renames::Renames(llvm::ArrayRef<ChangedFile> changes) {
  for (const ChangedFile &change : changes)
    if (change.path != change.oldPath && isCode(change.path) && isCode(change.oldPath))
      stems[fs::path(change.path).stem()] = fs::path(change.oldPath).stem();
}

std::string Renames::neutral(llvm::StringRef word) const {
  const fs::path file = word.str();
  const std::string stem = file.stem();
  if (file.has_extension())
    for (const auto &[now, old] : stems)
      for (const std::string &name : {now, old})
        if (stem == name || stem.ends_with("_" + name))
          return stem.substr(0, stem.size() - name.size()) + old +
                 (kindOfFile(word) == FileKind::Source   ? ".cpp"
                  : kindOfFile(word) == FileKind::Header ? ".h"
                                                         : file.extension().native());
  return word.str();
}

std::string Renames::neutral(llvm::ArrayRef<TextToken> tokens) const {
  std::string text;
  while (!tokens.empty()) {
    const TextToken first = tokens.front();
    tokens = tokens.drop_front();
    text.append(first.text).append(" ");
    if (!first.isInDirective || first.text != "include")
      continue;
    std::string name;
    for (; !tokens.empty() && tokens.front().line == first.line; tokens = tokens.drop_front())
      name += tokens.front().text;
    text += neutral(llvm::StringRef(name).trim("\"<>")) + " ";
  }
  return text;
}

std::vector<llvm::StringRef> wordsOfBuildFile(llvm::StringRef text) {
  llvm::SmallVector<llvm::StringRef> words;
  for (const llvm::StringRef line : llvm::split(text, '\n')) {
    size_t end = 0;
    for (char quote = 0; end < line.size() && (quote || line[end] != '#'); ++end)
      if (line[end] == quote || (!quote && (line[end] == '"' || line[end] == '\'')))
        quote = quote ? '\0' : line[end];
    // CMake's comment of several lines has these at its two ends.
    if (const llvm::StringRef comment = line.drop_front(end);
        comment.starts_with("#[") || comment.contains("]]") || comment.contains("=]"))
      words.push_back(comment.rtrim());
    llvm::SplitString(line.take_front(end), words, " \t\r()[],'\"\\");
  }
  return {words.begin(), words.end()};
}

} // namespace guimut

#include "Report/Sources.h"

#include "Support/Text.h"

namespace guimut {

const Sources::File &Sources::load(const std::string &file) {
  const auto [entry, isNew] = files.try_emplace(file);
  File &loaded = entry->second;
  if (isNew) {
    loaded.bytes = readFileOrEmpty(records.sources / file);
    for (size_t at = 0; (at = loaded.bytes.find('\n', at)) != std::string::npos;)
      loaded.lineStarts.push_back(++at);
  }
  return loaded;
}

static std::string asEditorsReadIt(llvm::StringRef bytes) {
  bytes.consume_front("\xef\xbb\xbf");
  return validUtf8(bytes);
}

std::string Sources::text(const std::string &file) { return asEditorsReadIt(load(file).bytes); }

Location Sources::inUtf16(Location location) {
  const File &file = load(location.file);
  auto convert = [&](unsigned &line, unsigned &column) {
    line = std::max(line, 1U);
    column = std::max(column, 1U);
    if (line > file.lineStarts.size() || file.bytes.empty())
      return;
    unsigned units = 1;
    for (const unsigned char byte :
         asEditorsReadIt(llvm::StringRef(file.bytes).substr(file.lineStarts[line - 1], column - 1)))
      units += byte >= 0xf0 ? 2 : (byte & 0xc0) != 0x80;
    column = units;
  };
  if (std::pair(location.endLine, location.endColumn) <= std::pair(location.line, location.column))
    std::tie(location.endLine, location.endColumn) = std::pair(location.line, location.column + 1);
  convert(location.line, location.column);
  convert(location.endLine, location.endColumn);
  return location;
}

std::string Sources::repositoryPath(const std::string &file) {
  if (!folderInRepository) {
    std::error_code unreadable;
    fs::path top = records.root;
    while (top.has_relative_path() && !fs::exists(top / ".git", unreadable))
      top = top.parent_path();
    folderInRepository = top.has_relative_path() ? records.root.lexically_relative(top) : ".";
  }
  return (*folderInRepository / file).lexically_normal();
}

} // namespace guimut

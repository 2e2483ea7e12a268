#include "Scan/ProjectFiles.h"

#include "Scan/Markup.h"
#include "Scan/ScriptScanner.h"
#include "Scan/ToolkitScanner.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace guimut {

namespace path = llvm::sys::path;

FileKind kindOfFile(llvm::StringRef file) {
  const llvm::StringRef extension = path::extension(file);
  const std::string lower = extension.lower();
  if (extension == ".C" || llvm::is_contained({".cpp", ".cc", ".cxx", ".c++"}, lower))
    return FileKind::Source;
  if (llvm::is_contained({".h", ".hpp", ".hh", ".hxx", ".inl", ".ipp", ".tpp", ".inc"}, lower))
    return FileKind::Header;
  if (scriptScannerOf(file))
    return FileKind::Script;
  return markupFormatOf(file) ? FileKind::Markup : FileKind::Other;
}

static size_t sharedFolders(const fs::path &a, const fs::path &b) {
  return std::distance(a.begin(), std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first);
}

void sortNearestFirst(std::vector<std::string> &files, llvm::StringRef from) {
  std::ranges::sort(files, {}, [&](const std::string &file) {
    return std::tuple(~sharedFolders(file, from.str()), llvm::count(file, '/'), file);
  });
}

ProjectFiles::ProjectFiles(const ScanRequest &request)
    : rootFolder(request.root), copy(request.databaseSources ? *request.databaseSources / "" : "") {
  for (const std::string &file : request.files) {
    if (kindOfFile(file) != FileKind::Other) {
      const fs::path real = realPath(rootFolder / file);
      const bool isSecondName = isWithin(real, rootFolder) && real != rootFolder / file;
      if (isSecondName || !byRealPath.try_emplace(real.native(), file).second)
        continue;
      if (!copy.empty())
        byRealPath.try_emplace(copy + file, file);
    }
    files.push_back(file);
    byName[path::filename(file)].push_back(file);
  }
}

std::optional<std::string> ProjectFiles::nameOf(const fs::path &path) const {
  const auto found = byRealPath.find(realPath(path).native());
  return found == byRealPath.end() ? std::nullopt : std::optional(found->second);
}

std::string ProjectFiles::originalOf(const std::string &path) const {
  const std::optional<std::string> name = isInCopy(path) ? nameOf(path) : std::nullopt;
  return name ? (rootFolder / *name).string() : path;
}

std::string ProjectFiles::withOwnPaths(std::string text) const {
  const std::string root = rootFolder / "";
  for (size_t at = 0; !copy.empty() && (at = text.find(copy, at)) != std::string::npos;
       at += root.size())
    text.replace(at, copy.size(), root);
  return text;
}

std::vector<std::string> ProjectFiles::endingIn(llvm::StringRef ending,
                                                llvm::StringRef from) const {
  while (ending.consume_front("../") || ending.consume_front("./"))
    continue;
  std::vector<std::string> matches = byName.lookup(path::filename(ending));
  std::erase_if(matches, [&](const std::string &file) {
    return !("/" + file).ends_with("/" + ending.str());
  });
  sortNearestFirst(matches, from);
  return matches;
}

static std::vector<IncludeLine> includesOfCode(llvm::StringRef text) {
  std::vector<IncludeLine> found;
  text.consume_front("\xEF\xBB\xBF");
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    line = line.ltrim();
    if (!line.consume_front("#"))
      continue;
    line = line.ltrim();
    if (!line.consume_front("include"))
      continue;
    line = line.ltrim();
    if (line.starts_with("<") || line.starts_with("\""))
      found.push_back({line.slice(1, line.find_first_of(">\"", 1)).str(), line[0] == '<'});
  }
  return found;
}

const std::vector<IncludeLine> &ProjectFiles::includeLines(const std::string &file) {
  auto [entry, isNew] = includes.try_emplace(file);
  if (!isNew)
    return entry->second;
  // The parse reports a file that cannot be read, if it needs that file.
  if (const ScriptScanner *scanner = scriptScannerOf(file))
    entry->second = scanner->importsOf(readFileOrEmpty(rootFolder / file));
  else if (const MarkupFormat *format = markupFormatOf(file); !format)
    entry->second = includesOfCode(readFileOrEmpty(rootFolder / file));
  else if (format->includesOf)
    if (const auto markup = expectedToStdOptional(Markup::read(rootFolder, file)))
      entry->second = format->includesOf(**markup);
  return entry->second;
}

std::set<std::string> ProjectFiles::reachedFrom(const std::string &file) {
  std::set<std::string> reached = {file};
  std::vector<std::string> waiting = {file};
  while (!waiting.empty()) {
    const std::string includer = std::move(waiting.back());
    waiting.pop_back();
    for (const IncludeLine &line : includeLines(includer)) {
      const std::string form = markupOfHeader(line.name);
      std::vector<std::string> matches = endingIn(form.empty() ? line.name : form, includer);
      // Unity files name their sources by absolute paths.
      if (line.name.starts_with("/"))
        if (std::optional<std::string> name = nameOf(line.name))
          matches = {*name};
      if (!matches.empty() && reached.insert(matches.front()).second)
        waiting.push_back(matches.front());
    }
  }
  return reached;
}

} // namespace guimut

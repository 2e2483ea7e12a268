#pragma once

#include "Scan/CompileDatabase.h"
#include "Scan/ParseResult.h"

#include "llvm/ADT/StringMap.h"

#include <map>
#include <mutex>

namespace guimut {

/// Keeps each parse's result for as long as its command, the files that it read, the project's
/// files of the same names and guimut itself stay the same. A cache that fails only costs time.
class ParseCache {
public:
  ParseCache(const ScanRequest &request, const std::set<std::string> &selected);

  std::optional<ParseResult> load(const ParseCommand &command);
  void store(const ParseCommand &command, const ParseResult &result);

private:
  fs::path entryOf(const ParseCommand &command) const;
  std::string fingerprintOf(const ParseCommand &command, const std::set<std::string> &inputs);

  std::string digestOfInput(const std::string &path) const;

  std::optional<fs::path> folder;
  fs::path root;
  std::string context;
  /// Lists of the project's code and markup, that tell which of it is selected: all, by its name,
  /// and by the name of the header with which a program may load it.
  std::string allFiles;
  llvm::StringMap<std::string> filesByName, loadable;
  std::mutex mutex;
  std::map<std::string, std::string> digests;
};

} // namespace guimut

#pragma once

#include "Scan/CompileDatabase.h"
#include "Scan/ParseResult.h"

#include <map>
#include <mutex>

namespace guimut {

/// Keeps each parse's result for as long as its command, the files that it read, the project's
/// list of files and guimut itself stay the same. A cache that fails only costs time.
class ParseCache {
public:
  ParseCache(const ScanRequest &request, const std::set<std::string> &selected);

  std::optional<ParseResult> load(const ParseCommand &command);
  void store(const ParseCommand &command, const ParseResult &result);

private:
  fs::path entryOf(const ParseCommand &command) const;
  std::string fingerprintOf(const ParseCommand &command, const std::set<std::string> &inputs);

  std::optional<fs::path> folder;
  std::string context;
  std::mutex mutex;
  std::map<std::string, std::string> digests;
};

} // namespace guimut

#pragma once

#include "Platform/FileStatus.h"

#include <map>

namespace guimut {

/// Tells which files a driven program has written. They are named as in a test: from its working
/// folder, or from "~/" for its home.
class WrittenFiles {
public:
  WrittenFiles(fs::path work, fs::path home) : work(std::move(work)), home(std::move(home)) {}

  /// Those of the names that were written or made since the last call.
  std::vector<std::string> among(llvm::ArrayRef<std::string> names);
  /// The same for all documents and settings. Logs, locks, caches and the toolkits' own files are
  /// left out.
  std::vector<std::string> all();

private:
  fs::path work, home;
  /// When each was last changed, and its size then.
  std::map<std::string, std::pair<int64_t, int64_t>> known;
};

} // namespace guimut

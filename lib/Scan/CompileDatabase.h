#pragma once

#include "Scan/Scan.h"

#include "llvm/ADT/ArrayRef.h"

namespace guimut {

/// How to parse one file.
struct ParseCommand {
  fs::path file;
  fs::path folder;
  /// Only those that decide what the source means.
  std::vector<std::string> flags;
  /// A header that no source includes need not parse alone.
  bool mayFail = false;
};

/// The C++ commands of the request's database, one per file.
llvm::Expected<std::vector<ParseCommand>> readCompileDatabase(const ScanRequest &request);

/// Keeps the flags that decide what the source means. The rest, often known to GCC alone, only
/// steer warnings and output. Relative paths are taken from `folder`.
std::vector<std::string> parsingFlags(llvm::ArrayRef<std::string> words, const fs::path &folder);

/// The folders that the flags search for headers.
std::vector<fs::path> includeFolders(llvm::ArrayRef<std::string> flags);

} // namespace guimut

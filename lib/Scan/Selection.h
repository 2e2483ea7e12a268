#pragma once

#include "Scan/ProjectFiles.h"

namespace guimut {

struct Selection {
  /// The sources, headers, forms and resources whose sites are wanted.
  std::set<std::string> files;
  std::vector<std::string> notes;
};

llvm::Expected<Selection> selectFiles(const ScanRequest &request, ProjectFiles &project);

/// As in .gitignore: `*` stays within a name, `**` spans folders, a pattern with no slash matches
/// at any depth, and matching a folder matches all that it holds.
llvm::Expected<bool> matchesGlob(llvm::StringRef pattern, llvm::StringRef file);

} // namespace guimut

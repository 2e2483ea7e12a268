#pragma once

#include "Scan/ProjectFiles.h"

namespace guimut {

struct Selection {
  /// The sources, headers, forms and resources whose sites are wanted.
  std::set<std::string> files;
  std::vector<std::string> notes;
};

/// Leaves out tests, vendored and generated files, and what the request excludes. Its patterns are
/// as in .gitignore: `*` stays within a name, `**` spans folders, a pattern with no slash matches
/// at any depth, and matching a folder matches all that it holds.
llvm::Expected<Selection> selectFiles(const ScanRequest &request, ProjectFiles &project);

/// Whether one of the folders on its path has a name such as `tests`.
bool isInTestFolder(const fs::path &file);
/// The same for a name such as `3rdparty`.
bool isVendored(const fs::path &file);
/// Whether it includes a header of a test framework.
bool usesTestLibrary(const std::string &file, ProjectFiles &project);

} // namespace guimut

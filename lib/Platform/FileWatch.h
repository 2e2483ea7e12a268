#pragma once

#include "Platform/Descriptor.h"
#include "Support/Files.h"

#include <map>
#include <set>

namespace guimut {

/// Paths relative to the watched folder. A new folder stands for all that is in it.
struct FileUse {
  std::set<std::string> opened;
  std::set<std::string> written;

  bool wrote(const fs::path &path) const {
    return written.contains(path) || (path.has_parent_path() && wrote(path.parent_path()));
  }
};

/// Sees which files in a folder any process opens or writes. That tells exactly which changes make
/// a test's results stale, and whether two copies of it would get in each other's way.
class FileWatch {
public:
  explicit FileWatch(fs::path folder);

  /// What happened since the last call. If the kernel lost track, everything counts as opened.
  FileUse take();

private:
  std::vector<fs::path> watchTree(const fs::path &folder);

  fs::path top;
  Descriptor events;
  std::map<int, fs::path> folders;
  std::set<std::string> paths;
  bool blind = false;
};

} // namespace guimut

#pragma once

#include "Process/Descriptor.h"
#include "Support/Files.h"

#include <map>
#include <set>

namespace guimut {

/// Paths relative to the watched folder. A new folder stands for all that is in it.
struct FileUse {
  std::set<std::string> opened;
  std::set<std::string> written;
};

/// Sees which files in a folder any process opens or writes. That tells exactly which changes make
/// a test's results stale, and whether two copies of it would get in each other's way.
class FileWatch {
public:
  explicit FileWatch(const fs::path &top);

  /// What happened since the last call. If the kernel lost track, everything counts as opened.
  FileUse take();

  /// Whether the path was there when the watch began.
  bool existed(const std::string &path) const { return paths.contains(path); }

private:
  Descriptor events;
  std::map<int, fs::path> folders;
  std::set<std::string> paths;
  bool blind = false;
};

} // namespace guimut

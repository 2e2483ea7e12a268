// What CMake leaves in a build folder about how it was configured.
#pragma once

#include "Support/Files.h"

#include <map>

namespace guimut {

class CMakeCache {
public:
  struct Entry {
    std::string type;
    std::string value;
  };

  /// Has no entries if the folder is no build of CMake's.
  explicit CMakeCache(fs::path build);

  const std::map<std::string, Entry> &entries() const { return all; }
  /// Empty if there is no such entry.
  std::string operator[](const std::string &name) const;

  /// Whether its programs are for another processor or operating system.
  bool isCross() const;
  /// Of a generator that has several: the one that was built last, or else the default.
  std::string configuration() const;
  /// The sources that FetchContent has downloaded, by the name of the entry that overrides each.
  std::map<std::string, fs::path> fetchedSources() const;

private:
  fs::path build;
  std::map<std::string, Entry> all;
};

} // namespace guimut

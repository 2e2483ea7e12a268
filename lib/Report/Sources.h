#pragma once

#include "Model/Site.h"
#include "Report/Records.h"

#include <map>

namespace guimut {

/// The campaign's source files as JavaScript and most editors see them.
class Sources {
public:
  explicit Sources(const Records &records) : records(records) {}

  /// Valid UTF-8 with no byte order mark. Empty if the file is gone.
  std::string text(const std::string &file);
  /// The location with its columns in UTF-16 units of `text`, where Clang counts bytes.
  Location inUtf16(Location location);
  /// The path from the top of the git repository that holds the project, if one does.
  std::string repositoryPath(const std::string &file);

private:
  struct File {
    std::string bytes;
    std::vector<size_t> lineStarts = {0};
  };
  const File &load(const std::string &file);

  const Records &records;
  std::map<std::string, File> files;
  std::optional<fs::path> folderInRepository;
};

} // namespace guimut

#pragma once

#include <set>
#include <string>
#include <vector>

namespace guimut {

/// Where a scan has looked, and for what. Only there does the lack of a mutant mean that it is
/// gone.
struct ScanExtent {
  std::set<std::string> acronyms;
  /// The files and folders that were asked for, and the files in them that were not left out.
  std::vector<std::string> paths;
  std::set<std::string> files;
};

} // namespace guimut

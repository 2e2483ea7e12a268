#include "Suite/Runners/CTestFolders.h"

#include "Platform/FileStatus.h"
#include "Workspace/BuildSystems/CMakeCache.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <map>
#include <set>

namespace guimut {

/// The text of each CTestTestfile.cmake, by its folder.
static std::map<fs::path, std::string> readCTestFiles(const fs::path &top) {
  std::map<fs::path, std::string> files;
  walkTree(top, [&](const std::string &relative, const FileStatus &) {
    const fs::path path = top / relative;
    if (path.filename() == "CTestTestfile.cmake")
      files[realPath(path.parent_path())] = readFileOrEmpty(path);
    return path.filename() != "CMakeFiles" && path.filename() != ".git";
  });
  return files;
}

std::vector<std::vector<fs::path>> findCTestFolders(const fs::path &top) {
  const std::map<fs::path, std::string> files = readCTestFiles(top);
  std::set<fs::path> entered;
  for (const auto &[folder, text] : files)
    for (llvm::StringRef line : llvm::split(text, '\n'))
      if (line.consume_front("subdirs("))
        entered.insert(realPath(folder / line.rsplit(')').first.trim('"').str()));
  std::map<unsigned, std::vector<fs::path>> byDepth;
  for (const fs::path &folder : llvm::make_first_range(files)) {
    fs::path above = realPath(top);
    const fs::path relative = folder.lexically_relative(above);
    if (entered.contains(folder) || llvm::is_contained(relative, "_deps"))
      continue;
    unsigned builds = 0;
    for (const fs::path &name : relative)
      builds += name != "." && fs::exists((above /= name) / "CMakeCache.txt");
    byDepth[builds].push_back(folder);
  }
  const auto groups = llvm::make_second_range(byDepth);
  return {groups.begin(), groups.end()};
}

std::vector<std::string> configurationsOf(fs::path folder, const fs::path &top) {
  while (!fs::exists(folder / "CMakeCache.txt") && folder != top && folder.has_relative_path())
    folder = folder.parent_path();
  const CMakeCache cache(folder);
  // A project may set the list although its generator has only one.
  if (!llvm::StringRef(cache["CMAKE_GENERATOR"]).contains("Multi-Config"))
    return {cache["CMAKE_BUILD_TYPE"]};
  const std::string types = cache["CMAKE_CONFIGURATION_TYPES"];
  std::vector<std::string> names;
  for (const llvm::StringRef name : llvm::split(types, ';'))
    names.push_back(name.str());
  return names;
}

bool discoversTests(const fs::path &top) {
  return llvm::any_of(readCTestFiles(top), [](const auto &file) {
    return llvm::StringRef(file.second).contains("\ninclude(");
  });
}

} // namespace guimut

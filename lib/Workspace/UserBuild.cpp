#include "Workspace/UserBuild.h"

#include "Support/OutputFolder.h"
#include "Workspace/BuildSystems/BuildSystem.h"

#include "llvm/ADT/STLExtras.h"

#include <set>

namespace guimut {

std::vector<fs::path> likelyBuildFolders(const fs::path &root) {
  std::error_code absent;
  std::vector<fs::path> folders = {root};
  for (const fs::path &parent : {root, root / "build", root / "out/build"})
    for (const fs::directory_entry &entry : fs::directory_iterator(parent, absent))
      if (entry.is_directory(absent) && !isOutputFolder(entry))
        folders.push_back(entry);
  llvm::sort(folders);
  std::vector<fs::path> outside;
  for (const fs::path &folder : fs::directory_iterator(root.parent_path(), absent))
    if (llvm::StringRef(folder.filename().native()).contains_insensitive("build"))
      outside.push_back(folder);
  for (const BuildSystem *system : buildSystems())
    llvm::append_range(outside, system->namedBuildFolders(root));
  for (const fs::path &folder : outside)
    if (const std::optional<ConfiguredBuild> build = examineBuild(folder);
        build && realPath(build->sources) == root)
      folders.push_back(folder);
  return folders;
}

std::optional<fs::path> findUserBuild(const fs::path &root) {
  std::optional<fs::path> best;
  std::tuple<bool, bool, ptrdiff_t, bool, fs::file_time_type> bestRank;
  for (const fs::path &folder : likelyBuildFolders(root)) {
    std::error_code absent;
    const std::optional<ConfiguredBuild> build = examineBuild(folder);
    const bool hasDatabase = fs::exists(folder / compileDatabaseName, absent);
    if (!build && !hasDatabase)
      continue;
    const fs::path sources = build ? realPath(build->sources) : root;
    const ptrdiff_t depth = isWithin(sources, root) ? llvm::count(sources.native(), '/')
                                                    : llvm::count(root.native(), '/');
    // An example or a library that was built by itself is no build of the project.
    if (build && sources != root && isWithin(sources, root) && !hasDatabase &&
        build->system != &cmakeSystem() &&
        llvm::any_of(buildSystems(), [&](auto *system) { return system->hasProject(root); }))
      continue;
    // A database in the root is often a copy of that of a build, which says more.
    const decltype(bestRank) rank = {
        !build || !build->isCross, build || folder != root, -depth,
        hasDatabase || build->system->compileDatabase(folder),
        fs::last_write_time(hasDatabase ? folder / compileDatabaseName : build->record, absent)};
    if (!best || rank > bestRank) {
      best = folder;
      bestRank = rank;
    }
  }
  return best;
}

void removeBuildProducts(const fs::path &root, std::vector<std::string> &files) {
  std::set<std::string> products = {compileDatabaseName};
  for (const std::string &file : files)
    for (const BuildSystem *system : buildSystems())
      for (const fs::path &product : system->productsRecordedIn(root / file))
        products.insert(product.lexically_relative(root));
  std::erase_if(files, [&](llvm::StringRef file) {
    for (; !products.contains(file.str()); file = file.rsplit('/').first)
      if (!file.contains('/'))
        return false;
    return true;
  });
}

} // namespace guimut

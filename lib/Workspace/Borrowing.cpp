#include "Workspace/Borrowing.h"

#include "Support/Installation.h"
#include "Support/OutputFolder.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/BinaryFormat/Magic.h"

namespace guimut {
namespace {

/// The path that the test would have used in the user's project.
fs::path originalOf(const fs::path &path, const Workspace &workspace) {
  const BuildRecipe &recipe = workspace.recipe();
  for (const PathRule &build :
       rulesFor(recipe.userBuilds, relay::Action::Move, workspace.sources().native()))
    if (isWithin(path, build.to))
      return build.from / path.lexically_relative(build.to);
  return (fs::path(recipe.top).parent_path() / path.lexically_relative(workspace.folder()))
      .lexically_normal();
}

bool isOwnProgram(const fs::path &original, const BuildRecipe &recipe) {
  llvm::file_magic type;
  return (isWithin(original, recipe.root) ||
          llvm::any_of(recipe.userBuilds,
                       [&](const auto &build) { return isWithin(original, build.first); })) &&
         !llvm::identify_magic(original.native(), type) &&
         (type == llvm::file_magic::elf_executable || type == llvm::file_magic::elf_shared_object);
}

/// A listing cannot be lent in part.
void findUnlisted(const fs::path &folder, const fs::path &original, const BuildRecipe &recipe,
                  MissingPaths &missingPaths) {
  std::error_code absent;
  if (original == recipe.root || !isWithin(original, recipe.root) ||
      llvm::any_of(recipe.userBuilds, [&](auto &build) { return isWithin(original, build.first); }))
    return;
  for (const fs::path &entry : fs::directory_iterator(original, absent))
    if (!fs::exists(fs::symlink_status(folder / entry.filename(), absent)) &&
        !isOutputFolder(entry))
      missingPaths.lacking.insert(entry);
}

} // namespace

MissingPaths findMissingPaths(const Uses &uses, const OutputLayout &layout,
                              const Workspace &workspace) {
  Environment unused;
  const SandboxOptions sandbox = workspace.confine(unused);
  auto isHidden = [&](const fs::path &path) {
    return !temporaryEntryOf(path).empty() && !layout.isTemporary(path.native()) &&
           !isWithin(path, "/tmp/.X11-unix") && !isWithin(path, programFolder().parent_path()) &&
           !llvm::is_contained(sandbox.visible, temporaryEntryOf(path)) &&
           llvm::none_of(sandbox.permissions.write, [&](const fs::path &open) {
             return isWithin(path, open) || isWithin(open, path);
           });
  };
  MissingPaths missingPaths;
  for (const std::set<std::string> *paths : {&uses.read, &uses.looked})
    for (const std::string &path : *paths) {
      std::error_code absent;
      if (uses.wroteWithin(path) || (path + "/").find("/.git/") != std::string::npos ||
          isBookkeeping(path) || isWithin(path, layout.campaign()))
        continue;
      if (!isWithin(path, layout.output)) {
        if (isHidden(path) && fs::exists(path, absent))
          missingPaths.borrowable.insert(path);
        continue;
      }
      const fs::path original = originalOf(path, workspace);
      if (!fs::exists(original, absent) || isWithin(original, layout.output))
        continue;
      if (fs::exists(path, absent)) {
        if (paths == &uses.read)
          findUnlisted(path, original, workspace.recipe(), missingPaths);
      } else if (isOwnProgram(original, workspace.recipe())) {
        missingPaths.lacking.insert(original);
      } else {
        // A folder that is missing is lent whole, which saves a run for each of its files.
        fs::path missing = path;
        while (!fs::exists(missing.parent_path(), absent) &&
               !uses.wroteWithin(missing.parent_path()))
          missing = missing.parent_path();
        missingPaths.borrowable.insert(missing);
      }
    }
  return missingPaths;
}

void lend(const std::set<std::string> &borrowed, const OutputLayout &layout,
          const Workspace &workspace, SandboxOptions &options) {
  for (const std::string &path : borrowed) {
    const fs::path original =
        isWithin(path, layout.output) ? originalOf(path, workspace) : fs::path(path);
    options.visible.push_back(original);
    if (original != path)
      options.rules.push_back({relay::Action::Borrow, path, original});
  }
}

} // namespace guimut

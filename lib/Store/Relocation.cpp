#include "Store/Relocation.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

/// Whether the folder has most of the files that have sites. A few may have been renamed since.
static bool holdsProject(const fs::path &folder, const CampaignPlan &plan) {
  constexpr size_t mostTried = 20;
  std::set<std::string> files;
  for (const PlannedMutant &planned : plan.mutants)
    if (files.size() < mostTried)
      files.insert(planned.mutant.site->location.file);
  std::error_code absent;
  const size_t found = llvm::count_if(
      files, [&](const std::string &file) { return fs::exists(folder / file, absent); });
  return found > 0 && 2 * found >= files.size();
}

fs::path findProjectRoot(const CampaignPlan &plan, const fs::path &output,
                         const fs::path &outputWhenSaved) {
  const fs::path old = plan.root;
  if (isWithin(outputWhenSaved, old)) {
    fs::path around = output;
    for (fs::path way = outputWhenSaved; way != old && way.has_relative_path();
         way = way.parent_path())
      around = around.parent_path();
    if (output == outputWhenSaved || holdsProject(around, plan))
      return around;
  }
  std::error_code gone;
  const fs::path current = fs::current_path(gone);
  for (fs::path above = current; above.has_relative_path(); above = above.parent_path())
    if (holdsProject(above, plan))
      return above;
  // The project may be one folder of the repository that the command is given in.
  for (fs::path rest = old, tail; rest.has_relative_path(); rest = rest.parent_path()) {
    tail = tail.empty() ? rest.filename() : rest.filename() / tail;
    if (holdsProject(current / tail, plan))
      return current / tail;
  }
  return output == outputWhenSaved ? old : old.filename();
}

llvm::Error leaveOldPlace(const OutputLayout &layout, const fs::path &root) {
  std::optional<SavedCommands> last = recallCommands(layout);
  if (!last)
    return llvm::Error::success();
  const fs::path oldRoot = last->plan.recipe.root;
  if (last->output == layout.output && oldRoot == root)
    return llvm::Error::success();
  removeTree(layout.output / "scan-cache");
  if (last->output != layout.output) {
    // A build holds its path. The probes and the list of sites that break it do not.
    for (const fs::path &entry : fs::directory_iterator(layout.sharedWorkspace().parent_path()))
      if (!llvm::is_contained({layout.probeCache(), layout.compilerCache(), layout.leftOut()},
                              entry))
        removeTree(entry);
    return llvm::Error::success();
  }
  for (Test &test : last->plan.tests)
    test.inputs.move(oldRoot, root, layout.output);
  last->plan.recipe.root = root;
  return writeCommands(layout, last->plan);
}

} // namespace guimut

#include "Workspace/BuildSystems/BuildSystem.h"

namespace guimut {

std::optional<std::string> BuildSystem::compileDatabase(const fs::path &build) const {
  return expectedToOptional(readFile(build / compileDatabaseName));
}

llvm::ArrayRef<const BuildSystem *> buildSystems() {
  static const std::array all = {&cmakeSystem(), &mesonSystem(), &qmakeSystem()};
  return all;
}

const BuildSystem *buildSystemOf(const BuildRecipe &recipe) {
  for (const BuildSystem *system : buildSystems())
    if (recipe.system == system->name())
      return system;
  return nullptr;
}

std::optional<ConfiguredBuild> examineBuild(const fs::path &folder) {
  std::optional<ConfiguredBuild> latest;
  std::error_code gone;
  for (const BuildSystem *system : buildSystems())
    if (std::optional<ConfiguredBuild> build = system->examine(folder);
        build && (!latest || fs::last_write_time(build->record, gone) >
                                 fs::last_write_time(latest->record, gone)))
      latest = std::move(build);
  return latest;
}

} // namespace guimut

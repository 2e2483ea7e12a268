#include "Workspace/Places.h"

#include "Support/Installation.h"

namespace guimut {

Places::Places(const OutputLayout &layout, const Workspace &workspace)
    : root(workspace.recipe().root) {
  const BuildRecipe &recipe = workspace.recipe();
  auto name = [&](const fs::path &folder, const char *word) {
    rules.push_back({relay::Action::Move, folder, word});
  };
  // The copy's build lies where the user's does, and they may have none here.
  name(workspace.buildFolder(), "@copy");
  name(workspace.sources(), "@copy");
  name(layout.output, "@output");
  name(root, "@root");
  name(recipe.top, "@top");
  for (const auto &[folder, inCopy] : recipe.userBuilds)
    name(folder, "@build");
  name(libraryFolder(), "@libraries");
  name(programFolder() / "guimut", "@guimut");
  // A toolchain may stay in the last user's home, and must then keep its spelling.
  home = (fs::path(llvm::StringRef(getenv("HOME")).str()) / "").parent_path();
  name(home, "~");
  name("/root", "~");
  std::error_code absent;
  for (const fs::path &other : fs::directory_iterator("/home", absent))
    name(other, "~");
}

std::string Places::portable(llvm::StringRef text) const { return movePaths(text, rules); }

std::string Places::here(llvm::StringRef path) const {
  const auto [word, rest] = path.split('/');
  std::string first;
  for (const PathRule &rule : rules) {
    if (rule.to != word.str())
      continue;
    const fs::path place = rest.empty() ? rule.from : rule.from / rest.str();
    if (std::error_code absent; fs::exists(place, absent))
      return place;
    if (first.empty())
      first = place;
  }
  return path.starts_with("/") ? path.str() : first;
}

bool Places::leadsToPlace(const fs::path &path) const {
  return isWithin(root, path) || isWithin(home, path);
}

} // namespace guimut

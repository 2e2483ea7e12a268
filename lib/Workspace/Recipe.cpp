#include "Workspace/Recipe.h"

#include "Support/Error.h"
#include "Support/OutputLayout.h"
#include "Support/Text.h"
#include "Workspace/BuildSystems/BuildSystem.h"
#include "Workspace/Repository.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/Magic.h"

namespace guimut {
namespace {

std::string inWorkspace(const std::string &relative) {
  return relative == "." ? workspaceToken : workspaceToken + ("/" + relative);
}

bool isProgramOrLibrary(const fs::path &path) {
  llvm::file_magic type;
  return !llvm::identify_magic(path.native(), type) && type != llvm::file_magic::unknown;
}

std::vector<std::string> entriesOf(const std::map<std::string, std::string> &environment) {
  std::vector<std::string> entries;
  entries.reserve(environment.size());
  for (const auto &[name, value] : environment)
    entries.push_back(llvm::join_items("=", name, value));
  return entries;
}

llvm::Error adoptFolders(const ConfiguredBuild &build, BuildRecipe &recipe) {
  const fs::path root = recipe.root, sources = realPath(build.sources);
  if (isWithin(root, sources) && root != sources)
    return makeError("the build in " + build.folder.string() + " is of the whole of " +
                     build.sources.string() + ", but the project root is " + root.string() +
                     "; run guimut in " + build.sources.string());
  if (isWithin(sources, root))
    recipe.sourceFolder = sources.lexically_relative(root);
  recipe.userSources[build.sources] = inWorkspace(recipe.sourceFolder);
  recipe.origin = "the options of " + build.folder.string();
  if (build.recordedFolder == build.sources) {
    recipe.buildFolder = recipe.sourceFolder;
    return llvm::Error::success();
  }
  placeBuildLike(build.folder, recipe);
  recipe.userBuilds[build.recordedFolder] = inWorkspace(recipe.buildFolder);
  return llvm::Error::success();
}

const BuildSystem *buildSystemFor(const fs::path &folder) {
  const auto *found = llvm::find_if(
      buildSystems(), [&](const BuildSystem *system) { return system->hasProject(folder); });
  return found == buildSystems().end() ? nullptr : *found;
}

} // namespace

std::string BuildRecipe::summary() const {
  return llvm::join_items("\n", command, tool, sourceFolder, projectFile, buildFolder, generator,
                          llvm::join(options, "\n"), llvm::join(presetOptions, "\n"),
                          llvm::join(entriesOf(environment), "\n"));
}

void placeBuildLike(const fs::path &userBuild, BuildRecipe &recipe) {
  if (isWithin(userBuild, recipe.root))
    recipe.buildFolder = userBuild.lexically_relative(recipe.root);
  else if (const fs::path above = fs::path(recipe.root).parent_path();
           isWithin(userBuild, above) && userBuild != above)
    recipe.buildFolder = besideFolder / userBuild.lexically_relative(above);
  recipe.userBuilds[userBuild] = inWorkspace(recipe.buildFolder);
}

std::string moveIntoCopy(llvm::StringRef option, BuildRecipe &recipe) {
  const auto [key, value] = option.split('=');
  const llvm::StringRef name = key.split(':').first.substr(key.starts_with("-D") ? 2 : 0);
  std::error_code absent;
  const bool isFile = value.starts_with("/") && fs::is_regular_file(value.str(), absent);
  const bool isInput = (isFile && isProgramOrLibrary(value.str())) ||
                       (isFile && name.starts_with("CMAKE_")) || name == "CMAKE_PREFIX_PATH" ||
                       name == "CMAKE_MODULE_PATH" || name == "--toolchain";
  PathRules builds = rulesFor(recipe.userBuilds,
                              isInput ? relay::Action::Keep : relay::Action::Move, workspaceToken);
  for (const std::string &folder : recipe.packageFolders)
    builds.push_back({relay::Action::Keep, folder});
  if (const std::string moved = movePaths(value, builds); isFile && moved != value)
    recipe.seeds[value.str()] = moved;
  PathRules rules = rulesFor(recipe.userSources, relay::Action::Move, workspaceToken);
  llvm::append_range(rules, builds);
  return movePaths(option, rules);
}

llvm::Expected<BuildRecipe> makeRecipe(const fs::path &root, const Settings &settings,
                                       const std::optional<fs::path> &userBuild) {
  BuildRecipe recipe;
  recipe.root = root;
  recipe.top = findWorkTree(root);
  recipe.userSources[root] = workspaceToken;
  // The shell may have come to the project through a link.
  if (const fs::path spelled = llvm::StringRef(getenv("PWD")).str();
      spelled.is_absolute() && realPath(spelled) == root)
    recipe.userSources[spelled] = workspaceToken;
  recipe.permissions = {settings.allowWrite, settings.allowNetwork, settings.noSandbox};
  if (llvm::Error failure = settlePermissions(recipe.permissions, root))
    return failure;
  recipe.command = settings.build;
  recipe.secrets = findSecrets(settings);
  if (!recipe.command.empty())
    return recipe;

  recipe.sourceFolder = ".";
  recipe.buildFolder = "build";
  recipe.targets = settings.targets;
  recipe.origin =
      settings.cmakeOptions.empty() ? "the project's default options" : "your --cmake-options";
  std::optional<ConfiguredBuild> build = examineBuild(realPath(userBuild.value_or(root)));
  if (build && build->system != &cmakeSystem() && !settings.cmakeOptions.empty())
    build.reset();
  if (llvm::Error failure = build ? adoptFolders(*build, recipe) : llvm::Error::success())
    return failure;
  const BuildSystem *system = build ? build->system : buildSystemFor(root);
  if (!system || !system->hasProject(root / recipe.sourceFolder))
    return makeError("there is no CMakeLists.txt, meson.build or .pro file in " + root.string() +
                     (buildSystemFor(root.parent_path())
                          ? "; run guimut in the folder above, which has one, or"
                          : ";") +
                     " say how to build the project, as in --build './configure && make'");
  if (system != &cmakeSystem() && !settings.cmakeOptions.empty())
    return makeError(llvm::Twine("--cmake-options is for CMake, but the project is built with ") +
                     system->name() + "; set up a build of your own, and guimut takes its options");
  recipe.system = system->name();
  if (llvm::Error failure = system->completeRecipe(recipe, settings, build ? &*build : nullptr))
    return failure;
  if (!build)
    recipe.advice = "guimut found no build of yours, so it ran " + recipe.tool + " with " +
                    recipe.origin + "; to choose otherwise, configure a build and name it with -p";
  std::vector<std::string> values = recipe.options;
  for (const std::vector<std::string> &more :
       {recipe.presetOptions, entriesOf(recipe.environment), entriesOf(recipe.testEnvironment)})
    llvm::append_range(values, more);
  recipe.secrets = findSecrets(settings, values);
  return recipe;
}

PathRules rulesFor(const FolderMap &folders, relay::Action action, llvm::StringRef copy) {
  PathRules rules;
  for (const auto &[from, to] : folders)
    rules.push_back({action, from, replaced(to, workspaceToken, copy)});
  return rules;
}

} // namespace guimut

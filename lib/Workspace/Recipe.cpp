#include "Workspace/Recipe.h"

#include "Support/Error.h"
#include "Support/OutputLayout.h"
#include "Support/Text.h"
#include "Workspace/Repository.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Support/Program.h"

namespace guimut {
namespace {

struct CacheEntry {
  std::string type;
  std::string value;
};

using Cache = std::map<std::string, CacheEntry>;

Cache readCache(const fs::path &build) {
  Cache cache;
  const std::string text = expectedToOptional(readFile(build / "CMakeCache.txt")).value_or("");
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    auto [key, value] = line.rtrim('\r').split('=');
    const auto [name, type] = key.rsplit(':');
    // CMake quotes a value that ends in a blank.
    if (value.size() > 1 && value.starts_with("'") && value.ends_with("'"))
      value = value.drop_front().drop_back();
    if (!line.starts_with("#") && !line.starts_with("//") && !type.empty())
      cache[name.str()] = {type.str(), value.str()};
  }
  return cache;
}

std::string inWorkspace(const std::string &relative) {
  return relative == "." ? workspaceToken : workspaceToken + ("/" + relative);
}

bool isProgramOrLibrary(const fs::path &path) {
  llvm::file_magic type;
  return !llvm::identify_magic(path.native(), type) && type != llvm::file_magic::unknown;
}

/// Makes the paths of an option lead into the copy. What the user's build folder holds for CMake
/// and the linker to read, such as a package manager's files, is read where it is.
std::string moveIntoCopy(llvm::StringRef option, BuildRecipe &recipe) {
  const auto [key, value] = option.split('=');
  const llvm::StringRef name = key.split(':').first.substr(key.starts_with("-D") ? 2 : 0);
  std::error_code absent;
  const bool isFile = value.starts_with("/") && fs::is_regular_file(value.str(), absent);
  const bool isInput = (isFile && isProgramOrLibrary(value.str())) ||
                       (isFile && name.starts_with("CMAKE_")) || name == "CMAKE_PREFIX_PATH" ||
                       name == "CMAKE_MODULE_PATH" || name == "--toolchain";
  const PathRules builds = rulesFor(
      recipe.userBuilds, isInput ? relay::Action::Keep : relay::Action::Move, workspaceToken);
  if (const std::string moved = movePaths(value, builds); isFile && moved != value)
    recipe.seeds[value.str()] = moved;
  PathRules rules = rulesFor(recipe.userSources, relay::Action::Move, workspaceToken);
  llvm::append_range(rules, builds);
  return movePaths(option, rules);
}

llvm::Error adoptCache(const fs::path &root, const fs::path &build, BuildRecipe &recipe) {
  Cache cache = readCache(build);
  if (cache.empty())
    return llvm::Error::success();
  const std::string home = cache["CMAKE_HOME_DIRECTORY"].value;
  if (isWithin(root, realPath(home)) && root != realPath(home))
    return makeError("the build in " + build.string() + " is of the whole of " + home +
                     ", but the project root is " + root.string() + "; run guimut in " + home);
  // A cache that was copied along with its project still names the old place.
  if (isWithin(realPath(home), root))
    recipe.sourceFolder = realPath(home).lexically_relative(root);
  if (isWithin(build, root))
    recipe.buildFolder = build.lexically_relative(root);
  if (const std::string generator = cache["CMAKE_GENERATOR"].value; !generator.empty())
    recipe.generator = generator.find("Ninja") != std::string::npos ? "Ninja" : "Unix Makefiles";

  recipe.userSources[home] = inWorkspace(recipe.sourceFolder);
  if (const std::string oldBuild = cache["CMAKE_CACHEFILE_DIR"].value; oldBuild != home)
    recipe.userBuilds[oldBuild] = recipe.userBuilds[build] = inWorkspace(recipe.buildFolder);
  for (const auto &[name, entry] : cache)
    if (!llvm::is_contained({"INTERNAL", "STATIC", ""}, entry.type) &&
        name != "CMAKE_MAKE_PROGRAM" && !entry.value.ends_with("-NOTFOUND"))
      recipe.options.push_back(moveIntoCopy(
          llvm::join_items("", "-D", name, ":", entry.type, "=", entry.value), recipe));
  return llvm::Error::success();
}

} // namespace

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
  recipe.generator = llvm::sys::findProgramByName("ninja") ? "Ninja" : "Unix Makefiles";
  recipe.targets = settings.targets;
  if (llvm::Error failure = adoptCache(root, realPath(userBuild.value_or(root)), recipe))
    return failure;
  if (!fs::exists(root / recipe.sourceFolder / "CMakeLists.txt"))
    return makeError("there is no CMakeLists.txt in " + root.string() +
                     (fs::exists(root.parent_path() / "CMakeLists.txt")
                          ? "; run guimut in the folder above, which has one, or"
                          : ";") +
                     " say how to build the project, as in --build 'qmake && make'");
  if (llvm::sys::findProgramByName("ccache") &&
      llvm::none_of(recipe.options, [](llvm::StringRef option) {
        return option.starts_with("-DCMAKE_CXX_COMPILER_LAUNCHER");
      }))
    recipe.options.emplace_back("-DCMAKE_CXX_COMPILER_LAUNCHER=ccache");
  recipe.options.emplace_back("-DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
  for (const std::string &option : settings.cmakeOptions)
    recipe.options.push_back(moveIntoCopy(option, recipe));
  recipe.secrets = findSecrets(settings, recipe.options);
  return recipe;
}

PathRules rulesFor(const FolderMap &folders, relay::Action action, llvm::StringRef copy) {
  PathRules rules;
  for (const auto &[from, to] : folders)
    rules.push_back({action, from, replaced(to, workspaceToken, copy)});
  return rules;
}

} // namespace guimut

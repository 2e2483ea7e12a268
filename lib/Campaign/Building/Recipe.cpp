#include "Campaign/Building/Recipe.h"

#include "Campaign/Layout.h"
#include "Support/Error.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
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

/// Replaces a folder wherever it is named whole, as in "-I/a/b" but not in "/a/bc" or "/x/a/b".
std::string moveFolder(llvm::StringRef text, llvm::StringRef from, const std::string &to) {
  auto isInName = [](char letter) {
    return llvm::isAlnum(letter) || llvm::StringRef("-_.+").contains(letter);
  };
  std::string moved;
  for (size_t at = 0; !from.empty() && (at = text.find(from)) != llvm::StringRef::npos;) {
    moved += text.take_front(at);
    text = text.drop_front(at + from.size());
    const size_t wordStart = moved.find_last_of(" ;:=,\"'") + 1;
    const bool whole = moved.find_first_of("/@", wordStart) == std::string::npos &&
                       (text.empty() || !isInName(text.front()));
    moved += whole ? to : from.str();
  }
  return moved + text.str();
}

std::string inWorkspace(const std::string &relative) {
  return relative == "." ? workspaceToken : workspaceToken + ("/" + relative);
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

  const std::string oldBuild = cache["CMAKE_CACHEFILE_DIR"].value;
  for (const auto &[name, entry] : cache) {
    if (llvm::is_contained({"INTERNAL", "STATIC", ""}, entry.type) ||
        name == "CMAKE_MAKE_PROGRAM" || entry.value.ends_with("-NOTFOUND"))
      continue;
    // What the user's build folder already holds, such as a package manager's toolchain file, is
    // read where it is. All else must not lead back there, or the build would write to it.
    const bool isInput = entry.type == "FILEPATH" || name == "CMAKE_TOOLCHAIN_FILE" ||
                         name == "CMAKE_PREFIX_PATH" || name == "CMAKE_MODULE_PATH";
    std::string value = entry.value;
    if (!isInput || oldBuild == home || !isWithin(value, oldBuild)) {
      value = moveFolder(value, oldBuild, inWorkspace(recipe.buildFolder));
      value = moveFolder(value, home, inWorkspace(recipe.sourceFolder));
      value = moveFolder(value, root.native(), workspaceToken);
    }
    recipe.options.push_back(llvm::join_items("", "-D", name, ":", entry.type, "=", value));
  }
  return llvm::Error::success();
}

} // namespace

llvm::Expected<BuildRecipe> makeRecipe(const fs::path &root, const Settings &settings,
                                       const std::optional<fs::path> &userBuild) {
  BuildRecipe recipe;
  recipe.command = settings.build;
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
  llvm::append_range(recipe.options, settings.cmakeOptions);
  return recipe;
}

} // namespace guimut

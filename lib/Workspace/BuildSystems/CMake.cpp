#include "Workspace/BuildSystems/BuildSystem.h"

#include "Model/JsonFields.h"
#include "Support/Error.h"
#include "Support/OutputLayout.h"
#include "Support/Text.h"
#include "Workspace/BuildSystems/CMakeCache.h"
#include "Workspace/BuildSystems/CMakePresets.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Program.h"

namespace guimut {
namespace {

constexpr llvm::StringLiteral multiConfigGenerator = "Ninja Multi-Config";

void adoptGenerator(llvm::StringRef generator, BuildRecipe &recipe) {
  if (!generator.empty())
    recipe.generator = generator == multiConfigGenerator ? generator.str()
                       : generator.contains("Ninja")     ? "Ninja"
                                                         : "Unix Makefiles";
}

/// Of a cross build, only what the project itself lets a user choose holds for this machine too.
bool isPortableOption(llvm::StringRef name, const CMakeCache::Entry &entry) {
  return name == "CMAKE_BUILD_TYPE" ||
         ((entry.type == "BOOL" || llvm::is_contained({"ON", "OFF"}, entry.value)) &&
          !name.starts_with("CMAKE_") && !name.starts_with("QT_"));
}

void adoptCache(const ConfiguredBuild &build, BuildRecipe &recipe) {
  const CMakeCache cache(build.folder);
  adoptGenerator(cache["CMAKE_GENERATOR"], recipe);
  recipe.configuration = cache.configuration();
  // vcpkg would otherwise build all its packages again, in folders of the user's.
  const std::string packages = build.isCross ? "" : cache["VCPKG_INSTALLED_DIR"];
  if (std::error_code absent; fs::is_directory(packages, absent))
    recipe.packageFolders.push_back(packages);
  const std::map<std::string, fs::path> fetched = cache.fetchedSources();
  for (const auto &[name, entry] : cache.entries())
    if (!llvm::is_contained({"INTERNAL", "STATIC", ""}, entry.type) &&
        name != "CMAKE_MAKE_PROGRAM" && !entry.value.ends_with("-NOTFOUND") &&
        !fetched.contains(name) && (!build.isCross || isPortableOption(name, entry)))
      recipe.options.push_back(moveIntoCopy(
          llvm::join_items("", "-D", name, ":", entry.type, "=", entry.value), recipe));
  if (!recipe.packageFolders.empty())
    recipe.options.emplace_back("-DVCPKG_MANIFEST_INSTALL:BOOL=OFF");
  for (const auto &[name, folder] : fetched)
    recipe.options.push_back(
        "-D" + name + ":PATH=" +
        (isWithin(folder, build.folder) ? folder.native() : moveIntoCopy(folder.native(), recipe)));
}

void adoptEnvironment(const Preset &preset, BuildRecipe &recipe) {
  for (const auto &[name, value] : preset.environment)
    recipe.environment[name] = moveIntoCopy("=" + value, recipe).substr(1);
  for (const auto &[name, value] : preset.testEnvironment)
    recipe.testEnvironment[name] = moveIntoCopy("=" + value, recipe).substr(1);
}

void adoptPreset(const Preset &preset, BuildRecipe &recipe) {
  recipe.origin = "the preset " + preset.name;
  adoptGenerator(preset.generator, recipe);
  if (!preset.buildFolder.empty() && preset.buildFolder != recipe.root)
    placeBuildLike(preset.buildFolder, recipe);
  if (recipe.generator == multiConfigGenerator) {
    const std::string types = preset["CMAKE_CONFIGURATION_TYPES"];
    for (const std::string &type : {preset.configuration, preset["CMAKE_DEFAULT_BUILD_TYPE"],
                                    types.substr(0, types.find(';')), std::string("Debug")})
      if (recipe.configuration.empty())
        recipe.configuration = type;
  }
  for (auto [key, value] : preset.cacheVariables) {
    // A package manager may have put it in the build folder, where CMake looks first.
    if (std::error_code absent;
        key.starts_with("CMAKE_TOOLCHAIN_FILE") && fs::exists(preset.buildFolder / value, absent))
      value = preset.buildFolder / value;
    recipe.presetOptions.push_back(
        moveIntoCopy(llvm::join_items("", "-D", key, "=", value), recipe));
  }
  adoptEnvironment(preset, recipe);
}

/// vcpkg builds its packages in its own folder, which the copy's build may only read.
void letVcpkgInstall(BuildRecipe &recipe) {
  std::string folder, given;
  for (llvm::StringRef option : llvm::concat<std::string>(recipe.presetOptions, recipe.options))
    if (llvm::StringRef value = option.substr(option.find('=') + 1);
        option.starts_with("-DVCPKG_INSTALL_OPTIONS"))
      given = value.str() + ";";
    else if (value.starts_with("/") && value.consume_back("/scripts/buildsystems/vcpkg.cmake"))
      folder = value;
  if (folder.empty())
    return;
  recipe.toolFolders.push_back(folder);
  const std::string own = workspaceToken + ("/" + recipe.buildFolder) + "/vcpkg_";
  recipe.options.push_back("-DVCPKG_INSTALL_OPTIONS=" + given +
                           "--x-ignore-lock-failures;--x-buildtrees-root=" + own +
                           "buildtrees;--x-packages-root=" + own + "packages");
}

/// Takes --preset NAME or --preset=NAME out of the options.
std::string takePresetName(std::vector<std::string> &options) {
  const auto flag = llvm::find_if(
      options, [](llvm::StringRef option) { return option.split('=').first == "--preset"; });
  if (flag == options.end())
    return "";
  const bool isApart = *flag == "--preset" && flag + 1 != options.end();
  const std::string name = isApart ? flag[1] : llvm::StringRef(*flag).split('=').second.str();
  options.erase(flag, flag + (isApart ? 2 : 1));
  return name;
}

class CMake : public BuildSystem {
  const char *name() const override { return "CMake"; }

  bool hasProject(const fs::path &folder) const override {
    return fs::exists(folder / "CMakeLists.txt");
  }

  std::optional<ConfiguredBuild> examine(const fs::path &folder) const override {
    const CMakeCache cache(folder);
    if (cache.entries().empty())
      return std::nullopt;
    return ConfiguredBuild{this,
                           folder,
                           cache["CMAKE_HOME_DIRECTORY"],
                           cache["CMAKE_CACHEFILE_DIR"],
                           folder / "CMakeCache.txt",
                           cache.isCross()};
  }

  std::vector<fs::path> namedBuildFolders(const fs::path &root) const override {
    std::vector<fs::path> folders;
    for (const Preset &preset : readPresets(root))
      if (!preset.buildFolder.empty())
        folders.push_back(preset.buildFolder);
    return folders;
  }

  /// A generator with several configurations lists each file once for each.
  std::optional<std::string> compileDatabase(const fs::path &build) const override {
    std::optional<std::string> text = BuildSystem::compileDatabase(build);
    const std::string configuration = CMakeCache(build).configuration();
    if (!text || configuration.empty())
      return text;
    std::optional<llvm::json::Array> entries;
    if (auto all = expectedToOptional(llvm::json::parse(*text)); all && all->getAsArray())
      for (llvm::json::Value &entry : *all->getAsArray())
        if (const llvm::json::Object *fields = entry.getAsObject();
            fields &&
            fields->getString("command").value_or("").contains(".dir/" + configuration + "/"))
          (entries ? *entries : entries.emplace()).push_back(std::move(entry));
    return entries ? jsonText(std::move(*entries)) : text;
  }

  llvm::Error completeRecipe(BuildRecipe &recipe, const Settings &settings,
                             const ConfiguredBuild *userBuild) const override {
    recipe.tool = "cmake";
    recipe.generator = llvm::sys::findProgramByName("ninja") ? "Ninja" : "Unix Makefiles";
    const fs::path sources = realPath(fs::path(recipe.root) / recipe.sourceFolder);
    const std::vector<Preset> presets = readPresets(sources);
    std::vector<std::string> given = settings.cmakeOptions, names;
    const std::string wanted = takePresetName(given);
    const Preset *preset = userBuild || !wanted.empty() ? nullptr : choosePreset(presets, sources);
    for (const Preset &one : presets) {
      names.push_back(one.name);
      if (one.name == wanted)
        preset = &one;
      else if (userBuild && !userBuild->isCross && one.buildFolder == userBuild->folder)
        adoptEnvironment(one, recipe);
    }
    if (!wanted.empty() && !preset)
      return makeError("the project offers no CMake preset " + wanted + didYouMean(wanted, names));
    if (preset)
      adoptPreset(*preset, recipe);
    else if (userBuild)
      adoptCache(*userBuild, recipe);
    // guimut may give up a preset that it chose, but not one that the user did.
    if (!wanted.empty())
      recipe.options = std::exchange(recipe.presetOptions, {});

    if (!recipe.configuration.empty())
      recipe.options.push_back("-DCMAKE_DEFAULT_BUILD_TYPE=" + recipe.configuration);
    if (llvm::sys::findProgramByName("ccache") &&
        llvm::none_of(recipe.options, [](llvm::StringRef option) {
          return option.starts_with("-DCMAKE_CXX_COMPILER_LAUNCHER");
        }))
      recipe.options.emplace_back("-DCMAKE_CXX_COMPILER_LAUNCHER=ccache");
    recipe.options.emplace_back("-DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
    for (const std::string &option : given)
      recipe.options.push_back(moveIntoCopy(option, recipe));
    if (recipe.packageFolders.empty())
      letVcpkgInstall(recipe);
    return llvm::Error::success();
  }

  llvm::Expected<Ending> configure(const BuildPlace &place) const override {
    const BuildRecipe &recipe = place.recipe;
    auto attempt = [&](llvm::ArrayRef<std::string> presetOptions) {
      // An old cache would keep the old default of each option.
      removeTree(place.build / "CMakeCache.txt");
      std::vector<std::string> arguments = {
          recipe.tool, "-S", place.sources,    "-B",
          place.build, "-G", recipe.generator, "--no-warn-unused-cli"};
      llvm::append_range(arguments, presetOptions);
      llvm::append_range(arguments, recipe.options);
      return place.run(std::move(arguments));
    };
    llvm::Expected<Ending> ending = attempt(recipe.presetOptions);
    if (!ending || ending->succeeded() || recipe.presetOptions.empty())
      return ending;
    llvm::Expected<Ending> plain = attempt({});
    if (plain && !plain->succeeded())
      return ending;
    if (plain && place.observer)
      place.observer->note("CMake cannot configure with " + recipe.origin +
                           " here, so the copy has the project's default options");
    return plain;
  }

  llvm::Expected<Ending> build(const BuildPlace &place,
                               llvm::ArrayRef<std::string> targets) const override {
    std::vector<std::string> arguments = {place.recipe.tool, "--build", place.build};
    for (const std::string &target : targets)
      arguments.insert(arguments.end(), {"--target", target});
    arguments.insert(arguments.end(), {"--", place.recipe.usesNinja() ? "-k0" : "-k"});
    llvm::Expected<Ending> ending = place.run(arguments);
    // Ninja does not see that AUTOUIC rewrote a header until it starts again.
    if (ending && ending->succeeded() && llvm::StringRef(ending->output).contains("Automatic "))
      return place.run(std::move(arguments));
    return ending;
  }

  std::string describeConfiguration(const BuildRecipe &recipe,
                                    const fs::path &build) const override {
    std::string text;
    for (const auto &[name, value] : recipe.environment)
      text += llvm::join_items("", name, "=", value, "\n");
    const CMakeCache cache(build);
    for (const auto &[name, entry] : cache.entries())
      if (entry.type != "INTERNAL" && entry.type != "STATIC" && !entry.value.empty() &&
          !llvm::is_contained({"CMAKE_MAKE_PROGRAM", "CMAKE_COLOR_MAKEFILE",
                               "CMAKE_EXPORT_COMPILE_COMMANDS", "CMAKE_CXX_COMPILER_LAUNCHER"},
                              name))
        text += llvm::join_items("", name, "=", entry.value, "\n");
    return text;
  }

  bool keepsUpToDate(const fs::path &product) const override {
    const std::string name = product.filename();
    return name == "CMakeFiles" || name == "_deps" || name.ends_with("_autogen") ||
           name.starts_with(".ninja_");
  }
};

} // namespace

const BuildSystem &cmakeSystem() {
  static const CMake system;
  return system;
}

} // namespace guimut

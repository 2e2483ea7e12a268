#include "SampleProject.h"

#include "Support/OutputLayout.h"
#include "Workspace/BuildSystems/CMakePresets.h"
#include "Workspace/Recipe.h"
#include "Workspace/UserBuild.h"

namespace guimut {
namespace {

using namespace testing;

class CMakeBuild : public SampleProject {
protected:
  CMakeBuild() { write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.20)\nproject(a NONE)"); }

  BuildRecipe recipe(const Settings &settings = {}) const {
    return cantFail(makeRecipe(root, settings, findUserBuild(root)));
  }

  void writeCache(const std::string &folder, const std::string &entries) const {
    write(folder + "/CMakeCache.txt", "CMAKE_HOME_DIRECTORY:INTERNAL=@\n"
                                      "CMAKE_CACHEFILE_DIR:INTERNAL=@/" +
                                          folder + "\n" + entries);
  }

  void writePresets() const {
    write("CMakePresets.json", R"({"version": 4, "include": ["cmake/base.json"],
      "configurePresets": [
        {"name": "windows", "inherits": "base",
         "condition": {"type": "equals", "lhs": "${hostSystemName}", "rhs": "Windows"}},
        {"name": "dev-asan", "inherits": "base"},
        {"name": "dev-vcpkg", "inherits": "base", "toolchainFile": "$env{NOT_SET}/vcpkg.cmake"},
        {"name": "release", "inherits": "base", "cacheVariables": {"WITH_TESTS": false}},
        {"name": "linux", "inherits": ["other", "base"],
         "condition": {"type": "not", "condition":
                       {"type": "inList", "string": "${hostSystemName}", "list": ["Darwin"]}},
         "cacheVariables": {"GONE": null, "LEVEL": {"type": "STRING", "value": "$env{LEVEL}"}}}],
      "testPresets": [{"name": "all", "configurePreset": "linux",
                       "environment": {"DATA": "${sourceDir}/$env{LEVEL}"}}]})");
    write("cmake/base.json", R"({"version": 4, "configurePresets": [
        {"name": "other", "hidden": true, "cacheVariables": {"ORDER": "first"}},
        {"name": "base", "hidden": true, "generator": "Ninja",
         "binaryDir": "${sourceParentDir}/out/${presetName}",
         "environment": {"LEVEL": "$env{STEP}2", "STEP": "1"},
         "cacheVariables": {"WITH_TESTS": true, "GONE": "x", "ORDER": "second",
                            "ICONS": "${sourceDir}/icons"}}]})");
  }

  const std::string copy = workspaceToken;
};

TEST_F(CMakeBuild, ReadsPresetsAsCMakeDoes) {
  writePresets();
  std::string names = "Available configure presets:\n\n", variables = "Preset CMake variables:\n\n";
  const std::vector<Preset> presets = readPresets(root);
  for (const Preset &preset : presets)
    names.append("  \"").append(preset.name).append("\"\n");
  EXPECT_EQ(run("cmake --list-presets"), names);
  for (const auto &[key, value] : presets.back().cacheVariables)
    variables.append("  ").append(key).append("=\"").append(value).append("\"\n");
  EXPECT_THAT(run("cmake --preset linux -N"), StartsWith(variables + "\n"));
}

TEST_F(CMakeBuild, TakesThePresetThatADeveloperWouldTestWith) {
  writePresets();
  const BuildRecipe chosen = recipe();
  EXPECT_EQ(chosen.origin, "the preset linux");
  EXPECT_THAT(chosen.presetOptions, ElementsAre("-DICONS=" + copy + "/icons", "-DLEVEL:STRING=12",
                                                "-DORDER=first", "-DWITH_TESTS:BOOL=TRUE"));
  EXPECT_EQ(chosen.testEnvironment.at("DATA"), copy + "/12");

  Settings settings;
  settings.cmakeOptions = {"--preset", "release"};
  EXPECT_THAT(recipe(settings).options, Contains("-DWITH_TESTS:BOOL=FALSE"));
  EXPECT_THAT(recipe(settings).presetOptions, IsEmpty());
  settings.cmakeOptions = {"--preset=linus"};
  EXPECT_EQ(toString(makeRecipe(root, settings, std::nullopt).takeError()),
            "the project offers no CMake preset linus; did you mean 'linux'?");
}

TEST_F(CMakeBuild, FindsTheBuildOfAPresetAndKeepsItsVariables) {
  writePresets();
  run("cmake --preset release");
  EXPECT_EQ(findUserBuild(root), root.parent_path() / "out/release");
  EXPECT_THAT(recipe().options, Contains("-DWITH_TESTS:BOOL=FALSE"));
  EXPECT_EQ(recipe().environment.at("LEVEL"), "12");
}

TEST_F(CMakeBuild, TakesTheConfigurationThatWasBuiltLast) {
  writeCache("build", "CMAKE_GENERATOR:INTERNAL=Ninja Multi-Config\n"
                      "CMAKE_CONFIGURATION_TYPES:STRING=Debug;Release;RelWithDebInfo\n");
  EXPECT_EQ(recipe().configuration, "Debug");
  write("build/.ninja_log", "# ninja log v5\n0\t1\t900\tCMakeFiles/a.dir/Release/a.cpp.o\tff\n"
                            "0\t1\t80\tCMakeFiles/a.dir/Debug/a.cpp.o\tff\n");
  EXPECT_EQ(recipe().configuration, "Release");
}

TEST_F(CMakeBuild, UsesThePackagesThatVcpkgHasInstalled) {
  write("build/vcpkg_installed/x64-linux/share/a/a-config.cmake", "");
  writeCache("build", "VCPKG_INSTALLED_DIR:PATH=@/build/vcpkg_installed\n"
                      "VCPKG_MANIFEST_INSTALL:BOOL=ON\n"
                      "a_DIR:PATH=@/build/vcpkg_installed/x64-linux/share/a\n");
  const std::string packages = root / "build/vcpkg_installed";
  EXPECT_THAT(recipe().options, IsSupersetOf({"-DVCPKG_INSTALLED_DIR:PATH=" + packages,
                                              "-Da_DIR:PATH=" + packages + "/x64-linux/share/a"}));
  EXPECT_THAT(shellLine(recipe().options), ContainsRegex("INSTALL:BOOL=ON.*INSTALL:BOOL=OFF"));
}

TEST_F(CMakeBuild, HasVcpkgBuildInTheCopy) {
  Settings settings;
  settings.cmakeOptions = {"--toolchain=/opt/vcpkg/scripts/buildsystems/vcpkg.cmake"};
  EXPECT_THAT(recipe(settings).toolFolders, ElementsAre("/opt/vcpkg"));
  EXPECT_THAT(recipe(settings).options.back(),
              HasSubstr("--x-buildtrees-root=" + copy + "/build/"));
}

TEST_F(CMakeBuild, PrefersABuildForThisMachineAndElseKeepsOnlyTheProjectsOptions) {
  writeCache("build-arm",
             "CMAKE_CACHE_MAJOR_VERSION:INTERNAL=3\nCMAKE_CACHE_MINOR_VERSION:INTERNAL=1\n"
             "CMAKE_CACHE_PATCH_VERSION:INTERNAL=0\nWITH_TESTS:BOOL=ON\n"
             "CMAKE_TOOLCHAIN_FILE:FILEPATH=/sdk/a.cmake\nQt6_DIR:PATH=/sdk/qt\n");
  write("build-arm/CMakeFiles/3.1.0/CMakeSystem.cmake", "set(CMAKE_SYSTEM_NAME \"Android\")");
  write("build-arm/compile_commands.json", "[]");
  EXPECT_THAT(recipe().options,
              AllOf(Contains("-DWITH_TESTS:BOOL=ON"), Each(Not(HasSubstr("sdk")))));
  writeCache("build", "");
  EXPECT_EQ(findUserBuild(root), root / "build");
}

} // namespace
} // namespace guimut

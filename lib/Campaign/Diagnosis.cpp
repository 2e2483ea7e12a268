#include "Campaign/Diagnosis.h"

#include "Campaign/Lit.h"
#include "Emit/Tree.h"
#include "Platform/Disk.h"
#include "Platform/Display.h"
#include "Platform/TemporaryFolder.h"
#include "ProbeHost/ProbeBuild.h"
#include "ProbeHost/Recording.h"
#include "Scan/ScriptScanner.h"
#include "Suite/Runners/Runner.h"
#include "Support/Error.h"
#include "Support/OutputFolder.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"

namespace guimut {
namespace {

Diagnosis diagnosisOf(const std::string &subject, llvm::Error problem, const std::string &otherwise,
                      Diagnosis::Level level = Diagnosis::Missing) {
  if (problem)
    return {level, subject, toString(std::move(problem))};
  return {Diagnosis::Fine, subject, otherwise};
}

Diagnosis findProgram(const std::string &name, const std::string &purpose, Diagnosis::Level level) {
  if (const llvm::ErrorOr<std::string> path = llvm::sys::findProgramByName(name))
    return {Diagnosis::Fine, name, *path};
  return {level, name, "not installed; it " + purpose};
}

llvm::Error tryDisplay(const Settings &settings) {
  llvm::Expected<TemporaryFolder> folder = TemporaryFolder::make("guimut-doctor");
  if (!folder)
    return folder.takeError();
  return Display::start(folder->path(), {settings.screen, settings.windowManager}).takeError();
}

llvm::Error checkOutputFolder(const fs::path &output) {
  std::error_code absent;
  if (fs::exists(output, absent) && !isOutputFolder(output) && !fs::is_empty(output, absent))
    return makeError(output.string() +
                     " holds files that guimut did not make; choose another with -o");
  fs::path existing = output;
  while (!fs::exists(existing, absent))
    existing = existing.parent_path();
  if (!llvm::sys::fs::can_write(existing.native()))
    return makeError("cannot write to " + existing.string() + "; choose another folder with -o");
  return checkSpace(existing);
}

/// Only configuring would tell for certain, since tests are often added by a project's own macros.
bool mentionsTests(const fs::path &root, llvm::ArrayRef<std::string> files) {
  return llvm::any_of(files, [&](const std::string &file) {
    if (!isBuildFile(file))
      return false;
    const char *calls = file.ends_with("meson.build") ? "(^|[^a-z_])test\\("
                        : file.ends_with(".pro") || file.ends_with(".pri")
                            ? "testcase|testlib|check\\.commands"
                            : "add_test|_tests\\(|enable_testing|include\\(ctest";
    return llvm::Regex(calls, llvm::Regex::IgnoreCase).match(readFileOrEmpty(root / file));
  });
}

Diagnosis findTests(const Project &project, llvm::ArrayRef<std::string> files) {
  const Settings &settings = project.settings;
  if (llvm::Error problem = chooseRunner(settings).takeError())
    return diagnosisOf("tests", std::move(problem), "");
  if (!settings.test.empty() || !settings.explore.empty())
    return {Diagnosis::Advice, "tests",
            (settings.test.empty() ? "generated for " + settings.explore : settings.test) +
                " (not tried; it runs in the built copy)"};
  if (mentionsTests(project.root, files))
    return {Diagnosis::Advice, "tests",
            "the build files mention tests; if an option enables them, set it in your own build"};
  return {Diagnosis::Missing, "tests",
          "found no tests; name a command with --test, or have tests generated with --explore"};
}

Diagnosis describeSandbox(const Settings &settings) {
  const Enforcement enforcement = settings.noSandbox ? Enforcement::None : availableEnforcement();
  if (enforcement == Enforcement::Namespaces)
    return {Diagnosis::Fine, "sandbox", "bubblewrap, with namespaces"};
  const std::string why = llvm::sys::findProgramByName("bwrap")
                              ? "this machine refuses what bubblewrap needs"
                              : "bubblewrap is not installed";
  if (enforcement == Enforcement::Landlock)
    return {Diagnosis::Fine, "sandbox", "Landlock alone; " + why};
  return {settings.explore.empty() || settings.noSandbox ? Diagnosis::Advice : Diagnosis::Missing,
          "sandbox",
          settings.noSandbox
              ? "none, because of --no-sandbox"
              : "none; " + why +
                    ", and the kernel offers no Landlock. Paths of the project still "
                    "lead into the copy, but explore and replay need --no-sandbox"};
}

} // namespace

std::vector<Diagnosis> diagnoseCampaign(const Project &project) {
  const Settings &settings = project.settings;
  std::vector<std::string> files;
  llvm::Error unlisted = listProjectFiles(project.root, project.output).moveInto(files);
  std::vector<Diagnosis> checks = {
      diagnosisOf("project", std::move(unlisted),
                  project.root.string() + ", " + counted(files.size(), "file"))};
  if (const auto script = llvm::find_if(files, scriptScannerOf); script != files.end())
    checks.push_back(diagnosisOf(scriptScannerOf(*script)->extension().str(),
                                 scriptScannerOf(*script)->checkInstalled(), "the parser is built",
                                 Diagnosis::Advice));
  checks.push_back(diagnosisOf("output", checkOutputFolder(project.output), project.output));

  BuildRecipe recipe;
  llvm::Error unbuildable =
      makeRecipe(project.root, settings, project.buildFolder).moveInto(recipe);
  checks.push_back(diagnosisOf("build", std::move(unbuildable),
                               recipe.system.empty() ? settings.build
                                                     : recipe.system + ", with " + recipe.origin));
  if (!recipe.system.empty()) {
    checks.push_back(findProgram(recipe.tool, "builds the project", Diagnosis::Missing));
    checks.push_back(findProgram(recipe.usesNinja() ? "ninja" : "make", "builds the project",
                                 Diagnosis::Missing));
    checks.push_back(findProgram("ccache", "makes repeated builds quicker", Diagnosis::Advice));
  }
  if (project.database)
    checks.push_back({Diagnosis::Fine, "flags", *project.database});
  else if (!settings.build.empty() && settings.flags.empty())
    checks.push_back(
        {Diagnosis::Advice, "flags",
         "there is no compile_commands.json, so the scan will guess; bear can record one"});
  checks.push_back(findTests(project, files));
  checks.push_back(describeSandbox(settings));
  checks.push_back(diagnosisOf("display", tryDisplay(settings), "Xvfb starts and answers"));

  bool anyProbe = false;
  for (Toolkit toolkit : allToolkits) {
    checks.push_back(diagnosisOf(toolkitName(toolkit), checkProbe(toolkit), "the probe is built",
                                 Diagnosis::Advice));
    if (checks.back().level != Diagnosis::Fine && canBuildProbe(toolkit))
      checks.back() = {Diagnosis::Fine, toolkitName(toolkit), "a probe is built when it is needed"};
    anyProbe |= checks.back().level == Diagnosis::Fine;
  }
  if (!anyProbe && !settings.noState)
    checks.push_back({Diagnosis::Missing, "probe", "there is none; --no-state runs without"});
  checks.push_back(findProgram("git", "is needed for --since",
                               settings.since.empty() ? Diagnosis::Advice : Diagnosis::Missing));
  checks.push_back(
      fs::exists(litProgram())
          ? Diagnosis{Diagnosis::Fine, "lit", litProgram()}
          : Diagnosis{Diagnosis::Advice, "lit", "not installed; it runs what guimut lit writes"});
  return checks;
}

} // namespace guimut

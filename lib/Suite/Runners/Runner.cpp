#include "Suite/Runners/Runner.h"

#include "Support/Error.h"
#include "Support/Text.h"
#include "Workspace/UserBuild.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {

llvm::Expected<std::vector<Test>> listCommandTest(const BuiltProject &project) {
  const llvm::StringRef command = project.settings.test;
  Test test;
  test.name = command.trim();
  test.step = {.arguments = shellCommand(command.str()),
               .folder = project.workspace.sources(),
               .junit = project.settings.junit};
  // A program that is named outright needs no shell, and can then be split into its cases.
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(command, words, " ");
  if (command.find_first_of("|&;<>()$`\\\"'*?[#~=\t\n") == llvm::StringRef::npos &&
      !words.empty() && words.front().contains('/')) {
    const fs::path program = (project.workspace.sources() / words.front().str()).lexically_normal();
    if (readFileOrEmpty(program).starts_with("\177ELF")) {
      test.step.arguments = {words.begin(), words.end()};
      test.step.arguments.front() = program;
    }
  }
  if (!test.step.junit.empty() && !test.step.junit.starts_with("$TMPDIR/"))
    test.locks.emplace_back("junit");
  return std::vector<Test>{std::move(test)};
}

Environment changesFrom(llvm::StringRef inherited, Environment given) {
  for (const llvm::StringRef entry : llvm::split(inherited, '\0'))
    if (const auto [name, value] = entry.split('='); given[name.str()] == value.str())
      given.erase(name.str());
  // Shells and the sandbox set these anew.
  std::erase_if(given, [](const auto &entry) {
    return !entry.second ||
           llvm::is_contained({"_", "PWD", "OLDPWD", "SHLVL", "LD_PRELOAD"}, entry.first);
  });
  return given;
}

void makeNamesUnique(std::vector<Test> &tests) {
  std::map<std::string, unsigned> uses;
  for (Test &test : tests)
    if (const unsigned use = ++uses[test.name]; use > 1)
      test.name += "#" + std::to_string(use);
}

/// A command of the user's may have run any build system, in any folder.
static std::optional<ConfiguredBuild> findBuildWithTests(const fs::path &sources) {
  std::optional<ConfiguredBuild> found;
  for (const fs::path &folder : likelyBuildFolders(sources))
    if (std::optional<ConfiguredBuild> build = examineBuild(folder)) {
      if (build->system == &cmakeSystem())
        return build;
      if (!found && (build->system != &qmakeSystem() || !readMakeCheckTests(folder).empty()))
        found = std::move(build);
    }
  return found;
}

static llvm::Expected<std::vector<Test>> askBuildSystem(const BuiltProject &project) {
  const Workspace &workspace = project.workspace;
  const BuildSystem *system = buildSystemOf(workspace.recipe());
  fs::path folder = workspace.buildFolder();
  if (const std::optional<ConfiguredBuild> build =
          system ? std::nullopt : findBuildWithTests(workspace.sources())) {
    system = build->system;
    folder = build->folder;
  }
  if (system == &mesonSystem())
    return listMesonTests(project, folder);
  return system == &qmakeSystem() ? listMakeCheckTests(project, folder) : listCTestTests(project);
}

llvm::Expected<std::vector<Test>> listProjectTests(const BuiltProject &project) {
  llvm::Expected<std::vector<Test>> tests = askBuildSystem(project);
  if (!tests)
    return tests;
  if (const std::string &pattern = project.settings.includeTests; !pattern.empty()) {
    const llvm::Regex wanted(pattern);
    std::erase_if(*tests, [&](const Test &test) { return !wanted.match(test.name); });
    if (tests->empty())
      return makeError("no test matches --include-tests '" + pattern + "'");
  }
  for (const auto &[name, written] : project.workspace.recipe().testEnvironment) {
    const std::string value =
        replaced(written, workspaceToken, project.workspace.sources().native());
    for (Test &test : *tests) {
      test.step.environment.emplace(name, value);
      for (Step &step : llvm::concat<Step>(test.setup, test.cleanup))
        step.environment.emplace(name, value);
    }
  }
  return tests;
}

llvm::Expected<TestRunner> chooseRunner(const Settings &settings) {
  if (!settings.explore.empty())
    return listReplayedTests;
  if (!settings.suite.empty())
    return makeError("--suite needs the program to replay it on; name that with --explore");
  if (!settings.test.empty())
    return listCommandTest;
  if (!settings.junit.empty())
    return makeError("--junit names the file that the command of --test writes; give that too");
  return listProjectTests;
}

llvm::Expected<std::vector<Test>> listTests(const BuiltProject &project) {
  llvm::Expected<TestRunner> runner = chooseRunner(project.settings);
  return runner ? (*runner)(project) : runner.takeError();
}

} // namespace guimut

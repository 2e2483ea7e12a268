// Tests that guimut replays on the program of --explore: generated ones, or a saved suite.
#include "Suite/Runners/Runner.h"

#include "Explore/Explore.h"
#include "Explore/TestFile.h"
#include "Support/Error.h"
#include "Support/FileTree.h"
#include "Support/Installation.h"
#include "Support/OutputLayout.h"
#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace guimut {

static llvm::Expected<Application> applicationOf(const BuiltProject &project) {
  const std::vector<std::string> words = shellWords(project.settings.explore);
  if (words.empty())
    return makeError("--explore needs a program, as in: --explore build/app");
  Application application{words, project.workspace.sources()};
  // The user need not know where the copy of the project is built.
  std::string &program = application.words.front();
  for (const fs::path &folder : {project.workspace.sources(), project.workspace.buildFolder()})
    if (std::error_code absent; !folder.empty() && fs::is_regular_file(folder / program, absent)) {
      program = (folder / program).lexically_normal();
      break;
    }
  application.environment = parseEnvironment(project.settings.environment);
  const BuildRecipe &recipe = project.workspace.recipe();
  Environment unused;
  application.sandbox = project.workspace.confine(unused);
  application.sandbox.permissions = recipe.permissions;
  for (std::string &word : application.words)
    word = movePaths(word, application.sandbox.rules);
  application.aliases.assign(recipe.secrets.begin(), recipe.secrets.end());
  application.probes = project.layout.probes();
  return application;
}

static ExploreOptions exploreOptionsOf(const Settings &settings) {
  ExploreOptions options;
  options.length = settings.pathLength.value_or(options.length);
  options.budget = settings.exploreBudget.value_or(options.budget);
  options.seed = settings.seed;
  llvm::append_range(options.denied, settings.deny);
  options.display = {settings.screen, settings.windowManager};
  return options;
}

static std::vector<std::string> permissionFlags(const Permissions &permissions) {
  std::vector<std::string> flags;
  flags.reserve(permissions.write.size() + 2);
  for (const std::string &folder : permissions.write)
    flags.push_back("--allow-write=" + folder);
  if (permissions.network)
    flags.emplace_back("--allow-network");
  if (permissions.noSandbox)
    flags.emplace_back("--no-sandbox");
  return flags;
}

/// Stands for all that an exploration depends on. A budget can cut two explorations off at
/// different places, so a campaign that is taken up again must not make another.
static std::string explorationFingerprint(const BuiltProject &project,
                                          const ExploreOptions &options) {
  std::string text = llvm::formatv(
      "{0}\n{1} {2} {3} {4} {5}\n{6}\n{7}\n", project.settings.explore, options.length,
      options.budget, options.seed, options.display.screen, options.display.windowManager,
      llvm::join(options.denied, "\n"), llvm::join(project.settings.environment, "\n"));
  text += readFileOrEmpty(project.layout.key()) +
          llvm::join(permissionFlags(project.workspace.recipe().permissions), "\n");
  for (const fs::path &probe : filesIn(libraryFolder(), ".so"))
    text += digestOfPath(probe);
  for (const auto &[file, bytes] : project.files)
    if (!isForGuimut(file))
      text.append(file).append(bytes);
  return digest(text);
}

static llvm::Error generateTests(const BuiltProject &project, const Application &application,
                                 const fs::path &folder) {
  const ExploreOptions options = exploreOptionsOf(project.settings);
  const std::string fingerprint = explorationFingerprint(project, options);
  if (expectedToOptional(readFile(folder / ".fingerprint")) ==
      fingerprint + digestOfTree(folder / "tests"))
    return llvm::Error::success();
  removeTree(folder);
  project.observer.stage("Exploring " + project.settings.explore);
  llvm::Expected<Exploration> found = explore(application, options);
  if (!found)
    return found.takeError();
  if (found->wasInterrupted)
    return makeError("interrupted");
  if (llvm::Error failure = saveExploration(*found, folder))
    return failure;
  project.observer.stage(describeCoverage(*found) + "; the tests are in " +
                         (folder / "tests").string());
  for (const Incident &incident : found->incidents)
    project.observer.warn("the original has a " + incident.describe() + " (see " +
                          (folder / "incidents").string() + ")");
  return writeFile(folder / ".fingerprint", fingerprint + digestOfTree(folder / "tests"));
}

llvm::Expected<std::vector<Test>> listReplayedTests(const BuiltProject &project) {
  llvm::Expected<Application> application = applicationOf(project);
  if (!application)
    return application.takeError();
  const fs::path explored = project.layout.campaign() / "explore";
  const std::string &suite = project.settings.suite;
  if (suite.empty())
    if (llvm::Error failure = generateTests(project, *application, explored))
      return failure;
  llvm::Expected<std::vector<SavedTest>> saved = readTests(
      suite.empty() ? explored / "tests" : fs::path(project.workspace.recipe().root) / suite);
  if (!saved)
    return saved.takeError();

  std::vector<Test> tests;
  for (const SavedTest &one : *saved) {
    // The campaign replays a copy, which the user cannot edit under it. Its name changes with its
    // steps, and so does the test's definition.
    llvm::Expected<std::string> yaml = readFile(one.file);
    if (!yaml)
      return yaml.takeError();
    const fs::path copy =
        project.layout.campaign() / "replayed" / digest(*yaml) / one.file.filename();
    if (llvm::Error failure = writeFile(copy, *yaml))
      return failure;
    Test &test = tests.emplace_back();
    test.name = validUtf8(one.file.filename().native());
    // A hang is left to the campaign's own timeout, which follows the baseline.
    test.step = {
        .arguments = {programFolder() / "guimut", "replay", "--visible", "--timeout=86400", copy},
        .folder = project.workspace.sources()};
    llvm::append_range(test.step.arguments, permissionFlags(application->sandbox.permissions));
    test.step.arguments.emplace_back("--");
    llvm::append_range(test.step.arguments, application->words);
  }
  return tests;
}

} // namespace guimut

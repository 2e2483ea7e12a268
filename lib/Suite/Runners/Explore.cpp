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

static llvm::Expected<ExploreOptions> exploreOptionsOf(const BuiltProject &project) {
  const Settings &settings = project.settings;
  ExploreOptions options;
  if (llvm::Error error = UserValues::read(settings.values).moveInto(options.values))
    return error;
  for (const std::string &file : settings.sampleFiles)
    options.sampleFiles.push_back(fs::path(project.workspace.recipe().root) / file);
  options.jobs = settings.jobs;
  options.length = settings.pathLength;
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
      "{0}\n{1} {2} {3} {4} {5}\n{6}\n{7}\n", project.settings.explore, options.length.value_or(0),
      options.budget, options.seed, options.display.screen, options.display.windowManager,
      llvm::join(options.denied, "\n"), llvm::join(project.settings.environment, "\n"));
  text += readFileOrEmpty(project.layout.key()) +
          llvm::join(permissionFlags(project.workspace.recipe().permissions), "\n");
  text += llvm::join(project.settings.values, "\n");
  for (const fs::path &sample : options.sampleFiles)
    text += sample.filename().string() + digestOfPath(sample);
  for (const fs::path &probe : filesIn(libraryFolder(), ".so"))
    text += digestOfPath(probe);
  for (const auto &[file, bytes] : project.files)
    if (!isForGuimut(file))
      text.append(file).append(bytes);
  return digest(text);
}

static llvm::Error generateTests(const BuiltProject &project, const Application &application,
                                 const fs::path &folder) {
  llvm::Expected<ExploreOptions> options = exploreOptionsOf(project);
  if (!options)
    return options.takeError();
  const std::string fingerprint = explorationFingerprint(project, *options);
  if (expectedToOptional(readFile(folder / ".fingerprint")) ==
      fingerprint + digestOfTree(folder / "tests"))
    return llvm::Error::success();
  removeTree(folder);
  project.observer.stage("Exploring " + project.settings.explore);
  llvm::Expected<Exploration> found = explore(application, *options);
  if (!found)
    return found.takeError();
  if (found->wasInterrupted)
    return makeError("interrupted");
  if (llvm::Error failure = saveExploration(*found, folder))
    return failure;
  project.observer.stage(describeCoverage(*found) + "; the tests are in " +
                         (folder / "tests").string());
  project.observer.stage(describeSteadying(found->steadying));
  for (const std::string &key : found->unusedKeys)
    project.observer.warn("no field was found for the value of '" + printable(key) + "'");
  for (const Incident &incident : found->incidents)
    project.observer.warn("the original has a " + incident.describe() + " (see " +
                          (folder / "incidents").string() + ")");
  return writeFile(folder / ".fingerprint", fingerprint + digestOfTree(folder / "tests"));
}

/// The campaign replays a copy, which the user cannot edit under it. Its name changes with its
/// steps and with the files that it chooses, and so does the test's definition.
static llvm::Expected<fs::path> copyForCampaign(const SavedTest &saved,
                                                const BuiltProject &project) {
  std::map<fs::path, std::string> files;
  std::string contents = saved.yaml;
  // The last of these is the working folder, of which the campaign has its own copy.
  const std::vector<fs::path> folders = fileFoldersOf(saved.file);
  for (const GuiEvent &step : saved.test.steps)
    for (const fs::path &folder : llvm::drop_end(folders))
      if (std::error_code absent; step.verb == verb::chooseFile && !files.contains(step.value) &&
                                  fs::path(step.value).is_relative() &&
                                  fs::is_regular_file(folder / step.value, absent))
        contents += files[step.value] = readFileOrEmpty(folder / step.value);
  const fs::path top = project.layout.campaign() / "replayed" / digest(contents);
  // A name may climb out of the test's folder, and must not leave the copy's.
  fs::path folder = top;
  for (const auto &[name, bytes] : files)
    while (!isWithin((folder / name).lexically_normal(), top))
      folder /= "tests";
  files[saved.file.filename()] = saved.yaml;
  for (const auto &[name, bytes] : files)
    if (llvm::Error failure = writeFile((folder / name).lexically_normal(), bytes))
      return failure;
  return folder / saved.file.filename();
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
    llvm::Expected<fs::path> copy = copyForCampaign(one, project);
    if (!copy)
      return copy.takeError();
    Test &test = tests.emplace_back();
    test.name = validUtf8(one.file.filename().native());
    // A hang is left to the campaign's own timeout, which follows the baseline.
    test.step = {.arguments = {programFolder() / "guimut", "replay", "--visible", "--timeout=86400",
                               "--no-report", "--stop-early", *copy},
                 .folder = project.workspace.sources()};
    llvm::append_range(test.step.arguments, permissionFlags(application->sandbox.permissions));
    test.step.arguments.emplace_back("--");
    llvm::append_range(test.step.arguments, application->words);
  }
  return tests;
}

} // namespace guimut

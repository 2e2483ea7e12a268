#include "CampaignSteps.h"
#include "Command.h"
#include "PermissionOptions.h"
#include "Progress.h"

#include "Config/Settings.h"
#include "Explore/Explore.h"
#include "Platform/Interrupt.h"
#include "ProbeHost/ProbeBuild.h"
#include "Project/Project.h"
#include "Report/Terminal.h"
#include "Support/Error.h"
#include "Support/OutputFolder.h"
#include "Support/Text.h"

namespace guimut {
namespace {

struct ExploreFlags {
  std::string output, windowManager;
  std::optional<unsigned> length, steps, walks, seed, timeout, jobs;
  std::optional<std::string> budget;
  std::vector<std::string> denied;
  bool allowAll = false;
  Permissions permissions;
};

} // namespace

static llvm::Expected<ExploreOptions> exploreOptionsOf(const ExploreFlags &flags) {
  llvm::Expected<Settings> configured = currentSettings();
  if (!configured)
    return configured.takeError();
  ExploreOptions options;
  if (llvm::Error error = UserValues::read(configured->values).moveInto(options.values))
    return error;
  for (const std::string &file : configured->sampleFiles)
    options.sampleFiles.push_back(currentRoot() / file);
  if (flags.jobs)
    if (llvm::Error error = storeFlag(*configured, "jobs", std::to_string(*flags.jobs)))
      return error;
  options.jobs = flags.jobs;
  options.length = flags.length;
  options.stepsPerTest = flags.steps.value_or(options.stepsPerTest);
  options.walks = flags.walks.value_or(options.walks);
  options.display.windowManager = flags.windowManager;
  options.seed = flags.seed.value_or(options.seed);
  if (flags.allowAll)
    options.denied.clear();
  llvm::append_range(options.denied, flags.denied);
  llvm::append_range(options.denied, configured->deny);
  if (flags.budget) {
    Settings settings;
    if (llvm::Error error = storeFlag(settings, "budget", *flags.budget))
      return error;
    options.budget = *settings.budget;
  }
  return options;
}

static void printExploration(const Exploration &found, const fs::path &folder) {
  size_t steps = 0;
  for (const NamedTest &one : found.tests)
    steps += one.test.events().size();
  llvm::raw_ostream &out = llvm::outs();
  out << describeCoverage(found) << "\n";
  for (const GuiEvent &event : found.denied)
    out << "denied: " << printable(event.describe()) << "\n";
  for (const Incident &incident : found.incidents)
    out << printable(incident.describe()) << "\n";
  for (const std::string &key : found.unusedKeys)
    out << "no field was found for the value of '" << printable(key) << "'\n";
  out << describeSteadying(found.steadying) << "\n" << describeSuite(found) << "\n";
  out << counted(found.tests.size(), "test") << " with " << counted(steps, "step") << " in "
      << (folder / "tests").string() << "\n";
}

static void showExploreProgress(const Exploration &soFar, llvm::StringRef activity) {
  llvm::errs() << "\r\x1b[K" << counted(soFar.graph.nodes.size(), "event") << ", "
               << counted(soFar.tests.size(), "test") << " so far; " << activity;
}

static llvm::Expected<int> runExplore(const ExploreFlags &flags,
                                      const std::vector<std::string> &words) {
  if (words.empty())
    return makeError("explore needs a program, as in: guimut explore -- ./app");
  llvm::Expected<ExploreOptions> options = exploreOptionsOf(flags);
  if (!options)
    return options.takeError();
  Application application{words};
  if (llvm::Error error =
          settleAndCheck(flags.permissions).moveInto(application.sandbox.permissions))
    return error;
  if (llvm::Error error = claimOutputFolder(flags.output.empty() ? "guimut.out" : flags.output))
    return error;
  const fs::path folder = flags.output.empty() ? "guimut.out/explore" : flags.output;
  application.timeout = flags.timeout.value_or(application.timeout);
  catchInterrupts();
  if (Progress progress(false);
      llvm::Error error = probesForCommand(words, progress).moveInto(application.probes))
    return error;
  if (llvm::errs().is_displayed())
    options->onProgress = showExploreProgress;
  llvm::Expected<Exploration> found = explore(application, *options);
  if (options->onProgress)
    llvm::errs() << "\r\x1b[K";
  if (!found)
    return found.takeError();
  if (llvm::Error error = saveExploration(*found, folder))
    return error;
  printExploration(*found, folder);
  return found->wasInterrupted ? 128 + interruptSignal() : Done;
}

void defineExplore(Command &command) {
  auto flags = std::make_shared<ExploreFlags>();
  command.describe("Rip a program's GUI, and generate tests from its event-flow graph",
                   "  guimut explore -- ./calculator\n"
                   "  guimut explore --length 1 --deny 'delete account' -o ripped -- ./app");
  command.option("-o,--output", "DIR", flags->output,
                 "Where to write (default: guimut.out/explore)");
  command.option("--length", "K", flags->length,
                 "Cover every path of K events: 1 is all events, 2 all edges (default: 2, or 1 "
                 "in a large GUI)");
  command.option("--steps", "N", flags->steps, "Steps in a test or a walk (default: 20)");
  command.option("--walks", "N", flags->walks, "Random walks (default: 3)");
  command.option("--seed", "S", flags->seed, "The seed of the walks (default: 1)");
  command.option("--budget", "TIME", flags->budget,
                 "For exploring and for checking the tests (default: 2m)");
  command.option("-j,--jobs", "N", flags->jobs, "Tests to check at once (default: one per core)");
  command.option("--timeout", "SECONDS", flags->timeout,
                 "A start or a step that takes longer is a hang (default: 20)");
  command.option("--deny", "WORDS", flags->denied,
                 "Never press what has these words in its path or text");
  command.flag("--allow-all", flags->allowAll, "Drop the built-in deny list");
  command.option("--window-manager", "CMD", flags->windowManager,
                 "Window manager for the display (default: none)");
  addPermissionOptions(command, flags->permissions);
  command.takesTrailingWords = true;
  command.action = [flags](const auto &words) { return runExplore(*flags, words); };
}

} // namespace guimut

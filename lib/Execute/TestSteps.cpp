#include "Execute/TestSteps.h"

#include "Execute/Obstacles.h"
#include "Platform/Disk.h"
#include "Platform/Display.h"
#include "Platform/TemporaryFolder.h"
#include "ProbeHost/Recording.h"
#include "Protocol/Inspection.h"
#include "Protocol/Probe.h"
#include "Protocol/Runtime.h"
#include "Protocol/Trace.h"
#include "Support/FileTree.h"
#include "Support/Installation.h"
#include "Workspace/Borrowing.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {
namespace {

/// The test's own variables win, unless they would take it off its display, lead it to the user's
/// bus or unload the probe.
Environment withOwnVariables(Environment environment, const Environment &own) {
  for (const auto &[name, value] : own) {
    if (name == "DISPLAY" || name == "XAUTHORITY" ||
        (name == sessionBusVariable && mayLeadToUsersBus(value)))
      continue;
    std::optional<std::string> &ours = environment[name];
    if (ours && llvm::is_contained({"LD_PRELOAD", "LD_LIBRARY_PATH", "ASAN_OPTIONS"}, name))
      ours = value ? *value + ":" + *ours : *ours;
    else
      ours = value;
  }
  return environment;
}

std::vector<std::string> idsOf(llvm::ArrayRef<const Mutant *> mutants) {
  std::vector<std::string> ids;
  for (const Mutant *mutant : mutants)
    ids.push_back(mutant->id);
  return ids;
}

Recording recordingFor(const RunRequest &request, const RunPlace &place, const fs::path &folder) {
  Recording recording = {.traceFolder = folder / "traces",
                         .test = request.test->name,
                         .pictureFolder =
                             request.pictured ? std::optional(folder / "pictures") : std::nullopt,
                         .pathAliases = {{place.workspace.sources(), "$PROJECT"},
                                         {folder / "home", "$HOME"},
                                         {folder / "tmp", "$TMPDIR"},
                                         {folder / "run", "$XDG_RUNTIME_DIR"}},
                         .passwordFile = folder / "passwords",
                         .knownPictures = place.layout.pictures(),
                         .probes = place.layout.probes()};
  llvm::append_range(recording.pathAliases, place.workspace.recipe().secrets);
  for (const std::string &password : unmistakable(place.knownPasswords))
    recording.pathAliases.emplace_back(password, probe::secretMask);
  return recording;
}

llvm::Expected<Environment> environmentFor(const RunRequest &request, const RunPlace &place,
                                           const fs::path &folder) {
  llvm::Expected<Environment> environment = makePrivateHome(folder);
  if (!environment)
    return environment.takeError();
  if (llvm::Error failure =
          writeFile(folder / "log" / "README", "The mutated program logs here.\n"))
    return failure;
  environment->insert(place.display.begin(), place.display.end());
  if (request.test->desktop.openGl)
    environment->erase(rendererVariable);
  environment->insert(
      {{runtime::mutantVariable, llvm::join(idsOf(request.mutants), {&runtime::idSeparator, 1})},
       {runtime::coverageVariable, request.recordsCoverage ? "1" : ""},
       {runtime::logVariable, folder / "log"},
       {runtime::effectsVariable, libraryFolder()},
       {probe::folderVariable, probeFolder(place.layout.probes())},
       // Qt Test would start gdb at each crash, and Python write beside its scripts.
       {"QTEST_DISABLE_STACK_DUMP", "1"},
       {"PYTHONDONTWRITEBYTECODE", "1"}});
  if (request.offline)
    environment->merge(withoutServices());
  if (request.inspected) {
    fs::create_directory(folder / "inspections");
    (*environment)[inspection::fileVariable] = folder / "inspections" / "answers.";
  }
  if (request.traced || request.recordsCoverage || request.inspected) {
    auto probe = request.traced ? probeEnvironment(recordingFor(request, place, folder))
                                : loaderEnvironment(place.layout.probes());
    if (!probe)
      return probe.takeError();
    environment->insert(probe->begin(), probe->end());
  }
  return environment;
}

/// Its process is added to `running`, so that what it started lives on.
llvm::Expected<StepResult> runStep(const Step &step, Launch launch, const fs::path &runFolder,
                                   unsigned failuresToStop,
                                   std::vector<std::unique_ptr<Process>> &running) {
  if (std::error_code absent; !fs::is_directory(step.folder, absent))
    return StepResult{StepResult::Failed, "has no working folder " + step.folder};
  StepReader reader(step, launch.environment["TMPDIR"].value_or(""));
  // `env` turns a program that cannot start into a test that fails, with the reason as output.
  launch.arguments = step.arguments;
  if (!llvm::StringRef(step.arguments.front()).contains('='))
    launch.arguments.insert(launch.arguments.begin(), "/usr/bin/env");
  launch.folder = step.folder;
  launch.environment["PWD"] = step.folder;
  if (!step.preload.empty()) {
    // The dynamic loader splits its list at spaces, which the path of guimut's own files may have.
    const fs::path link = runFolder / step.preload;
    std::error_code exists;
    fs::create_symlink(libraryFolder() / step.preload, link, exists);
    launch.environment = withOwnVariables(std::move(launch.environment), {{"LD_PRELOAD", link}});
  }
  launch.onLine = [&](llvm::StringRef line) {
    reader.readLine(line);
    return failuresToStop > 0 && reader.failuresSoFar() >= failuresToStop;
  };
  llvm::Expected<std::unique_ptr<Process>> process = Process::start(std::move(launch));
  if (!process)
    return process.takeError();
  llvm::Expected<Ending> ending = running.emplace_back(std::move(*process))->wait();
  if (!ending)
    return ending.takeError();
  const StepResult result = reader.finish(*ending);
  if (result.status == StepResult::TimedOut || (failuresToStop == 1 && result.failed()) ||
      result.wasCutShort)
    running.pop_back();
  return result;
}

/// The result is that of the first step that fails and is not optional, or else of the test's own.
/// The clean-up runs whatever has happened.
llvm::Expected<RunResult> runSteps(const Test &test, const Launch &common,
                                   const RunRequest &request, const fs::path &folder) {
  RunResult run;
  std::vector<std::unique_ptr<Process>> running;
  auto take = [&](const Step &step) -> llvm::Error {
    const bool isMain = &step == &test.step;
    Launch launch = common;
    launch.environment = withOwnVariables(common.environment, step.environment);
    launch.timeout = request.timeout.of(step);
    llvm::Expected<StepResult> result =
        runStep(step, std::move(launch), folder, isMain ? request.failuresToStop : 0, running);
    if (!result)
      return result.takeError();
    if (run.failed() || (!isMain && (step.isOptional || !result->failed())))
      return llvm::Error::success();
    static_cast<StepResult &>(run) = std::move(*result);
    if (!isMain) {
      run.failedStep = step.name;
      run.failedCases.clear();
      if (!step.name.empty())
        run.summary = "needs " + step.name + ", which " + run.summary;
    }
    return llvm::Error::success();
  };
  const auto began = std::chrono::steady_clock::now();
  for (const Step &step : llvm::concat<const Step>(test.setup, llvm::ArrayRef(test.step)))
    if (llvm::Error failure = run.failed() ? llvm::Error::success() : take(step))
      return failure;
  for (const Step &step : test.cleanup)
    if (llvm::Error failure = take(step))
      return failure;
  run.seconds = secondsSince(began);
  return run;
}

llvm::Expected<RunResult> runInSandbox(const RunRequest &request, const RunPlace &place,
                                       const fs::path &folder) {
  Environment environment;
  if (llvm::Error failure = environmentFor(request, place, folder).moveInto(environment))
    return failure;
  SandboxOptions options = place.workspace.confine(environment);
  const bool leavesFootprint = request.offline && request.mutants.empty();
  options.notesUses = request.watched || leavesFootprint;
  options.covered = usersBusSockets();
  if (request.offline)
    options.permissions.network = place.workspace.recipe().permissions.network;
  // The dynamic loader and static programs pass the relay by, so the texts are redirected too.
  const PathRules rules = options.rules;
  auto redirect = [&](llvm::StringRef text) { return movePaths(text, rules); };
  const Test test = request.test->withPaths(redirect).relocated(workspaceToken,
                                                                place.workspace.sources().native());
  lend(test.borrowed, place.layout, place.workspace, options);
  if (writesApart(request, place.workspace))
    for (const std::string &path : test.written)
      options.separate.insert(place.workspace.sources() / path);
  liftObstacles(request.lifted, folder, options);
  const Permissions permissions = options.permissions;
  auto sandbox = Sandbox::start(folder, std::move(options), environment);
  if (!sandbox)
    return sandbox.takeError();
  environment =
      withOwnVariables(std::move(environment), parseEnvironment(place.settings.environment));
  for (const auto &[name, value] : parseEnvironment(variablesWith(environment)))
    if (std::string moved = redirect(*value);
        moved != value && !relay::isRelayed(name) && name != "LD_PRELOAD")
      environment[name] = std::move(moved);
  std::unique_ptr<Process> bus;
  if (test.desktop.sessionBus)
    if (llvm::Error failure = startSessionBus(folder, sandbox->get(), environment).moveInto(bus))
      return failure;
  llvm::Expected<RunResult> run = runSteps(test,
                                           {.environment = std::move(environment),
                                            .sandbox = sandbox->get(),
                                            .outputLimit = place.settings.maxLogSize},
                                           request, folder);
  if (run && leavesFootprint)
    run->footprint = footprintOf((*sandbox)->uses(), folder, place.workspace.folder());
  if (run && request.watched) {
    run->uses = (*sandbox)->uses();
    if (run->status != StepResult::Passed)
      run->obstacles = findObstacles(run->uses, folder, permissions);
  }
  return run;
}

bool holdsUserFiles(const fs::path &runFolder) {
  std::error_code unreadable;
  for (const char *place : {"home", "tmp"})
    for (const fs::path &path : fs::directory_iterator(runFolder / place, unreadable))
      if (path.filename() != ".cache" && (!fs::is_directory(path) || sizeOfTree(path) > 0))
        return true;
  return false;
}

} // namespace

bool writesApart(const RunRequest &request, const Workspace &workspace) {
  return !request.test->written.empty() && !request.test->serial && !request.watched &&
         workspace.recipe().permissions.enforcement() == Enforcement::Namespaces;
}

llvm::Expected<RunResult> runTestSteps(const RunRequest &request, const RunPlace &place) {
  llvm::Expected<TemporaryFolder> own = TemporaryFolder::make(place.layout.temporaryPrefix());
  if (!own)
    return own.takeError();
  const fs::path folder = own->path();
  llvm::Expected<RunResult> run = runInSandbox(request, place, folder);
  if (!run)
    return run;
  for (const fs::path &written : {folder, place.workspace.folder()})
    if (llvm::Error full = checkSpace(written))
      return full;

  run->log = readRuntimeLog(folder / "log", idsOf(request.mutants));
  run->leftUserFiles = request.mutants.empty() && holdsUserFiles(folder);
  run->passwords = readPasswords(folder / "passwords");
  run->traceProblem = llvm::join(probeProblems(folder / "traces"), "; ");
  if (sizeOfTree(folder / "traces") > place.settings.maxTraceSize)
    run->traceProblem = "its traces are larger than max-trace-size";
  else
    run->traceFiles = filesIn(folder / "traces", traceFormat::extension);
  if (request.inspected)
    for (const fs::path &file : fs::directory_iterator(folder / "inspections"))
      run->inspections.push_back(readFileOrEmpty(file));
  run->pictureFiles = filesIn(folder / "pictures", ".png");
  if (!run->traceFiles.empty() || !run->pictureFiles.empty())
    run->folder = std::make_shared<TemporaryFolder>(std::move(*own));
  return run;
}

} // namespace guimut

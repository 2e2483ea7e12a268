#include "Campaign/Running/Worker.h"

#include "Campaign/Disk.h"
#include "Campaign/Running/Borrowing.h"
#include "ProbeHost/Recording.h"
#include "Protocol/Probe.h"
#include "Support/Error.h"
#include "Support/Installation.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <atomic>
#include <fstream>
#include <mutex>
#include <thread>

namespace guimut {

/// The test's own variables win, unless they would take it off its display or unload the probe.
static Environment withOwnVariables(Environment environment, const Environment &own) {
  for (const auto &[name, value] : own) {
    if (name == "DISPLAY" || name == "XAUTHORITY")
      continue;
    std::optional<std::string> &ours = environment[name];
    if (ours && llvm::is_contained({"LD_PRELOAD", "LD_LIBRARY_PATH", "ASAN_OPTIONS"}, name))
      ours = value ? *value + ":" + *ours : *ours;
    else
      ours = value;
  }
  return environment;
}

llvm::Error Worker::startDisplay() {
  if (!displayFolder) {
    llvm::Expected<TemporaryFolder> folder = TemporaryFolder::make(layout.temporaryPrefix());
    if (!folder)
      return folder.takeError();
    displayFolder.emplace(std::move(*folder));
  }
  return Display::start(displayFolder->path(), {settings.screen, settings.windowManager})
      .moveInto(display);
}

llvm::Expected<std::vector<Descriptor>> Worker::lock(llvm::ArrayRef<std::string> names,
                                                     bool alone) const {
  // Taken in one order, so that no two tests wait for each other. Holding the queue keeps newcomers
  // from overtaking a serial test for ever.
  std::vector<std::pair<std::string, LockKind>> wanted;
  for (const std::string &name : std::set(names.begin(), names.end()))
    wanted.emplace_back(digest(name), LockKind::Exclusive);
  wanted.emplace_back("queue", LockKind::Exclusive);
  wanted.emplace_back("tests", alone ? LockKind::Exclusive : LockKind::Shared);
  std::vector<Descriptor> held;
  for (const auto &[name, kind] : wanted)
    if (llvm::Error failure = lockFile(layout.lock(name), kind).moveInto(held.emplace_back()))
      return failure;
  held.erase(held.end() - 2);
  return held;
}

/// Needs the workspace to itself. Gives whether there was anything to undo.
llvm::Expected<bool> Worker::restore(const Workspace &workspace) const {
  llvm::Expected<bool> restored = workspace.snapshot().restore(Snapshot::Scope::Tests);
  if (restored && *restored)
    std::ofstream(layout.restorations(), std::ios::app) << '.';
  return restored;
}

llvm::Expected<Environment> Worker::environmentFor(const RunRequest &request,
                                                   const TestRun &run) const {
  const fs::path &folder = run.folder.path();
  llvm::Expected<Environment> environment = makePrivateHome(folder);
  if (!environment)
    return environment.takeError();
  if (llvm::Error failure =
          writeFile(folder / "log" / "README", "The mutated program logs here.\n"))
    return failure;
  environment->insert(display->environment().begin(), display->environment().end());
  environment->insert(
      {{"GUIMUT_MUTANT", llvm::join(request.mutants, ",")},
       {"GUIMUT_LOG", folder / "log"},
       {"GUIMUT_EFFECTS", libraryFolder()},
       // Qt Test would start gdb at each crash, and Python write beside its scripts.
       {"QTEST_DISABLE_STACK_DUMP", "1"},
       {"PYTHONDONTWRITEBYTECODE", "1"}});
  if (request.traced) {
    Recording recording = {.traceFolder = run.traces(),
                           .test = request.test.name,
                           .pictureFolder =
                               request.pictured ? std::optional(run.pictures()) : std::nullopt,
                           .pathAliases = {{request.workspace.sources(), "$PROJECT"},
                                           {folder / "home", "$HOME"},
                                           {folder / "tmp", "$TMPDIR"},
                                           {folder / "run", "$XDG_RUNTIME_DIR"}},
                           .passwordFile = folder / "passwords",
                           .knownPictures = layout.pictures()};
    llvm::append_range(recording.pathAliases, request.workspace.recipe().secrets);
    if (const auto known = passwords.find(request.test.programName());
        known != passwords.end() && (request.test.isCase() || !request.mutants.empty()))
      for (const std::string &password : unmistakable(known->second))
        recording.pathAliases.emplace_back(password, probe::secretMask);
    auto probe = probeEnvironment(recording);
    if (!probe)
      return probe.takeError();
    environment->insert(probe->begin(), probe->end());
  }
  return environment;
}

llvm::Error Worker::runSteps(const RunRequest &request, TestRun &run) const {
  llvm::Expected<Environment> environment = environmentFor(request, run);
  if (!environment)
    return environment.takeError();
  SandboxOptions options = request.workspace.confine(*environment);
  options.notesUses = request.watch != nullptr;
  // The dynamic loader and static programs pass the relay by, so the texts are redirected too.
  const PathRules rules = options.rules;
  auto redirect = [&](llvm::StringRef text) { return movePaths(text, rules); };
  const Test test = request.test.withPaths(redirect).relocated(
      workspaceToken, request.workspace.sources().native());
  lend(test.borrowed, layout, request.workspace, options);
  auto sandbox = Sandbox::start(run.folder.path(), std::move(options), *environment);
  if (!sandbox)
    return sandbox.takeError();
  *environment = withOwnVariables(std::move(*environment), parseEnvironment(settings.environment));
  for (const auto &[name, value] : parseEnvironment(variablesWith(*environment)))
    if (std::string moved = redirect(*value);
        moved != value && !relay::isRelayed(name) && name != "LD_PRELOAD")
      (*environment)[name] = std::move(moved);
  std::vector<std::unique_ptr<Process>> running;
  auto take = [&](const Step &step) -> llvm::Error {
    const bool isMain = &step == &test.step;
    llvm::Expected<StepResult> result =
        runStep(step,
                {.environment = withOwnVariables(*environment, step.environment),
                 .sandbox = sandbox->get(),
                 .timeout = request.timeout,
                 .outputLimit = settings.maxLogSize},
                request.stopAtFailure && isMain, running);
    if (!result)
      return result.takeError();
    if (!run.failed() && (isMain || result->failed()))
      static_cast<StepResult &>(run) = std::move(*result);
    if (run.status == StepResult::TimedOut || (isMain && request.stopAtFailure && run.failed()))
      running.pop_back();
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
  running.clear();
  if (request.watch)
    run.uses = (*sandbox)->uses();
  return llvm::Error::success();
}

void Worker::readRecords(const RunRequest &request, TestRun &run) {
  run.log = readRuntimeLog(run.folder.path() / "log", request.mutants);
  run.traceProblem = llvm::join(probeProblems(run.traces()), "; ");
  if (sizeOfTree(run.traces()) > settings.maxTraceSize) {
    run.traceProblem = "its traces are larger than max-trace-size";
    removeTree(run.traces());
  }
  run.passwords = readPasswords(run.folder.path() / "passwords");
  if (request.traced && request.mutants.empty() && !request.test.isCase())
    passwords[request.test.name] = run.passwords;
}

llvm::Expected<TestRun> Worker::runOnDisplay(const RunRequest &request) {
  if (!display || !display->reset()) {
    display.reset();
    if (llvm::Error failure = startDisplay())
      return failure;
  }
  llvm::Expected<TemporaryFolder> folder = TemporaryFolder::make(layout.temporaryPrefix());
  if (!folder)
    return folder.takeError();
  TestRun run(std::move(*folder));
  if (request.watch)
    request.watch->take();
  if (llvm::Error failure = runSteps(request, run))
    return failure;
  if (request.watch)
    run.watched = request.watch->take();
  if (llvm::Error full = checkSpace(run.folder.path()))
    return full;
  if (llvm::Error full = checkSpace(request.workspace.folder()))
    return full;
  readRecords(request, run);
  return run;
}

/// A mutant, or a case by itself, may never put a password in its field, and a run without the
/// probe sees no field at all. Each may show the password elsewhere.
llvm::Error Worker::learnPasswords(const RunRequest &request) {
  const Test &program = request.program ? *request.program : request.test;
  if (!program.showsPasswords || program.isCase() || passwords.contains(program.name))
    return llvm::Error::success();
  return runUndisturbed({program,
                         request.workspace,
                         settings.timeoutFloor + settings.timeoutFactor * program.seconds,
                         {},
                         /*traced=*/true})
      .takeError();
}

llvm::Expected<TestRun> Worker::run(const RunRequest &request) {
  if (request.traced && (request.test.isCase() || !request.mutants.empty()))
    if (llvm::Error failure = learnPasswords(request))
      return failure;
  llvm::Expected<TestRun> run = runUndisturbed(request);
  // Only the output of a failure is kept.
  if (!run || request.verbatim || run->status == StepResult::Passed)
    return run;
  if (llvm::Error failure = learnPasswords(request))
    return failure;
  SecretValues secrets = request.workspace.recipe().secrets;
  addPasswords(secrets, run->passwords);
  if (const auto known = passwords.find(request.test.programName()); known != passwords.end())
    addPasswords(secrets, known->second);
  run->output = maskSecrets(std::move(run->output), secrets);
  return run;
}

// Runs share the workspace as long as none changes it. One during which it did change may have seen
// what another left, and is run again.
llvm::Expected<TestRun> Worker::runUndisturbed(const RunRequest &request) {
  constexpr unsigned mostLostDisplays = 3;
  const Workspace &workspace = request.workspace;
  std::error_code none;
  bool alone = isOnlyOne || request.test.serial || request.watch, wasDisturbed = false;
  for (unsigned lostDisplays = 0; lostDisplays < mostLostDisplays;) {
    llvm::Expected<std::vector<Descriptor>> locks = lock(request.test.locks, alone);
    if (!locks)
      return locks.takeError();
    if (llvm::Error failure = alone ? restore(workspace).takeError() : llvm::Error::success())
      return failure;
    const uintmax_t restorations = fs::file_size(layout.restorations(), none);
    llvm::Expected<TestRun> run = runOnDisplay(request);
    if (!run)
      return run;
    if (alone) {
      if (llvm::Error failure = restore(workspace).moveInto(run->leftChanges))
        return failure;
    } else if (!workspace.snapshot().matches(Snapshot::Scope::Tests)) {
      locks->clear();
      if (llvm::Error failure = lock({}, /*alone=*/true).moveInto(*locks))
        return failure;
      if (llvm::Error failure = restore(workspace).takeError())
        return failure;
      // If nobody had anything to undo, it was a temporary file that its maker has removed.
      if (fs::file_size(layout.restorations(), none) != restorations) {
        alone = run->failed() || std::exchange(wasDisturbed, true);
        continue;
      }
    }
    // A run that lost its display says nothing of the test or the mutant.
    if (display->isAlive())
      return run;
    ++lostDisplays;
  }
  return makeError("the display died in each of " + llvm::Twine(mostLostDisplays) + " runs of " +
                   request.test.name + "; finished results are saved");
}

llvm::Error shareOut(Workers &workers, size_t count,
                     llvm::function_ref<llvm::Error(Worker &, size_t)> job) {
  std::atomic<size_t> next = 0;
  std::mutex mutex;
  std::optional<std::string> firstFailure;
  auto attempt = [&](Worker &worker, size_t index) -> llvm::Error {
    try {
      return job(worker, index);
    } catch (const fs::filesystem_error &problem) {
      return makeError(problem.path1().string() + ": " + problem.code().message());
    }
  };
  auto work = [&](Worker &worker) {
    for (size_t index = 0; (index = next++) < count;)
      if (llvm::Error failure = attempt(worker, index)) {
        const std::lock_guard guard(mutex);
        firstFailure = firstFailure.value_or(toString(std::move(failure)));
        next = count;
      }
  };
  std::vector<std::thread> threads;
  for (Worker &worker : workers)
    if (threads.size() < count)
      threads.emplace_back(work, std::ref(worker));
  for (std::thread &thread : threads)
    thread.join();
  return firstFailure ? makeError(*firstFailure) : llvm::Error::success();
}

} // namespace guimut

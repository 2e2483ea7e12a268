#include "Campaign/Running/Worker.h"

#include "Campaign/Disk.h"
#include "Campaign/Running/Relaying.h"
#include "Emit/Tree.h"
#include "ProbeHost/Recording.h"
#include "Support/Error.h"
#include "Support/Installation.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <atomic>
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

llvm::Expected<std::vector<Descriptor>> Worker::lock(const Test &test) const {
  // Taken in one order, so that no two tests wait for each other. Holding the queue keeps newcomers
  // from overtaking a serial test for ever.
  std::vector<std::pair<std::string, LockKind>> wanted;
  for (const std::string &name : std::set(test.locks.begin(), test.locks.end()))
    wanted.emplace_back(digest(name), LockKind::Exclusive);
  wanted.emplace_back("queue", LockKind::Exclusive);
  wanted.emplace_back("tests", test.serial ? LockKind::Exclusive : LockKind::Shared);
  std::vector<Descriptor> held;
  for (const auto &[name, kind] : wanted)
    if (llvm::Error failure = lockFile(layout.lock(name), kind).moveInto(held.emplace_back()))
      return failure;
  held.erase(held.end() - 2);
  return held;
}

llvm::Error Worker::tidy(const Test &test, const fs::path &sources) const {
  for (const std::string &path : test.creates)
    removeTree(sources / path);
  for (const std::string &path : test.changes)
    if (llvm::Error failure = copyProjectFile(root, path, sources))
      return failure;
  return llvm::Error::success();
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
    auto probe = probeEnvironment(
        {.traceFolder = run.traces(),
         .test = request.test.name,
         .pictureFolder = request.pictured ? std::optional(run.pictures()) : std::nullopt,
         .pathAliases = {{request.sources, "$PROJECT"},
                         {folder / "home", "$HOME"},
                         {folder / "tmp", "$TMPDIR"},
                         {folder / "run", "$XDG_RUNTIME_DIR"}}});
    if (!probe)
      return probe.takeError();
    environment->insert(probe->begin(), probe->end());
  }
  if (llvm::Error failure = addRelay(*environment, folder))
    return failure;
  return withOwnVariables(std::move(*environment), parseEnvironment(settings.environment));
}

llvm::Error Worker::runSteps(const RunRequest &request, TestRun &run) const {
  llvm::Expected<Environment> environment = environmentFor(request, run);
  if (!environment)
    return environment.takeError();
  const Test test = request.test.relocated(workspaceToken, request.sources.native());
  std::vector<std::unique_ptr<Process>> running;
  auto take = [&](const Step &step) -> llvm::Error {
    const bool isMain = &step == &test.step;
    llvm::Expected<StepResult> result =
        runStep(step,
                {.environment = withOwnVariables(*environment, step.environment),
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
  return llvm::Error::success();
}

llvm::Expected<TestRun> Worker::run(const RunRequest &request) {
  llvm::Expected<std::vector<Descriptor>> locks = lock(request.test);
  if (!locks)
    return locks.takeError();
  constexpr unsigned mostAttempts = 3;
  for (unsigned attempt = 0; attempt < mostAttempts; ++attempt) {
    if (!display || !display->reset()) {
      display.reset();
      if (llvm::Error failure = startDisplay())
        return failure;
    }
    llvm::Expected<TemporaryFolder> folder = TemporaryFolder::make(layout.temporaryPrefix());
    if (!folder)
      return folder.takeError();
    TestRun run(std::move(*folder));
    if (llvm::Error failure = tidy(request.test, request.sources))
      return failure;
    if (llvm::Error failure = runSteps(request, run))
      return failure;
    if (llvm::Error full = checkSpace(run.folder.path()))
      return full;
    if (llvm::Error full = checkSpace(request.sources))
      return full;
    if (llvm::Error failure = tidy(request.test, request.sources))
      return failure;
    // A run that lost its display says nothing of the test or the mutant.
    if (!display->isAlive())
      continue;
    run.log = readRuntimeLog(run.folder.path() / "log", request.mutants);
    run.traceProblem = llvm::join(probeProblems(run.traces()), "; ");
    if (sizeOfTree(run.traces()) > settings.maxTraceSize) {
      run.traceProblem = "its traces are larger than max-trace-size";
      removeTree(run.traces());
    }
    return run;
  }
  return makeError("the display died in each of " + llvm::Twine(mostAttempts) + " runs of " +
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

#include "Campaign/Judging/Trial.h"

#include "Campaign/Disk.h"

#include "llvm/ADT/STLExtras.h"

#include <random>

namespace guimut {

void TrialRunner::restart(Trial &trial) const {
  if (!trial.test.traces.empty())
    removeTree(layout.baseline() / trial.test.traces);
  trial = {.test = std::move(trial.test), .program = trial.program};
  trial.test.reached.clear();
  trial.test.seconds = 0;
  // A new name leaves the last plan's traces whole, should this campaign be killed.
  trial.test.traces = digest(trial.test.name + std::to_string(std::random_device()()));
}

double TrialRunner::timeoutOf(const Test &test) const {
  // The suite's own limit was set for runs without the probe, one at a time.
  return test.timeLimit > 0 ? std::min(settings.baselineTimeout, 3 * test.timeLimit)
                            : settings.baselineTimeout;
}

static bool holdsUserFiles(const fs::path &runFolder) {
  std::error_code unreadable;
  for (const char *place : {"home", "tmp"})
    for (const fs::path &path : fs::directory_iterator(runFolder / place, unreadable))
      if (path.filename() != ".cache" && (!fs::is_directory(path) || sizeOfTree(path) > 0))
        return true;
  return false;
}

RunRequest TrialRunner::requestFor(const Test &test, const Test *program, bool first) const {
  return {.test = test,
          .workspace = workspace,
          .timeout = timeoutOf(test),
          .traced = !settings.noState && !test.untraced,
          .pictured = first && !settings.noPictures,
          .program = program};
}

llvm::Expected<bool> TrialRunner::run(Worker &worker, Trial &trial, bool inCompany, bool first) {
  std::unique_lock guard(mutex);
  const Test test = trial.test;
  guard.unlock();
  llvm::Expected<TestRun> run = worker.run(requestFor(test, trial.program, first));
  if (!run)
    return run.takeError();
  return record(trial, *run, inCompany, first);
}

llvm::Expected<TestRun> TrialRunner::runWatched(Trial &trial, FileWatch &watch) {
  RunRequest request = requestFor(trial.test, trial.program, trial.passes == 0);
  request.watch = &watch;
  llvm::Expected<TestRun> run = workers.front().run(request);
  if (run)
    if (llvm::Error failure =
            record(trial, *run, /*inCompany=*/false, trial.passes == 0).takeError())
      return failure;
  return run;
}

llvm::Expected<bool> TrialRunner::record(Trial &trial, const TestRun &run, bool inCompany,
                                         bool first) {
  const std::lock_guard guard(mutex);
  trial.test.showsPasswords |= !run.passwords.empty();
  if (run.status != StepResult::Passed) {
    if (!trial.failure) {
      trial.failure = static_cast<const StepResult &>(run);
      trial.failedInCompany = inCompany;
    }
    return false;
  }
  ++trial.passes;
  trial.test.seconds = std::max(trial.test.seconds, run.seconds);
  trial.test.leavesFiles |= run.leftChanges || holdsUserFiles(run.folder.path());
  trial.skippedCases = run.skippedCases;
  std::set<std::string> sites = run.log.sites;
  sites.insert(trial.test.reached.begin(), trial.test.reached.end());
  trial.test.reached.assign(sites.begin(), sites.end());
  const std::vector<fs::path> traces = filesIn(run.traces(), ".jsonl");
  // With neither sites nor the probe, nothing tells.
  trial.mayShowWidgets |=
      !traces.empty() || !run.traceProblem.empty() || (settings.rebuildEach && settings.noState);
  const fs::path folder =
      layout.baseline() / trial.test.traces / std::to_string(first ? 0 : trial.passes);
  if (llvm::Error failure = copyFiles(traces, folder))
    return failure;
  if (llvm::Error failure = copyFiles(filesIn(run.pictures(), ".png"), layout.pictures()))
    return failure;
  return true;
}

llvm::Expected<bool> TrialRunner::runAlone(Trial &trial) {
  return run(workers.front(), trial, /*inCompany=*/false, /*first=*/trial.passes == 0);
}

llvm::Error TrialRunner::repeat(llvm::ArrayRef<Trial *> trials) {
  std::vector<std::pair<Trial *, unsigned>> runs;
  for (Trial *trial : trials)
    for (unsigned number = trial->passes; number < settings.baselineRuns; ++number)
      if (trial->isOpen() && !trial->isIdle())
        runs.emplace_back(trial, number);
  return shareOut(workers, runs.size(), [&](Worker &worker, size_t index) -> llvm::Error {
    const auto [trial, number] = runs[index];
    if (const std::lock_guard guard(mutex); trial->failure)
      return llvm::Error::success();
    return run(worker, *trial, workers.size() > 1, number == 0).takeError();
  });
}

llvm::Expected<bool> TrialRunner::keepsDoing(Trial &trial, bool pass, unsigned times) {
  for (; times > 0; --times) {
    llvm::Expected<bool> passed = runAlone(trial);
    if (!passed)
      return passed.takeError();
    if (*passed != pass)
      return false;
  }
  return true;
}

/// As one that listens on a fixed port does. Nobody marks such a test, because CTest never runs it
/// beside itself. The evidence is strict, so that a flaky test is hardly ever taken for one.
llvm::Expected<bool> TrialRunner::clashesWithItself(Trial &trial) {
  constexpr unsigned aloneRuns = 5, pairRuns = 3;
  llvm::Expected<bool> steady = keepsDoing(trial, /*pass=*/true, aloneRuns);
  if (!steady || !*steady)
    return steady;
  for (unsigned pair = 0; pair < pairRuns; ++pair) {
    const unsigned before = trial.passes;
    if (llvm::Error failure = shareOut(workers, 2, [&](Worker &worker, size_t) {
          return run(worker, trial, /*inCompany=*/true, /*first=*/false).takeError();
        }))
      return failure;
    if (trial.passes == before + 2)
      return false;
  }
  return true;
}

llvm::Expected<bool> TrialRunner::passesOnlyUntraced(Trial &trial) {
  trial.test.untraced = true;
  llvm::Expected<bool> steady = keepsDoing(trial, /*pass=*/true, settings.baselineRuns);
  trial.test.untraced = false;
  if (!steady || !*steady)
    return steady;
  return keepsDoing(trial, /*pass=*/false, 2);
}

llvm::Error TrialRunner::diagnose(Trial &trial) {
  const StepResult failure = *trial.failure;
  if (failure.status == StepResult::Skipped)
    return condemn(layout, trial.test, "skips itself", failure);
  if (trial.failedInCompany) {
    if (llvm::Error trouble = clashesWithItself(trial).moveInto(trial.test.serial))
      return trouble;
  } else if (trial.passes == 0 && failure.status != StepResult::TimedOut) {
    if (llvm::Error trouble = runAlone(trial).takeError())
      return trouble;
  }
  bool probeIsCause = false;
  if (trial.passes == 0 && !settings.noState && failure.status != StepResult::TimedOut)
    if (llvm::Error trouble = passesOnlyUntraced(trial).moveInto(probeIsCause))
      return trouble;
  trial.test.untraced |= probeIsCause;
  if ((trial.failedInCompany && trial.test.serial) || probeIsCause) {
    trial.failure.reset();
    return llvm::Error::success();
  }
  return condemn(layout, trial.test, trial.passes > 0 ? flakyProblem : "fails on the original",
                 failure);
}

llvm::Error condemn(const Layout &layout, Test &test, const std::string &problem,
                    const StepResult &failure) {
  const fs::path log = layout.log("test-" + digest(test.name));
  const std::string how = failure.failed() ? ": it " + failure.summary : "";
  test.problem =
      problem + how + " (see " + log.lexically_relative(layout.output.parent_path()).string() + ")";
  if (mayBeRefusal(failure.output))
    test.problem += std::string(", and it ") + refusalAdvice;
  return writeFile(log, failure.output);
}

} // namespace guimut

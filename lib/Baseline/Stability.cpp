#include "Baseline/Stability.h"

#include "Model/Work.h"
#include "Support/FileTree.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/ScopeExit.h"

#include <numeric>
#include <random>

namespace guimut {

bool StabilityCheck::missesChosenSites(const TestStability &candidate) const {
  return chosen && candidate.passes > 0 && !candidate.failure &&
         llvm::none_of(candidate.test.reached,
                       [&](const std::string &site) { return chosen->contains(site); });
}

void StabilityCheck::restart(TestStability &candidate) const {
  if (!candidate.test.traces.empty())
    removeTree(layout.baseline() / candidate.test.traces);
  candidate = {.test = std::move(candidate.test),
               .program = candidate.program,
               .failuresToStop = candidate.failuresToStop,
               .watched = std::move(candidate.watched)};
  candidate.test.reached.clear();
  candidate.test.seconds = 0;
  // A new name leaves the last plan's traces whole, should this campaign be killed.
  candidate.test.traces = digest(candidate.test.name + std::to_string(std::random_device()()));
}

RunRequest StabilityCheck::requestFor(const Test &test, const Test *program, bool first) const {
  return {.test = &test,
          .program = program,
          // The suite's own limits were set for runs without the probe, one at a time.
          .timeout = {.most = settings.baselineTimeout, .least = 0, .factor = 3},
          .traced = !settings.noState && !test.untraced,
          .pictured = first && !settings.noPictures};
}

llvm::Expected<bool> StabilityCheck::run(Executor &executor, TestStability &candidate,
                                         bool besideOthers, bool first) {
  std::unique_lock guard(mutex);
  const Test test = candidate.test;
  guard.unlock();
  llvm::Expected<RunResult> run = executor.run(requestFor(test, candidate.program, first));
  if (!run)
    return run.takeError();
  return record(candidate, *run, besideOthers, first);
}

llvm::Expected<RunResult> StabilityCheck::runWatched(TestStability &candidate) {
  RunRequest request = requestFor(candidate.test, candidate.program, candidate.passes == 0);
  request.watched = true;
  request.failuresToStop = candidate.failuresToStop;
  llvm::Expected<RunResult> run = executors.front()->run(request);
  if (!run)
    return run;
  candidate.watched = {*run, run->uses.variables.contains("DISPLAY"),
                       run->uses.variables.contains(sessionBusVariable), run->obstacles,
                       run->uses.variables.contains(rendererVariable)};
  if (llvm::Error failure =
          record(candidate, *run, /*besideOthers=*/false, candidate.passes == 0).takeError())
    return failure;
  return run;
}

llvm::Expected<RunResult> StabilityCheck::runWithout(const TestStability &candidate,
                                                     Obstacles obstacles) const {
  RunRequest request = requestFor(candidate.test, candidate.program, /*first=*/false);
  request.watched = true;
  request.lifted = std::move(obstacles);
  return executors.front()->run(request);
}

llvm::Expected<bool> StabilityCheck::record(TestStability &candidate, const RunResult &run,
                                            bool besideOthers, bool first) {
  const std::lock_guard guard(mutex);
  candidate.test.showsPasswords |= !run.passwords.empty();
  if (run.status != StepResult::Passed) {
    if (!candidate.failure) {
      candidate.failure = static_cast<const StepResult &>(run);
      candidate.secondsToFail = run.seconds;
      candidate.failedBesideOthers = besideOthers;
    }
    return false;
  }
  ++candidate.passes;
  candidate.test.seconds = std::max(candidate.test.seconds, run.seconds);
  candidate.test.leavesFiles |= run.changedWorkspace || run.leftUserFiles;
  candidate.skippedCases = run.skippedCases;
  candidate.test.step.mayFail.insert(run.failedCases.begin(), run.failedCases.end());
  std::set<std::string> sites = run.log.sites;
  sites.insert(candidate.test.reached.begin(), candidate.test.reached.end());
  candidate.test.reached.assign(sites.begin(), sites.end());
  // With neither sites nor the probe, nothing tells.
  candidate.mayShowWidgets |= !run.traceFiles.empty() || !run.traceProblem.empty() ||
                              (settings.rebuildEach && settings.noState);
  const fs::path folder =
      layout.baseline() / candidate.test.traces / std::to_string(first ? 0 : candidate.passes);
  if (llvm::Error failure = copyFiles(run.traceFiles, folder))
    return failure;
  if (llvm::Error failure = copyFiles(run.pictureFiles, layout.pictures()))
    return failure;
  return true;
}

llvm::Expected<bool> StabilityCheck::runAlone(TestStability &candidate) {
  return run(*executors.front(), candidate, /*besideOthers=*/false,
             /*first=*/candidate.passes == 0);
}

llvm::Error StabilityCheck::repeat(llvm::ArrayRef<TestStability *> candidates) {
  // The first run tells which need more. Of only two, it would leave none to run side by side.
  if (settings.baselineRuns > 2)
    if (llvm::Error failure = runUntil(1, candidates))
      return failure;
  return runUntil(settings.baselineRuns, candidates);
}

llvm::Error StabilityCheck::runUntil(unsigned passes, llvm::ArrayRef<TestStability *> candidates) {
  std::vector<std::pair<TestStability *, unsigned>> runs;
  for (TestStability *candidate : candidates)
    for (unsigned number = candidate->passes; number < passes; ++number)
      if (candidate->isUsable() && !candidate->failure && !candidate->ignoresGui() &&
          !missesChosenSites(*candidate))
        runs.emplace_back(candidate, number);
  if (runs.empty())
    return llvm::Error::success();
  // A test takes about as long as it did before, and any run takes a moment.
  std::vector<double> lengths;
  lengths.reserve(runs.size());
  for (const auto &[candidate, number] : runs)
    lengths.push_back(candidate->test.seconds + 0.1);
  const double total = std::accumulate(lengths.begin(), lengths.end(), 0.0);
  std::optional<Work> work;
  if (observer)
    work.emplace(*observer,
                 std::string(passes == 1 ? "Trying the " : "Repeating the ") +
                     (runs.front().first->program ? "cases" : "tests"),
                 "runs", runs.size());
  return runInParallel(
      executors, runs.size(), [&](Executor &executor, size_t index) -> llvm::Error {
        const auto [candidate, number] = runs[index];
        const auto counts = llvm::make_scope_exit([&] {
          if (work)
            work->finishItem(lengths[index] / total);
        });
        if (const std::lock_guard guard(mutex); candidate->failure)
          return llvm::Error::success();
        return run(executor, *candidate, executors.size() > 1, number == 0).takeError();
      });
}

llvm::Expected<bool> StabilityCheck::keepsDoing(TestStability &candidate, bool pass,
                                                unsigned times) {
  for (; times > 0; --times) {
    llvm::Expected<bool> passed = runAlone(candidate);
    if (!passed)
      return passed.takeError();
    if (*passed != pass)
      return false;
  }
  return true;
}

llvm::Expected<RunResult> StabilityCheck::runAtBest(const TestStability &candidate) const {
  RunRequest request = requestFor(candidate.test, candidate.program, /*first=*/false);
  request.traced = false;
  return executors.front()->run(request);
}

/// As one that listens on a fixed port does. Nobody marks such a test, because CTest never runs it
/// beside itself. The evidence is strict, so that a flaky test is hardly ever taken for one.
llvm::Expected<bool> StabilityCheck::clashesWithItself(TestStability &candidate) {
  constexpr unsigned aloneRuns = 5, pairRuns = 3;
  llvm::Expected<bool> steady = keepsDoing(candidate, /*pass=*/true, aloneRuns);
  if (!steady || !*steady)
    return steady;
  for (unsigned pair = 0; pair < pairRuns; ++pair) {
    const unsigned before = candidate.passes;
    if (llvm::Error failure = runInParallel(executors, 2, [&](Executor &executor, size_t) {
          return run(executor, candidate, /*besideOthers=*/true, /*first=*/false).takeError();
        }))
      return failure;
    if (candidate.passes == before + 2)
      return false;
  }
  return true;
}

llvm::Expected<bool> StabilityCheck::passesOnlyUntraced(TestStability &candidate) {
  candidate.test.untraced = true;
  llvm::Expected<bool> steady = keepsDoing(candidate, /*pass=*/true, settings.baselineRuns);
  candidate.test.untraced = false;
  if (!steady || !*steady)
    return steady;
  return keepsDoing(candidate, /*pass=*/false, 2);
}

llvm::Error StabilityCheck::diagnose(TestStability &candidate) {
  const StepResult failure = *candidate.failure;
  if (failure.status == StepResult::Skipped)
    return leaveOut(candidate.test, TestStatus::SkipsItself, failure);
  // A test that waits in vain is slow to fail, so one run rules out both causes at once.
  constexpr double slowSeconds = 3;
  bool hasPassed = false;
  if (candidate.passes == 0 && failure.status != StepResult::TimedOut &&
      candidate.secondsToFail > slowSeconds) {
    llvm::Expected<RunResult> best = runAtBest(candidate);
    if (!best)
      return best.takeError();
    hasPassed = best->status == StepResult::Passed;
    if (!hasPassed)
      return leaveOut(candidate.test, TestStatus::Fails, failure);
  }
  if (candidate.failedBesideOthers) {
    if (llvm::Error trouble = clashesWithItself(candidate).moveInto(candidate.test.serial))
      return trouble;
  } else if (candidate.passes == 0 && failure.status != StepResult::TimedOut) {
    if (llvm::Error trouble = runAlone(candidate).takeError())
      return trouble;
  }
  bool probeIsCause = false;
  if (candidate.passes == 0 && !settings.noState && failure.status != StepResult::TimedOut)
    if (llvm::Error trouble = passesOnlyUntraced(candidate).moveInto(probeIsCause))
      return trouble;
  candidate.test.untraced |= probeIsCause;
  if ((candidate.failedBesideOthers && candidate.test.serial) || probeIsCause) {
    candidate.failure.reset();
    return llvm::Error::success();
  }
  hasPassed |= candidate.passes > 0;
  return leaveOut(candidate.test, hasPassed ? TestStatus::Flaky : TestStatus::Fails, failure);
}

llvm::Error StabilityCheck::leaveOut(Test &test, TestStatus::Kind kind, const StepResult &run,
                                     const std::string &cause) const {
  const fs::path log = layout.testLog(test.name);
  test.status = TestStatus::afterRun(kind, test, run, layout.shown(log), cause);
  return writeFile(log, run.output);
}

} // namespace guimut

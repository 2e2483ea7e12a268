#include "Baseline/DesktopNeeds.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

/// Greater is better. A program with a broken case fails either way, but more of its cases pass.
static auto rankOf(const StepResult &run) {
  return std::tuple(!run.wasCutShort, run.status == StepResult::Passed, run.passedCases,
                    run.status <= StepResult::Failed, -std::ssize(run.failedCases),
                    -static_cast<int64_t>(run.skippedCases));
}

static bool isFlawless(const StepResult &run) {
  return run.status == StepResult::Passed && run.skippedCases == 0;
}

static bool speaksOf(const StepResult &run, std::initializer_list<llvm::StringRef> words) {
  return llvm::any_of(words, [&](llvm::StringRef word) {
    return llvm::StringRef(run.skipReasons).contains_insensitive(word) ||
           llvm::StringRef(run.output).contains_insensitive(word);
  });
}

static bool speaksOfBus(const StepResult &run) {
  return speaksOf(run, {"dbus", "d-bus", "session bus", "sessionbus"});
}

DesktopWish DesktopWish::of(const TestStability &candidate, const Settings &settings) {
  const WatchedRun &run = candidate.watched;
  if (isFlawless(run.result))
    return {};
  const Desktop &has = candidate.test.desktop;
  return {run.usedDisplay && has.windowManager.empty() && settings.windowManager.empty(),
          (run.askedForBus || speaksOfBus(run.result)) && !has.sessionBus};
}

/// Every GUI program asks for both. So a bus is suspected only where the test speaks of one, and a
/// window manager wherever else it fails.
static void noteUnavailable(TestStability &candidate, DesktopWish wish, const Desktop &available) {
  const StepResult &run = candidate.watched.result;
  Test &test = candidate.test;
  test.mayNeedSessionBus = wish.sessionBus && !available.sessionBus && speaksOfBus(run);
  test.mayNeedWindowManager =
      wish.windowManager && available.windowManager.empty() &&
      ((run.failed() && !test.mayNeedSessionBus) ||
       speaksOf(run, {"window manager", "windowmanager", "activat", "focus", "maximi", "minimi"}));
}

llvm::Expected<bool> giveDesktop(TestStability &candidate, const Test &untried, DesktopWish wish,
                                 const Desktop &available, FirstRun firstRun) {
  auto runWith = [&](const Desktop &more,
                     const TestStability *rival = nullptr) -> llvm::Expected<TestStability> {
    TestStability trial = {.test = untried, .program = candidate.program};
    // It has lost once more of its cases fail.
    if (rival && rival->watched.result.status <= StepResult::Failed &&
        !rival->watched.result.failedCases.empty() == rival->watched.result.failed())
      trial.failuresToStop = rival->watched.result.failedCases.size() + 1;
    trial.test.traces.clear();
    trial.test.desktop.add(more);
    if (llvm::Error failure = firstRun(trial))
      return failure;
    trial.failuresToStop = 0;
    return trial;
  };
  auto rank = [](const TestStability &tried) { return rankOf(tried.watched.result); };
  noteUnavailable(candidate, wish, available);
  const Desktop all = {wish.windowManager ? available.windowManager : "",
                       wish.sessionBus && available.sessionBus};
  if (all == Desktop())
    return false;
  llvm::Expected<TestStability> best = runWith(all);
  if (!best)
    return best.takeError();
  // If the same cases fail, only the later ones can tell which run is better.
  if (const StepResult &first = candidate.watched.result;
      first.wasCutShort && llvm::all_of(first.failedCases, [&](const std::string &name) {
        return llvm::is_contained(best->watched.result.failedCases, name);
      }))
    if (llvm::Error failure = runWith({}).moveInto(candidate))
      return failure;

  // One of the two may mend what the other breaks. That shows in the cases, if the output names
  // them. A test that hangs is waited for only once more.
  constexpr double slowSeconds = 30;
  const StepResult &plain = candidate.watched.result, &withAll = best->watched.result;
  const bool hung = plain.status == StepResult::TimedOut;
  const bool mayHideGain =
      withAll.failed() && withAll.failedCases.empty() && best->secondsToFail < slowSeconds;
  if (!hung && all.sessionBus && !all.windowManager.empty() &&
      (rankOf(withAll) != rankOf(plain) || withAll.failedCases != plain.failedCases || mayHideGain))
    for (const Desktop &one : {Desktop{all.windowManager}, Desktop{.sessionBus = true}}) {
      llvm::Expected<TestStability> trial = runWith(one, &*best);
      if (!trial)
        return trial.takeError();
      if (rank(*trial) >= rank(*best)) {
        *best = std::move(*trial);
        if (isFlawless(best->watched.result))
          break;
      }
    }
  if (rank(*best) <= rank(candidate))
    return false;
  // A flaky test does better by chance.
  if (!hung) {
    llvm::Expected<TestStability> again = runWith({}, &*best);
    if (!again)
      return again.takeError();
    if (rank(*again) >= rank(*best)) {
      candidate.passes += again->passes > 0 && candidate.failure;
      return false;
    }
  }
  candidate = std::move(*best);
  if (!isFlawless(candidate.watched.result))
    noteUnavailable(candidate, wish, available);
  return true;
}

llvm::Expected<bool> giveOpenGl(TestStability &candidate, const Test &untried, FirstRun firstRun) {
  const auto status = [](const TestStability &tried) { return tried.watched.result.status; };
  if (!candidate.watched.choseRenderer || status(candidate) == StepResult::Passed ||
      candidate.test.desktop.openGl || getenv(rendererVariable))
    return false;
  TestStability without = {.test = untried, .program = candidate.program, .failuresToStop = 1};
  without.test.traces.clear();
  without.test.desktop = candidate.test.desktop;
  TestStability with = without;
  with.test.desktop.openGl = true;
  if (llvm::Error failure = firstRun(with))
    return failure;
  if (status(with) != StepResult::Passed)
    return false;
  // A flaky test does better by chance.
  if (status(candidate) != StepResult::TimedOut) {
    if (llvm::Error failure = firstRun(without))
      return failure;
    if (status(without) == StepResult::Passed)
      return false;
  }
  with.failuresToStop = 0;
  candidate = std::move(with);
  return true;
}

} // namespace guimut

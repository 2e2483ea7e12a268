// What a failing run means: a kill, a flaky test, a leftover, or a failure that the mutant did not
// cause.
#include "Campaign/Judging/Hearing.h"

#include "Campaign/Judging/Trial.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {
namespace {

KilledBy kindOfFailure(const TestRun &run) {
  return run.status == StepResult::Crashed    ? KilledBy::Crash
         : run.status == StepResult::TimedOut ? KilledBy::Timeout
                                              : KilledBy::Test;
}

bool showsWindow(const Traces &traces) {
  return llvm::any_of(traces, [](const auto &trace) {
    return llvm::any_of(trace->steps,
                        [](const TraceStep &step) { return step.event.starts_with("show"); });
  });
}

} // namespace

/// The case that a program's output blames, if it can be run by itself; else the test that ran.
const Test &Hearing::culpritOf(const Observation &failed) const {
  if (failed.run.failedCases.empty() || failed.test.isCase())
    return failed.test;
  const Test *named = suite.find(caseName(failed.test.name, failed.run.failedCases.front()));
  return named && suite.isUsable(*named) ? *named : failed.test;
}

/// After a failure on the original. If the test never passes again, some run has changed what lies
/// beyond the sandbox, and the mutant cannot be judged.
llvm::Expected<bool> Hearing::passesAgain(const Observation &failed) {
  const unsigned mostRuns = failed.run.status == StepResult::TimedOut ? 1 : 4;
  for (unsigned runs = 0; runs < mostRuns; ++runs) {
    llvm::Expected<Observation> seen = observe(failed.test, Side::Original, Look::Blind);
    if (!seen)
      return seen.takeError();
    if (!seen->run.failed())
      return true;
  }
  Test test = culpritOf(failed);
  if (llvm::Error failure =
          condemn(court.layout, test, "no longer passes on the original", failed.run))
    return failure;
  evidence.facts.failure = "test " + test.name + " " + test.problem +
                           "; an earlier run may have changed something that guimut cannot restore";
  return false;
}

llvm::Error Hearing::declareFlaky(const Observation &failed) {
  if (llvm::Expected<bool> flaky = passesAgain(failed); !flaky || !*flaky)
    return flaky.takeError();
  Test test = culpritOf(failed);
  sawFlakyTest = court.foundFlakyTest = true;
  if (llvm::Error failure = condemn(court.layout, test, flakyProblem, failed.run))
    return failure;
  court.observer.warn("test " + test.name + " " + test.problem +
                      "; it is left out, and its kills are withdrawn");
  return Suite::markFlaky(court.layout, test);
}

/// Quick tests are run more often, since that costs little and finds rarer flakes.
llvm::Error Hearing::recheckOriginal(const Test &test, unsigned leastRuns, unsigned mostRuns) {
  const double secondsToSpend = mostRuns / 2.0;
  for (unsigned runs = 0; runs < mostRuns && !isCutShort(); ++runs) {
    if (runs >= leastRuns && (runs + 1) * test.seconds >= secondsToSpend)
      break;
    llvm::Expected<Observation> seen = observe(test, Side::Original, Look::Blind);
    if (!seen)
      return seen.takeError();
    if (seen->run.failed())
      return declareFlaky(*seen);
  }
  return llvm::Error::success();
}

/// Shows that the first failure has left nothing behind that would cause a second. Gives whether it
/// had left something, which the test's next run then cleared away.
llvm::Expected<bool> Hearing::runOriginalBetween(const Test &test) {
  llvm::Expected<Observation> seen = observe(test, Side::Original, Look::Blind);
  if (!seen)
    return seen.takeError();
  if (seen->run.failed()) {
    if (llvm::Error failure = passesAgain(*seen).takeError())
      return failure;
    if (llvm::Error failure = recheckOriginal(test, 4, 20))
      return failure;
    return true;
  }
  if (const fs::path vouched = court.layout.checked() / digest(test.name); !fs::exists(vouched)) {
    if (llvm::Error failure = recheckOriginal(test, 0, 3))
      return failure;
    if (llvm::Error failure = writeFile(vouched, ""))
      return failure;
  }
  return false;
}

llvm::Error Hearing::noteKill(const Observation &first, const Observation &again) {
  killer = &again.test;
  evidence.failure = kindOfFailure(again.run);
  const std::vector<std::string> &named = again.run.failedCases;
  outcome.killingTest =
      killer->isCase() || named.empty() ? killer->name : caseName(killer->name, named.front());
  outcome.dead = evidence.failure == KilledBy::Crash && first.traced &&
                 first.run.traceProblem.empty() && !showsWindow(first.traces);
  return writeFile(court.layout.log(planned.mutant.id), again.run.output);
}

/// The second run is without the probe, so that no kill can be the probe's doing.
llvm::Expected<const Test *> Hearing::confirmFailure(const Observation &first) {
  llvm::SmallVector<const Test *, 2> suspects = {&culpritOf(first)};
  if (suspects.front() != &first.test)
    suspects.push_back(&first.test);
  for (const Test *suspect : suspects) {
    llvm::Expected<bool> spoilsNextRun = runOriginalBetween(*suspect);
    if (!spoilsNextRun)
      return spoilsNextRun.takeError();
    if (isCutShort())
      return nullptr;
    llvm::Expected<Observation> again = observe(*suspect, Side::Mutant, Look::Blind);
    if (!again)
      return again.takeError();
    if (!again->run.failed())
      continue;
    if (*spoilsNextRun)
      if (llvm::Error failure = observe(*suspect, Side::Original, Look::Blind).takeError())
        return failure;
    if (!again->facts.endedInEffect && tookEffect(evidence.isListener, again->facts)) {
      if (llvm::Error failure = noteKill(first, *again))
        return failure;
      return nullptr;
    }
    (again->facts.endedInEffect ? evidence.endedInEffect : evidence.failedWithoutEffect) = true;
    remark = suspect->name + " fails with this mutant, but before its change can matter";
    if (llvm::Error failure = writeFile(court.layout.log(planned.mutant.id), again->run.output))
      return failure;
    return suspect;
  }
  remark = suspects.front()->name + " failed once with this mutant, but not again";
  if (llvm::Error failure = recheckOriginal(*suspects.front(), 4, 20))
    return failure;
  return nullptr;
}

} // namespace guimut

#include "Evaluate/Failure.h"

#include "Evaluate/Verdict.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {
namespace {

/// How often to run a test on the original in search of a flake. Between the two numbers, runs go
/// on for half a second for each of `most`: quick tests cost little, and so show rarer flakes.
struct Recheck {
  unsigned least, most;
};

constexpr Recheck beforeFirstKill = {0, 3}, afterOddFailure = {4, 20};
/// Makes up for the runs that a brief baseline has spared.
constexpr Recheck afterBriefBaseline = {2, 5};

/// The case that a program's output blames, if it can be run by itself; else the test that ran.
const Test &blamedTest(const Suite &suite, const Observation &failed) {
  const Test &test = *failed.test;
  if (failed.run->failedCases.empty() || test.isCase())
    return test;
  const Test *named = suite.find(caseName(test.name, failed.run->failedCases.front()));
  return named && suite.isUsable(*named) ? *named : test;
}

TestFailure describeFailure(const MutantRuns &runs, TestStatus::Kind kind,
                            const Observation &failed) {
  const Test &test = blamedTest(runs.evaluation.suite, failed);
  const OutputLayout &layout = runs.evaluation.policy.layout;
  return {&test,
          TestStatus::afterRun(kind, test, *failed.run, layout.shown(layout.testLog(test.name))),
          failed.run->output};
}

/// After a failure on the original. If the test never passes again, some run has changed what lies
/// beyond the sandbox, and the mutant cannot be judged.
bool passesAgain(MutantRuns &runs, const Observation &failed) {
  const unsigned mostRuns = failed.run->status == StepResult::TimedOut ? 1 : 4;
  for (unsigned count = 0; count < mostRuns; ++count)
    if (!runs.runOriginal(*failed.test, Capture::Nothing).failed())
      return true;
  const TestFailure &broken =
      runs.brokenTest.emplace(describeFailure(runs, TestStatus::StoppedPassing, failed));
  runs.facts.failure = "test " + broken.test->name + " " + broken.status.reason +
                       "; an earlier run may have changed something that guimut cannot restore";
  return false;
}

void recheckOriginal(MutantRuns &runs, const Test &test, Recheck amount) {
  const double secondsToSpend = amount.most / 2.0;
  for (unsigned count = 0; count < amount.most && !runs.isStopped(); ++count) {
    if (count >= amount.least && (count + 1) * test.seconds >= secondsToSpend)
      return;
    if (const Observation seen = runs.runOriginal(test, Capture::Nothing); seen.failed())
      return explainFailureOfOriginal(runs, seen);
  }
}

/// The control run shows that the first failure has left nothing behind that would cause a second.
/// Gives whether it had left something, which the test's next run then cleared away.
bool runControl(MutantRuns &runs, const Test &test) {
  if (const Observation control = runs.runOriginal(test, Capture::Nothing); control.failed()) {
    passesAgain(runs, control);
    recheckOriginal(runs, test, afterOddFailure);
    return true;
  }
  if (!runs.evaluation.rechecked.contains(&test) && !llvm::is_contained(runs.rechecked, &test)) {
    recheckOriginal(runs, test,
                    runs.evaluation.policy.hasBriefBaseline() ? afterBriefBaseline
                                                              : beforeFirstKill);
    runs.rechecked.push_back(&test);
  }
  return false;
}

/// Without the probe, so that no kill can be the probe's doing.
Observation repeatFailure(MutantRuns &runs, const Test &test, bool spoilsNextRun) {
  const Observation again = runs.repeatMutant(test, Capture::Nothing);
  // Clears away what this failure has left, for which another mutant would be blamed.
  if (again.failed() && spoilsNextRun)
    runs.runOriginal(test, Capture::Nothing);
  return again;
}

FailureCause::Kind causeOfRepeat(const Mutant &mutant, const MutantFacts &facts) {
  if (facts.endedInEffect)
    return FailureCause::Effect;
  return tookEffect(needsExercise(mutant), facts) ? FailureCause::Mutant : FailureCause::Unrelated;
}

} // namespace

void explainFailureOfOriginal(MutantRuns &runs, const Observation &failed) {
  if (passesAgain(runs, failed))
    runs.flakyTest = describeFailure(runs, TestStatus::Flaky, failed);
}

FailureCause confirmFailure(MutantRuns &runs, const Test &test) {
  const bool spoilsNextRun = runControl(runs, test);
  if (runs.isStopped())
    return {FailureCause::Unknown, &test};
  if (const Observation again = repeatFailure(runs, test, spoilsNextRun); again.failed())
    return {causeOfRepeat(runs.evaluation.planned.mutant, again.facts), &test, again.run};
  recheckOriginal(runs, test, afterOddFailure);
  return {FailureCause::Chance, &test};
}

FailureCause explainFailure(MutantRuns &runs, const Observation &failed) {
  // The output does not tell whether a case that may print failures has failed.
  TestList silentSuspects = runs.evaluation.suite.usableCasesOf(*failed.test);
  std::erase_if(silentSuspects, [&](const Test *member) {
    return !failed.test->step.mayFail.contains(member->ownName()) ||
           !member->reaches(runs.evaluation.planned.mutant.site->key);
  });
  // The case is quicker and says more, but may fail only after the others.
  llvm::SmallVector<const Test *, 2> suspects = {&blamedTest(runs.evaluation.suite, failed)};
  if (suspects.front() != failed.test)
    suspects.push_back(failed.test);
  else if (failed.run->status == StepResult::Failed && failed.run->failedCases.empty())
    suspects.insert(suspects.begin(), silentSuspects.begin(), silentSuspects.end());
  for (const Test *test : suspects) {
    const bool spoilsNextRun = runControl(runs, *test);
    if (runs.isStopped())
      return {FailureCause::Unknown, test};
    const Observation again = repeatFailure(runs, *test, spoilsNextRun);
    if (!again.failed())
      continue;
    const FailureCause::Kind kind = causeOfRepeat(runs.evaluation.planned.mutant, again.facts);
    // A case has failed by itself only once so far. If that was chance, its program may kill.
    if (kind == FailureCause::Mutant || test == failed.test ||
        repeatFailure(runs, *test, spoilsNextRun).failed())
      return {kind, test, again.run};
  }
  const Test &blamed = blamedTest(runs.evaluation.suite, failed);
  recheckOriginal(runs, blamed, afterOddFailure);
  return {FailureCause::Chance, &blamed};
}

} // namespace guimut

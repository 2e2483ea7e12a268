#include "Evaluate/Decide.h"

#include "Evaluate/Failure.h"
#include "Evaluate/KillingTests.h"
#include "Evaluate/StateCheck.h"
#include "Evaluate/Verdict.h"
#include "Protocol/Verbs.h"
#include "Registry.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

namespace guimut {
namespace {

/// The probe can cost a large GUI several times its tests' own time, while one short test is
/// usually enough to show that the state differs.
bool takesLong(llvm::ArrayRef<const Test *> parts) {
  constexpr size_t fewestParts = 3;
  constexpr double leastSeconds = 10;
  double seconds = 0;
  for (const Test *part : parts)
    seconds += part->seconds;
  return parts.size() >= fewestParts && seconds > leastSeconds;
}

bool showedNoWindow(const Observation &seen) {
  return seen.traced && seen.run->traceProblem.empty() &&
         llvm::none_of(seen.traces, [](const auto &trace) {
           return llvm::any_of(trace->steps, [](const TraceStep &step) {
             return step.event.starts_with(verb::show);
           });
         });
}

std::vector<Mismatch> abridged(std::vector<Mismatch> all) {
  constexpr unsigned mostReal = 20, mostNoise = 10, mostConsequences = 20;
  std::vector<Mismatch> kept;
  unsigned real = 0, noise = 0;
  for (Mismatch &mismatch : all)
    if (mismatch.noise ? ++noise <= mostNoise : ++real <= mostReal) {
      mismatch.consequences.resize(
          std::min<size_t>(mismatch.consequences.size(), mostConsequences));
      kept.push_back(std::move(mismatch));
    }
  return kept;
}

/// One pass through the rules, as far as the history goes. The tests run until one kills. Their
/// traces are kept meanwhile and compared at the end, unless the tests take long: then they run
/// without the probe, and only as many are traced afterwards as it takes to see a difference.
class Rules {
public:
  Rules(const MutantEvaluation &evaluation, const History &history)
      : evaluation(evaluation), mutant(evaluation.planned.mutant), suite(evaluation.suite),
        capturesState(!evaluation.policy.settings.noState), runs(evaluation, history), state(runs),
        required(evaluation.tests.begin(), evaluation.tests.end()) {
    evidence.needsExercise = needsExercise(mutant);
    evidence.mustBeReached = !evaluation.planned.ownBuild;
    evidence.stateKills = stateKills(evaluation.policy.settings, mutant);
    evidence.canBeEquivalent = canBeEquivalent(mutant);
  }

  Decision decide() {
    if (required.empty())
      return Judgement{plainOutcome(Verdict::NotCovered)};
    if (evaluation.planned.ownBuild)
      if (const BuildResult &built = runs.build(); built.problem)
        return Judgement{.outcome = plainOutcome(Verdict::Invalid,
                                                 "it does not build: " + built.problem->summary),
                         .log = built.problem->output};
    if (!evaluation.trials.empty() && passesTrials())
      return PassedTrials();
    if (!evaluation.bundled || !adoptBundleResult(*evaluation.bundled))
      runTests();
    if (!runs.nextRequest() && !runs.flakyTest && runs.facts.reached &&
        !runs.facts.appliedNowhere())
      concludeState();
    if (!runs.nextRequest() && !runs.flakyTest)
      giveVerdict();
    if (judgement.outcome.verdict == Verdict::Killed && evaluation.policy.settings.matrix == true)
      judgement.outcome.killingTests = findKillingTests(runs, judgement);

    if (runs.nextRequest())
      return *runs.nextRequest();
    if (runs.flakyTest)
      return *runs.flakyTest;
    judgement.rechecked = runs.rechecked;
    judgement.brokenTest = runs.brokenTest;
    return std::move(judgement);
  }

private:
  bool isOver() const { return judgement.killer || runs.isStopped(); }

  bool failsBeforeChange() const { return evidence.endedInEffect || evidence.failedWithoutEffect; }

  bool isWorthRunning(const Test &test) {
    if (evaluation.planned.ownBuild || evaluation.policy.coverage.mayChange(mutant, test))
      return true;
    // The site would run, and its effect would wait in vain.
    runs.facts.reached = skippedTest = true;
    return false;
  }

  bool shouldTraceLater() const {
    return capturesState && !evidence.stateKills && !evaluation.planned.ownBuild &&
           takesLong(suite.partsOf(evaluation.tests, mutant.site->key));
  }

  bool passesTrials() {
    tracesLater = evaluation.policy.strategy.defersState || shouldTraceLater();
    for (const Test *test : evaluation.trials)
      if (!isOver() && !failsBeforeChange())
        if (const Observation seen =
                runs.tryMutant(*test, tracesLater ? Capture::Nothing : Capture::State);
            seen.failed())
          handleFailure(seen, /*counts=*/false);
    return !isOver() && !failsBeforeChange();
  }

  void runTests() {
    tracesLater = shouldTraceLater();
    queue.insert(queue.begin(), evaluation.order.begin(), evaluation.order.end());
    for (size_t next = 0; next < queue.size() && !isOver() && !stateHasKilled; ++next)
      if (isWorthRunning(*queue[next]))
        runTest(*queue[next]);
    for (const Test *program : suite.quickProgramsOf(required.getArrayRef()))
      if (!isOver() && !failsBeforeChange() && isWorthRunning(*program))
        if (const Observation seen = runs.tryMutant(*program, Capture::Nothing); seen.failed())
          weighFailure(seen);
    if (tracesLater && !judgement.killer)
      searchForDifference(toTrace);
  }

  /// A case that is tried ahead of its program counts only if it kills, and kills have no pictures.
  void runTest(const Test &test) {
    const bool counts = required.contains(&test);
    const Observation seen = runs.tryMutant(test, tracesLater ? Capture::Nothing
                                                  : counts    ? Capture::StateAndPictures
                                                              : Capture::State);
    if (evaluation.planned.ownBuild && seen.facts.reached)
      judgement.outcome.tests.push_back(test.name);
    if (seen.failed())
      handleFailure(seen, /*counts=*/true);
    else if (counts && (tracesLater ? changedSomething(mutant, seen.facts) : seen.facts.reached))
      keepState(seen);
  }

  /// With `counts`, the state is kept of a test that failed by chance.
  void handleFailure(const Observation &failed, bool counts) {
    const FailureCause cause = weighFailure(failed);
    if (cause.kind == FailureCause::Effect || cause.kind == FailureCause::Unrelated) {
      // The program's other cases may yet kill.
      for (const Test *part : suite.partsOf(failed.test, mutant.site->key))
        if (part != cause.test && required.insert(part))
          queue.push_back(part);
    } else if (cause.kind == FailureCause::Mutant) {
      // A kill's mismatches are those of the run that failed.
      state.clear();
      state.add(failed);
    } else if (runs.isStopped()) {
      state.add(failed);
    } else if (counts) {
      keepState(failed);
    }
  }

  /// For a run that passed, or failed by chance.
  void keepState(Observation seen) {
    if (tracesLater) {
      toTrace.push_back(seen.test);
      return;
    }
    if (seen.failed())
      seen = runs.repeatMutant(*seen.test, Capture::State).withoutTracesOfFailure();
    state.add(seen);
    if (!evidence.stateKills || seen.traces.empty())
      return;
    // Where the state is the oracle, the first difference that repeats is a kill.
    const Comparison &found = state.compareLast(StateCheck::Repeat::All);
    stateHasKilled =
        found.state == State::Differs && tookEffect(evidence.needsExercise, runs.facts);
    if (stateHasKilled)
      state.settle(found);
  }

  FailureCause weighFailure(const Observation &failed) {
    const FailureCause cause = explainFailure(runs, failed);
    if (cause.repeat)
      judgement.log = cause.repeat->output;
    if (cause.kind == FailureCause::Mutant) {
      noteKill(*cause.test, failed, *cause.repeat);
    } else if (cause.kind == FailureCause::Chance) {
      remark = cause.test->name + " failed once with this mutant, but not again";
    } else if (cause.kind != FailureCause::Unknown) {
      (cause.kind == FailureCause::Effect ? evidence.endedInEffect : evidence.failedWithoutEffect) =
          true;
      remark = cause.test->name + " fails with this mutant, but before its change can matter";
    }
    return cause;
  }

  void noteKill(const Test &killer, const Observation &first, const RunResult &second) {
    judgement.killer = &killer;
    evidence.failure = second.status == StepResult::Crashed    ? KilledBy::Crash
                       : second.status == StepResult::TimedOut ? KilledBy::Timeout
                                                               : KilledBy::Test;
    // A runner that discovers cases has named the test after its only one.
    const bool namesCase = killer.isCase() || second.failedCases.empty() ||
                           (killer.step.cases.empty() && killer.step.arguments.size() > 1 &&
                            killer.name.ends_with(second.failedCases.front()));
    judgement.outcome.killingTest =
        namesCase ? killer.name : caseName(killer.name, second.failedCases.front());
    judgement.outcome.dead = evidence.failure == KilledBy::Crash && showedNoWindow(first);
  }

  bool changesSomethingIn(const Test &part) {
    return isWorthRunning(part) &&
           (evaluation.policy.coverage.isExercised(*mutant.site, part) ||
            changedSomething(mutant, runs.repeatMutant(part, Capture::Nothing).facts));
  }

  /// Where the verdict rests on the state, no difference counts that may be one of timing.
  StateCheck::Repeat differencesToRepeat() const {
    return evidence.stateKills || evidence.canBeEquivalent ? StateCheck::Repeat::All
                                                           : StateCheck::Repeat::Doubtful;
  }

  /// Traces the smallest parts of the tests, quickest first, until one shows a difference.
  void searchForDifference(llvm::ArrayRef<const Test *> tests) {
    for (const Test *part : suite.partsOf(tests, mutant.site->key)) {
      if (runs.isStopped())
        return;
      if (!llvm::is_contained(tests, part) && !changesSomethingIn(*part))
        continue;
      state.add(runs.tryMutant(*part, Capture::StateAndPictures).withoutTracesOfFailure());
      if (const Comparison &found = state.compareLast(differencesToRepeat());
          found.state == State::Differs)
        return state.settle(found);
    }
  }

  /// Whether the effect does no more alone than it did in the bundles.
  bool passesChecks(const BundleResult &bundled) {
    for (const auto &[test, inBundles] : bundled.checks) {
      const Observation alone = runs.tryMutant(*test, Capture::Nothing);
      if (alone.failed() || alone.facts.endedInEffect || alone.facts.exercised ||
          alone.facts.applied > inBundles.applied)
        return false;
    }
    return !bundled.facts.appliedNowhere() || runs.facts.appliedNowhere();
  }

  /// Gives false if the mutant must run its tests by itself after all.
  bool adoptBundleResult(const BundleResult &bundled) {
    bool holds = passesChecks(bundled);
    if (holds && bundled.facts.appliedNowhere())
      return true;
    if (holds) {
      runs.facts.add(bundled.facts);
      tracesLater = true;
      defersState = capturesState && evaluation.policy.strategy.defersState;
      if (capturesState && !defersState)
        searchForDifference(bundled.changed);
      // Another mutant may be why the effect could apply, as when it made room for a twin.
      holds = !state.anyRunWasRefused();
    }
    if (!holds) {
      runs.facts = {};
      state.clear();
    }
    judgement.outcome.bundled = holds;
    return holds;
  }

  void concludeState() {
    if (!capturesState) {
      evidence.whyStateIsUnknown = evaluation.policy.hasBriefBaseline()
                                       ? "the gate needs none; --only records it"
                                       : "--no-state is set";
      return;
    }
    if (defersState) {
      evidence.stateIsDeferred = true;
      evidence.expectsDifference = evaluation.policy.coverage.expectsDifference(mutant);
      return;
    }
    Comparison found =
        state.conclude(judgement.killer ? StateCheck::Repeat::None : differencesToRepeat(),
                       /*sameIfNone=*/tracesLater || skippedTest);
    evidence.state = found.state;
    evidence.whyStateIsUnknown = std::move(found.problem);
    judgement.outcome.affectedWidgets = std::move(found.affectedWidgets);
    judgement.outcome.mismatches = abridged(std::move(found.mismatches));
  }

  void giveVerdict() {
    Outcome &outcome = judgement.outcome;
    evidence.facts = runs.facts;
    decideVerdict(evidence, outcome);
    if (outcome.reason.empty())
      outcome.reason = remark;
    if (outcome.killedBy == KilledBy::State) {
      outcome.killingTest = outcome.mismatches.front().test;
      judgement.killer = state.testThatTraced(outcome.killingTest);
    } else if (outcome.verdict != Verdict::Killed) {
      judgement.killer = nullptr;
      outcome.killingTest.clear();
      outcome.dead = false;
    }
    if (outcome.killedBy == KilledBy::State || outcome.verdict == Verdict::Survived ||
        outcome.verdict == Verdict::NotExercised)
      judgement.example = state.bestRun(outcome.mismatches);
  }

  const MutantEvaluation &evaluation;
  const Mutant &mutant;
  const Suite &suite;
  const bool capturesState;
  MutantRuns runs;
  StateCheck state;

  /// The tests that the mutant must pass to survive, and all that are to be run, in their order.
  llvm::SetVector<const Test *> required;
  TestList queue;
  /// The tests run without the probe. Those in `toTrace` are traced afterwards, as far as need be.
  bool tracesLater = false;
  TestList toTrace;
  bool stateHasKilled = false, skippedTest = false, defersState = false;

  Evidence evidence;
  Judgement judgement;
  /// Said of the verdict if there is nothing more important to say.
  std::string remark;
};

} // namespace

Decision decide(const MutantEvaluation &evaluation, const History &history) {
  return Rules(evaluation, history).decide();
}

} // namespace guimut

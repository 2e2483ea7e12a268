#include "Campaign/Judging/Hearing.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {
namespace {

/// The probe can cost a large GUI several times its tests' own time, while one short test is
/// usually enough to show that the state differs.
bool isLong(llvm::ArrayRef<const Test *> parts) {
  constexpr size_t fewestParts = 3;
  constexpr double leastSeconds = 10;
  double seconds = 0;
  for (const Test *part : parts)
    seconds += part->seconds;
  return parts.size() >= fewestParts && seconds > leastSeconds;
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

} // namespace

Hearing::Hearing(Court &court, Worker &worker, const Suite &suite, const PlannedMutant &planned,
                 const Workspace &workspace)
    : court(court), worker(worker), suite(suite), planned(planned), workspace(workspace) {
  evidence.isListener = planned.mutant.site->subject == Subject::Listener;
  evidence.mustBeReached = !planned.ownBuild;
  evidence.stateKills = court.plan.stateKills(planned.mutant);
  evidence.repeatsListener = mayBeEquivalent(planned.mutant);
}

llvm::Expected<Hearing::Observation> Hearing::observe(const Test &test, Side side, Look look) {
  const Settings &settings = court.plan.settings;
  const bool isMutant = side == Side::Mutant;
  const bool isFirst = look != Look::Blind && look != Look::Traced;
  const bool traced =
      look != Look::Blind && look != Look::FirstTimeBlind && !settings.noState && !test.untraced;
  llvm::Expected<TestRun> run =
      worker.run({.test = test,
                  .workspace = isMutant ? workspace : court.shared,
                  .timeout = court.timeoutFor(test),
                  .mutants = isMutant ? std::vector{planned.mutant.id} : std::vector<std::string>(),
                  .traced = traced,
                  .pictured = look == Look::FirstTime && !settings.noPictures,
                  .stopAtFailure = isFirst && court.hasLooseCases(test) && !planned.ownBuild,
                  .program = suite.find(test.program)});
  if (!run)
    return run.takeError();
  const MutantFacts facts = run->log.factsOf(planned.mutant.id);
  if (isMutant)
    evidence.facts.add(facts);
  Traces traces;
  if (traced)
    if (llvm::Error failure = loadTraces(run->traces(), Unfinished::Accept).moveInto(traces))
      run->traceProblem = toString(std::move(failure));
  return Observation{test, std::move(*run), facts, std::move(traces), traced};
}

/// A date, a slow clock or a rare flake can pass for a real mismatch. Those that could be such, and
/// with `mustRepeat` all, count only if they show again with the original run just before.
llvm::Expected<Comparison> Hearing::compare(llvm::ArrayRef<const Observation *> seen,
                                            bool mustRepeat) {
  llvm::Expected<const Baseline &> baseline = court.baseline();
  if (!baseline)
    return baseline.takeError();
  Traces candidate, fresh;
  for (const Observation *observation : seen)
    llvm::append_range(candidate, observation->traces);
  Comparison result = baseline->compare(candidate);
  if (killer || result.state != State::Differs)
    return result;
  const std::vector<std::string> doubtful =
      mustRepeat ? result.comparedTests : result.doubtfulTests;
  for (const std::string &name : doubtful) {
    for (Side side : {Side::Original, Side::Mutant}) {
      llvm::Expected<Observation> again = observe(*suite.find(name), side, Look::Traced);
      if (!again)
        return again.takeError();
      if (again->run.failed() && side == Side::Original) {
        if (llvm::Error failure = declareFlaky(*again))
          return failure;
        return result;
      }
      if (!again->run.failed())
        llvm::append_range(side == Side::Original ? fresh : candidate, again->traces);
    }
    result = baseline->withRepeats(fresh).compare(candidate);
    if (result.state != State::Differs || result.mismatches.front().test == name)
      break;
  }
  return result;
}

llvm::Error Hearing::hearTests() {
  std::vector<const Test *> tests = suite.testsFor(planned);
  spared = !court.plan.settings.noState && !evidence.stateKills && !planned.ownBuild &&
           isLong(suite.partsOf(tests, planned));
  std::vector<const Test *> changed;
  std::vector<const Test *> queue = court.likeliestFirst(tests, suite, planned.mutant);
  for (size_t next = 0; next < queue.size() && !killer && !isCutShort(); ++next) {
    const Test *test = queue[next];
    // A case that is tried ahead of its program counts only if it kills, and a kill has no
    // pictures.
    const Look look = spared                            ? Look::FirstTimeBlind
                      : llvm::is_contained(tests, test) ? Look::FirstTime
                                                        : Look::FirstTimeUnpictured;
    llvm::Expected<Observation> seen = observe(*test, Side::Mutant, look);
    if (!seen)
      return seen.takeError();
    if (planned.ownBuild && seen->facts.reached)
      outcome.tests.push_back(test->name);
    if (seen->run.failed()) {
      llvm::Expected<const Test *> excused = confirmFailure(*seen);
      if (!excused)
        return excused.takeError();
      if (*excused) {
        // The program's other cases may yet kill.
        for (const Test *part : suite.partsOf(test, planned))
          if (part != *excused && !llvm::is_contained(tests, part))
            queue.push_back(tests.emplace_back(part));
        continue;
      }
      if (killer) {
        observations.clear();
        settled.clear();
      }
      if (killer || isCutShort()) {
        observations.push_back(std::move(*seen));
        continue;
      }
      if (spared) {
        changed.push_back(test);
        continue;
      }
      // The trace of a run that failed by chance shows that chance, not the mutant.
      llvm::Expected<Observation> anew = observe(*test, Side::Mutant, Look::Traced);
      if (!anew)
        return anew.takeError();
      if (anew->run.failed())
        anew->traces.clear();
      observations.push_back(std::move(*anew));
    } else if (spared) {
      if (changedSomething(planned.mutant, seen->facts) && llvm::is_contained(tests, test))
        changed.push_back(test);
      continue;
    } else if (seen->facts.reached && llvm::is_contained(tests, test)) {
      observations.push_back(std::move(*seen));
    } else {
      continue;
    }
    if (evidence.stateKills && !observations.back().traces.empty()) {
      if (llvm::Error failure =
              compare(&observations.back(), /*mustRepeat=*/true).moveInto(comparison))
        return failure;
      if (comparison->state == State::Differs && tookEffect(evidence.isListener, evidence.facts))
        break;
      // What did not repeat must not come back when all the tests are compared together.
      if (comparison->state == State::Same)
        settled.insert(&observations.back());
      comparison.reset();
    }
  }
  if (llvm::Error failure = hearQuickPrograms(tests))
    return failure;
  return spared && !killer ? searchForDifference(changed) : llvm::Error::success();
}

llvm::Error Hearing::hearQuickPrograms(llvm::ArrayRef<const Test *> tests) {
  for (const Test *program : suite.quickProgramsOf(tests)) {
    if (killer || isCutShort() || evidence.endedInEffect || evidence.failedWithoutEffect)
      break;
    llvm::Expected<Observation> seen = observe(*program, Side::Mutant, Look::FirstTimeBlind);
    if (!seen)
      return seen.takeError();
    if (seen->run.failed())
      if (llvm::Error failure = confirmFailure(*seen).takeError())
        return failure;
  }
  return llvm::Error::success();
}

llvm::Error Hearing::takeOver(const Passage &passage) {
  spared = outcome.bundled = true;
  evidence.facts = passage.facts;
  if (court.plan.settings.noState)
    return llvm::Error::success();
  if (llvm::Error failure = searchForDifference(passage.changed))
    return failure;
  // Another mutant may be why the effect could apply, as when it made room for a twin.
  if (llvm::none_of(observations,
                    [](const Observation &seen) { return seen.facts.appliedNowhere(); }))
    return llvm::Error::success();
  outcome.bundled = false;
  evidence.facts = {};
  observations.clear();
  settled.clear();
  comparison.reset();
  return hearTests();
}

llvm::Expected<bool> Hearing::showsDifference(const Test &test) {
  llvm::Expected<Observation> seen = observe(test, Side::Mutant, Look::FirstTime);
  if (!seen)
    return seen.takeError();
  if (seen->run.failed())
    seen->traces.clear();
  const Observation *kept = &observations.emplace_back(std::move(*seen));
  llvm::Expected<Comparison> result = compare(kept, /*mustRepeat=*/false);
  if (!result)
    return result.takeError();
  if (result->state == State::Same)
    settled.insert(kept);
  if (result->state == State::Differs)
    comparison = std::move(*result);
  return comparison.has_value();
}

llvm::Error Hearing::searchForDifference(llvm::ArrayRef<const Test *> tests) {
  for (const Test *part : suite.partsOf(tests, planned)) {
    if (isCutShort())
      break;
    if (!llvm::is_contained(tests, part)) {
      llvm::Expected<Observation> seen = observe(*part, Side::Mutant, Look::Blind);
      if (!seen)
        return seen.takeError();
      if (!changedSomething(planned.mutant, seen->facts))
        continue;
    }
    if (llvm::Expected<bool> differs = showsDifference(*part); !differs || *differs)
      return differs.takeError();
  }
  return llvm::Error::success();
}

llvm::Error Hearing::weighState() {
  if (court.plan.settings.noState) {
    evidence.whyStateIsUnknown = "--no-state is set";
    return llvm::Error::success();
  }
  if (!comparison) {
    std::vector<const Observation *> seen;
    for (const Observation &observation : observations)
      if (!settled.contains(&observation))
        seen.push_back(&observation);
    if (llvm::Error failure = compare(seen, evidence.stateKills).moveInto(comparison))
      return failure;
    if (seen.empty() && (spared || !settled.empty()))
      comparison->state = State::Same;
  }
  evidence.state = comparison->state;
  evidence.whyStateIsUnknown = comparison->problem;
  // Sameness takes every test's word, while one is enough for a difference.
  for (const Observation &seen : observations)
    if (evidence.state != State::Differs &&
        (seen.traces.empty() || !seen.run.traceProblem.empty())) {
      evidence.state = State::Unknown;
      evidence.whyStateIsUnknown =
          seen.test.name + ": " +
          (seen.run.traceProblem.empty() ? "the probe recorded nothing" : seen.run.traceProblem);
    }
  outcome.affectedWidgets = std::move(comparison->affectedWidgets);
  outcome.mismatches = abridged(std::move(comparison->mismatches));
  return llvm::Error::success();
}

llvm::Expected<std::optional<Outcome>> Hearing::hold(const Passage *passage) {
  if (llvm::Error failure = passage ? takeOver(*passage) : hearTests())
    return failure;
  if (!sawFlakyTest && evidence.facts.reached && !evidence.facts.appliedNowhere())
    if (llvm::Error failure = weighState())
      return failure;
  if (sawFlakyTest)
    return std::nullopt;
  decideVerdict(evidence, outcome);
  if (outcome.reason.empty())
    outcome.reason = remark;

  if (outcome.killedBy == KilledBy::State) {
    outcome.killingTest = outcome.mismatches.front().test;
    killer = suite.find(outcome.killingTest);
  } else if (outcome.verdict != Verdict::Killed) {
    killer = nullptr;
    outcome.killingTest.clear();
    outcome.dead = false;
  }
  if (killer)
    court.noteKill(*killer, planned.mutant);
  if (!observations.empty() &&
      (outcome.killedBy == KilledBy::State || outcome.verdict == Verdict::Survived ||
       outcome.verdict == Verdict::NotExercised)) {
    const Observation *best = &observations.front();
    for (const Observation &seen : observations)
      if (!outcome.mismatches.empty() && seen.test.name == outcome.mismatches.front().test)
        best = &seen;
    if (llvm::Error failure =
            court.keep(planned.mutant.id, best->run, best->traces, outcome.mismatches))
      return failure;
  }
  return std::move(outcome);
}

} // namespace guimut

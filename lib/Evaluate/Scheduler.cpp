#include "Evaluate/Scheduler.h"

#include "Registry.h"
#include "Support/Shuffle.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

Scheduler::Scheduler(Suite suite, const Policy &policy)
    : policy(policy), current(std::make_shared<Suite>(std::move(suite))), odds(policy.coverage),
      batches(policy.settings) {}

void Scheduler::addJudged(const PlannedMutant &planned, const Test *killer) {
  judged[&planned] = {killer, current};
  if (killer)
    odds.addKill(planned.mutant, *killer);
}

bool Scheduler::stillHolds(const PlannedMutant &planned, const Basis &basis) const {
  if (basis.suite == current)
    return true;
  if (basis.killer && !current->isUsable(*basis.killer))
    return false;
  if (basis.killer && policy.settings.matrix != true)
    return true;
  const TestList tests = current->testsFor(planned.siteToReach());
  // A matrix may also name the program of these cases.
  return basis.suite->testsFor(planned.siteToReach()) == tests &&
         (!basis.killer || basis.suite->quickProgramsOf(tests) == current->quickProgramsOf(tests));
}

void Scheduler::withdrawVerdicts() {
  std::erase_if(judged, [&](const auto &entry) {
    const auto &[planned, basis] = entry;
    if (stillHolds(*planned, basis))
      return false;
    // One that no test reaches any more is not covered, which takes no run to see.
    if (!current->testsFor(planned->siteToReach()).empty())
      waiting.push_back(planned);
    return true;
  });
}

Scheduler::Round Scheduler::startRound(double secondsSpent) {
  if (!toBundle.empty()) {
    queueBundles();
    return {.tasks = queue.size()};
  }
  if (outOfBudget)
    return {};
  Round round;
  if (batches.isEmpty()) {
    withdrawVerdicts();
    round.mutants = waiting.size();
    batches.start(policy.strategy.bundles ? std::exchange(waiting, {}) : Bundle());
  }
  queueBatch(batches.isEmpty() ? std::exchange(waiting, {}) : batches.take(secondsSpent));
  outOfBudget = queue.empty() && !batches.isEmpty();
  round.tasks = queue.size();
  return round;
}

/// `equivalent` must come from a run alone. The coverage knows no expression, whose mutants are
/// usually killed and tend to hide the next.
bool Scheduler::canShare(const PlannedMutant &planned) const {
  const Mutant &mutant = planned.mutant;
  return policy.strategy.bundles && !planned.ownBuild && policy.coverage.indexOf(*mutant.site) &&
         (policy.settings.noState || !canBeEquivalent(mutant)) &&
         !policy.coverage.testsToPass(mutant, *current).empty();
}

double Scheduler::secondsAlone(const PlannedMutant &planned) const {
  double seconds = 0;
  for (const Test *test : current->testsFor(planned.siteToReach()))
    seconds += policy.coverage.mayChange(planned.mutant, *test) ? test->seconds : 0;
  return seconds;
}

Task &Scheduler::queueTask(double seconds) {
  Task &task = queue.emplace_back();
  task.estimatedSeconds = seconds;
  secondsInRound += seconds;
  return task;
}

std::optional<double> Scheduler::secondsLeft() const {
  if (!batches.isEmpty())
    return std::nullopt;
  return std::max(0.0, secondsInRound) + secondsLater;
}

void Scheduler::queueBatch(Bundle batch) {
  const Settings &settings = policy.settings;
  std::ranges::sort(batch, {}, [&](const PlannedMutant *one) {
    // What a budget cuts off should be a fair sample. Trials go by operator, since a test that
    // misses no widget misses little else.
    const uint64_t place = policy.strategy.bundles ? findOperator(one->mutant.acronym)->rank
                           : settings.budget       ? shuffleKey(settings.seed, one->mutant.id)
                                                   : 0;
    // Own builds come last, since they wait for each other.
    return std::tuple(one->ownBuild && !settings.budget, place, one);
  });
  Bundle sharing;
  for (const PlannedMutant *planned : batch) {
    const bool isTrial = canShare(*planned);
    double seconds = isTrial ? 0 : secondsAlone(*planned);
    if (isTrial) {
      sharing.push_back(planned);
      // By the first guesses there are more trials than there will be, but kills take several runs.
      if (const auto trials = odds.chooseTrials(planned->mutant, *current); !trials.empty())
        seconds = policy.coverage.secondsOf(*trials.front().test);
    }
    queueTask(seconds).remaining.push_back(
        {planned, isTrial,
         isTrial ? formerKillerOf(*planned, policy.formerKillers, *current) : nullptr});
  }
  // Bundles that fail, and those of later rounds, about double the time.
  secondsLater = 2 * estimateBundles(sharing, *current, policy.coverage);
}

void Scheduler::queueBundles() {
  constexpr unsigned mostRounds = 3;
  Bundle sharing, alone;
  llvm::sort(toBundle);
  for (const PlannedMutant *planned : std::exchange(toBundle, {}))
    (++roundsInBundles[planned] <= mostRounds ? sharing : alone).push_back(planned);
  bundleRound.emplace(sharing, current, policy.coverage, policy.settings.seed + bundleRounds++);
  for (const BundleRound::Job &job : bundleRound->jobs())
    queueTask(policy.coverage.secondsOf(*job.test)).job = &job;
  secondsLater = secondsInRound / 4;
  llvm::append_range(alone, bundleRound->alone());
  for (const PlannedMutant *planned : alone)
    queueTask(secondsAlone(*planned)).remaining.push_back({planned});
}

std::optional<Task> Scheduler::takeTask(double secondsSpent) {
  if (queue.empty())
    return std::nullopt;
  if (const std::optional<double> budget = policy.settings.budget;
      budget && secondsSpent >= *budget && !policy.strategy.bundles) {
    outOfBudget = true;
    return std::nullopt;
  }
  std::optional<Task> task = std::move(queue.front());
  queue.pop_front();
  if (task->job)
    beginBundle(*task);
  return task;
}

void Scheduler::beginBundle(Task &task) {
  task.suite = current;
  if (current->isUsable(*task.job->test))
    task.bundleEvaluation.emplace(BundleEvaluation{
        *task.job->test, bundleRound->stillOpen(*task.job), *task.suite, policy, odds});
  else
    finishBundle(task, {});
}

void Scheduler::finishBundle(Task &task, const BundleConclusion &conclusion) {
  for (auto &[planned, result, suspectedKiller] : bundleRound->finish(*task.job, conclusion))
    if (result || suspectedKiller)
      task.remaining.push_back({planned, !result, suspectedKiller, std::move(result)});
    else
      toBundle.push_back(planned);
  task.bundleEvaluation.reset();
}

void Scheduler::beginEvaluation(Task &task) {
  const Task::Step &step = task.remaining.back();
  const PlannedMutant &planned = *step.planned;
  task.history.clear();
  task.suite = current;
  task.trials.clear();
  TestList trials;
  if (step.suspectedKiller && current->isUsable(*step.suspectedKiller))
    trials = {step.suspectedKiller};
  else if (step.isTrial && !step.suspectedKiller)
    task.trials = odds.chooseTrials(planned.mutant, *current);
  for (const KillOdds::Trial &trial : task.trials)
    trials.push_back(trial.test);
  // What bundles have shown may rest on a test that has been left out since.
  if (step.bundled ? !stillHolds(planned, {nullptr, bundleRound->suite()})
                   : step.isTrial && trials.empty()) {
    toBundle.push_back(&planned);
    task.remaining.pop_back();
    return;
  }
  const TestList tests = current->testsFor(planned.siteToReach());
  task.evaluation.emplace(
      MutantEvaluation{planned, *task.suite, policy, tests,
                       kills.likeliestFirst(tests, *current, planned.mutant,
                                            formerKillerOf(planned, policy.formerKillers, *current),
                                            policy.coverage),
                       rechecked, step.bundled ? &*step.bundled : nullptr, std::move(trials)});
}

Scheduler::Instruction Scheduler::next(Task &task) {
  if (task.bundleEvaluation) {
    auto decision = decide(*task.bundleEvaluation, task.history);
    if (Request *request = std::get_if<Request>(&decision))
      return std::move(*request);
    finishBundle(task, std::get<BundleConclusion>(decision));
  }
  while (!task.remaining.empty())
    if (!task.evaluation)
      beginEvaluation(task);
    else if (std::optional<Instruction> instruction = continueEvaluation(task))
      return std::move(*instruction);
  secondsInRound -= std::exchange(task.estimatedSeconds, 0);
  return Finished();
}

/// Gives nothing if the mutant must start over, or goes on in a later round.
std::optional<Scheduler::Instruction> Scheduler::continueEvaluation(Task &task) {
  Decision decision = decide(*task.evaluation, task.history);
  if (Request *request = std::get_if<Request>(&decision))
    return std::move(*request);

  const PlannedMutant &planned = *task.remaining.back().planned;
  task.evaluation.reset();
  if (TestFailure *flaky = std::get_if<TestFailure>(&decision)) {
    current = std::make_shared<Suite>(current->withFlaky(*flaky->test, flaky->status));
    return FoundFlaky{std::move(*flaky), std::move(task.history)};
  }
  if (std::holds_alternative<PassedTrials>(decision)) {
    odds.addTrials(task.trials, nullptr);
    toBundle.push_back(&planned);
    task.secondsOnMutant = 0;
    task.remaining.pop_back();
    return std::nullopt;
  }
  auto &judgement = std::get<Judgement>(decision);
  rechecked.insert(judgement.rechecked.begin(), judgement.rechecked.end());
  // Another task may have found a test flaky meanwhile.
  const Basis basis = {judgement.killer, task.suite};
  if (!stillHolds(planned, basis))
    return std::nullopt;
  if (judgement.killer) {
    kills.add(*judgement.killer, planned.mutant);
    odds.addTrials(task.trials, judgement.killer);
    odds.addKill(planned.mutant, *judgement.killer);
  }
  judgement.outcome.seconds = std::exchange(task.secondsOnMutant, 0);
  judged[&planned] = basis;
  task.remaining.pop_back();
  return Judged{&planned, std::move(judgement), task.suite, std::move(task.history)};
}

} // namespace guimut

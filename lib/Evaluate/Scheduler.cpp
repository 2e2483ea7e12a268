#include "Evaluate/Scheduler.h"

#include "Support/Shuffle.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

Scheduler::Scheduler(Suite suite, const Policy &policy, size_t executors)
    : policy(policy), executors(executors), current(std::make_shared<Suite>(std::move(suite))) {}

void Scheduler::addJudged(const PlannedMutant &planned, const Test *killer) {
  judged[&planned] = {killer, current};
}

bool Scheduler::stillHolds(const PlannedMutant &planned, const Basis &basis) const {
  if (basis.suite == current)
    return true;
  if (basis.killer)
    return current->isUsable(*basis.killer);
  return basis.suite->testsFor(planned.siteToReach()) == current->testsFor(planned.siteToReach());
}

Scheduler::Round Scheduler::startRound() {
  if (outOfBudget)
    return {};
  std::erase_if(judged, [&](const auto &entry) {
    const auto &[planned, basis] = entry;
    if (stillHolds(*planned, basis))
      return false;
    // One that no test reaches any more is not covered, which takes no run to see.
    if (!current->testsFor(planned->siteToReach()).empty())
      waiting.push_back(planned);
    return true;
  });
  // Own builds come last, since they wait for each other.
  std::ranges::sort(waiting, {},
                    [](const PlannedMutant *one) { return std::pair(one->ownBuild, one); });
  if (policy.settings.bundle)
    llvm::append_range(queue, makeBundles(waiting, executors));
  else
    for (const PlannedMutant *planned : waiting)
      queue.push_back({planned});
  // What a budget cuts off should be a fair sample.
  if (policy.settings.budget)
    std::ranges::sort(queue, {}, [&](const Bundle &bundle) {
      return shuffleKey(policy.settings.seed, bundle.front()->mutant.id);
    });
  return {std::exchange(waiting, {}).size(), queue.size()};
}

std::optional<Task> Scheduler::takeTask(double secondsSpent) {
  if (queue.empty())
    return std::nullopt;
  if (const std::optional<double> budget = policy.settings.budget;
      budget && secondsSpent >= *budget) {
    outOfBudget = true;
    return std::nullopt;
  }
  std::optional<Task> task(std::in_place);
  const Bundle &bundle = queue.front();
  task->remaining.assign(bundle.rbegin(), bundle.rend());
  beginBundle(*task, bundle);
  queue.pop_front();
  return task;
}

void Scheduler::beginBundle(Task &task, const Bundle &bundle) const {
  task.history.clear();
  task.suite = current;
  task.bundleResults.clear();
  if (bundle.size() > 1)
    task.bundleEvaluation.emplace(bundle, *current, policy);
}

void Scheduler::beginEvaluation(Task &task) const {
  // What a bundle has shown may rest on a test that has been left out since.
  if (task.suite != current) {
    Bundle again;
    llvm::append_range(again, llvm::make_first_range(task.bundleResults));
    return beginBundle(task, again);
  }
  task.history.clear();
  const PlannedMutant &planned = *task.remaining.back();
  const TestList tests = current->testsFor(planned.siteToReach());
  const auto bundled = task.bundleResults.find(&planned);
  task.evaluation.emplace(MutantEvaluation{
      planned, *task.suite, policy, tests, kills.likeliestFirst(tests, *current, planned.mutant),
      rechecked, bundled == task.bundleResults.end() ? nullptr : &bundled->second});
}

Scheduler::Instruction Scheduler::next(Task &task) {
  while (!task.remaining.empty()) {
    if (task.bundleEvaluation) {
      auto decision = task.bundleEvaluation->decide(task.history);
      if (Request *request = std::get_if<Request>(&decision))
        return std::move(*request);
      auto &[passed, suspects] = std::get<BundleConclusion>(decision);
      task.bundleResults = std::move(passed);
      for (const auto &[planned, test] : suspects)
        kills.add(*test, planned->mutant);
      task.bundleEvaluation.reset();
    } else if (!task.evaluation) {
      beginEvaluation(task);
    } else if (std::optional<Instruction> instruction = continueEvaluation(task)) {
      return std::move(*instruction);
    }
  }
  return Finished();
}

/// Gives nothing if the mutant must start over.
std::optional<Scheduler::Instruction> Scheduler::continueEvaluation(Task &task) {
  Decision decision = decide(*task.evaluation, task.history);
  if (Request *request = std::get_if<Request>(&decision))
    return std::move(*request);

  const PlannedMutant &planned = *task.remaining.back();
  task.evaluation.reset();
  task.bundleResults.erase(&planned);
  if (TestFailure *flaky = std::get_if<TestFailure>(&decision)) {
    current = std::make_shared<Suite>(current->withFlaky(*flaky->test, flaky->status));
    return FoundFlaky{std::move(*flaky), std::move(task.history)};
  }
  auto &judgement = std::get<Judgement>(decision);
  rechecked.insert(judgement.rechecked.begin(), judgement.rechecked.end());
  // Another task may have found a test flaky meanwhile.
  const Basis basis = {judgement.killer, task.suite};
  if (!stillHolds(planned, basis))
    return std::nullopt;
  if (judgement.killer)
    kills.add(*judgement.killer, planned.mutant);
  judgement.outcome.seconds = std::exchange(task.secondsOnMutant, 0);
  judged[&planned] = basis;
  task.remaining.pop_back();
  return Judged{&planned, std::move(judgement), task.suite, std::move(task.history)};
}

} // namespace guimut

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
  if (bundle.size() > 1)
    task->together.emplace(bundle, *current, policy);
  task->open.assign(bundle.rbegin(), bundle.rend());
  queue.pop_front();
  return task;
}

void Scheduler::beginEvaluation(Task &task) const {
  const PlannedMutant &planned = *task.open.back();
  task.history.clear();
  task.suite = current;
  const TestList tests = current->testsFor(planned.siteToReach());
  const auto passed = task.passedTogether.find(&planned);
  task.alone.emplace(MutantEvaluation{
      planned, *task.suite, policy, tests, kills.likeliestFirst(tests, *current, planned.mutant),
      rechecked, passed == task.passedTogether.end() ? nullptr : &passed->second});
}

Scheduler::Step Scheduler::nextStep(Task &task) {
  if (task.together) {
    auto decision = task.together->decide(task.history);
    if (Request *request = std::get_if<Request>(&decision))
      return std::move(*request);
    auto &[passed, suspects] = std::get<BundleConclusion>(decision);
    task.passedTogether = std::move(passed);
    for (const auto &[planned, test] : suspects)
      kills.add(*test, planned->mutant);
    task.together.reset();
  }
  while (!task.open.empty()) {
    if (!task.alone)
      beginEvaluation(task);
    Decision decision = decide(*task.alone, task.history);
    if (Request *request = std::get_if<Request>(&decision))
      return std::move(*request);

    // Unless a verdict is given below, the mutant starts over, and without its bundle's word.
    const PlannedMutant &planned = *task.open.back();
    task.alone.reset();
    task.passedTogether.erase(&planned);
    if (TestFailure *flaky = std::get_if<TestFailure>(&decision)) {
      current = std::make_shared<Suite>(current->withFlaky(*flaky->test, flaky->status));
      return FoundFlaky{std::move(*flaky), std::move(task.history)};
    }
    auto &judgement = std::get<Judgement>(decision);
    rechecked.insert(judgement.rechecked.begin(), judgement.rechecked.end());
    // Another task may have found a test flaky meanwhile.
    if (const Basis basis = {judgement.killer, task.suite}; stillHolds(planned, basis)) {
      if (judgement.killer)
        kills.add(*judgement.killer, planned.mutant);
      judgement.outcome.seconds = std::exchange(task.secondsOnMutant, 0);
      judged[&planned] = basis;
      task.open.pop_back();
      return Judged{&planned, std::move(judgement), task.suite, std::move(task.history)};
    }
  }
  return Finished();
}

} // namespace guimut

#include "Campaign/Dispatch.h"

#include "Baseline/BaselineCache.h"
#include "Campaign/Admission.h"
#include "Campaign/CoverageRuns.h"
#include "Evaluate/Scheduler.h"
#include "Platform/Load.h"
#include "Store/ArtifactStore.h"
#include "Store/ResultStore.h"
#include "Store/TestMarks.h"
#include "Support/Text.h"

#include "llvm/ADT/ScopeExit.h"

namespace guimut {
namespace {

class Dispatcher {
public:
  Dispatcher(const OutputLayout &layout, const CampaignPlan &plan, Strategy strategy,
             Observer &observer)
      : layout(layout), plan(plan), observer(observer),
        policy{plan.settings, layout, strategy, {}, plan.formerKillers},
        scheduler(loadSuite(layout, plan.tests), policy), baseline(layout, plan.tests),
        artifacts(layout, plan.settings.maxKeptSize, observer) {}

  llvm::Expected<Suite> run(const Executors &executors) {
    if (llvm::Error failure = addMutants(executors))
      return failure;
    began = std::chrono::steady_clock::now();
    for (Scheduler::Round round; (round = scheduler.startRound(secondsSince(began))).tasks > 0;) {
      if (round.mutants > 0) {
        observer.mutantsQueued(round.mutants);
        share = 0;
      }
      reportShare();
      if (llvm::Error failure = runInParallel(
              executors, round.tasks, [&](Executor &executor, size_t) { return doTask(executor); }))
        return failure;
    }
    if (policy.strategy.bundles)
      observer.testingAdvanced(1);
    if (scheduler.ranOutOfBudget())
      observer.stage("The budget is spent; another run goes on from here");
    return scheduler.suite();
  }

private:
  llvm::Error addMutants(const Executors &executors) {
    Bundle waiting;
    std::vector<std::pair<const PlannedMutant *, const Test *>> kept;
    for (const PlannedMutant &planned : plan.mutants)
      if (const auto known = findOutcome(layout, plan, scheduler.suite(), planned); !known)
        waiting.push_back(&planned);
      else if (known->wasSaved)
        kept.emplace_back(&planned, known->killer);
    if (!kept.empty())
      observer.stage("Keeping " + counted(kept.size(), "result") + " that still hold" +
                     (kept.size() == 1 ? "s" : ""));
    if (policy.strategy.bundles && !waiting.empty())
      observer.stage("Likely survivors will share their runs in bundles, so their verdicts come "
                     "late and together; --no-bundle runs each alone");
    // Timeouts and the choice of trials go by the times of these runs, so each needs a core.
    const ExecutorsRef oneForEachCore = ExecutorsRef(executors).take_front(plan.jobs);
    if (policy.strategy.usesCoverage && !waiting.empty())
      if (llvm::Error failure =
              recordCoverage(waiting, scheduler.suite(), policy, oneForEachCore, observer)
                  .moveInto(policy.coverage))
        return failure;
    for (const PlannedMutant *planned : waiting)
      scheduler.add(*planned);
    for (const auto &[planned, killer] : kept)
      scheduler.addJudged(*planned, killer);
    for (const Test *test : loadRechecked(layout, plan.tests))
      scheduler.addRechecked(*test);
    return llvm::Error::success();
  }

  /// The pace so far says little of what is left: kills come first, and wait long for timeouts.
  void reportShare() {
    if (!policy.strategy.bundles)
      return;
    const double spent = secondsSince(began);
    if (const std::optional<double> left = scheduler.secondsLeft())
      share = std::max(share, spent / (spent + *left / plan.jobs + 1));
    if (const std::optional<double> budget = plan.settings.budget)
      share = std::max(share, spent / *budget);
    // A share of 1 would end the round.
    constexpr double most = 0.999;
    observer.testingAdvanced(std::min(most, share));
  }

  llvm::Error doTask(Executor &executor) {
    std::unique_lock lock(schedulerMutex);
    std::optional<Task> task = scheduler.takeTask(secondsSince(began));
    for (; task; lock.lock()) {
      Scheduler::Instruction instruction = scheduler.next(*task);
      reportShare();
      lock.unlock();
      if (std::holds_alternative<Scheduler::Finished>(instruction))
        break;
      if (llvm::Error failure = follow(instruction, *task, executor))
        return failure;
    }
    return llvm::Error::success();
  }

  llvm::Error follow(Scheduler::Instruction &instruction, Task &task, Executor &executor) {
    if (auto *judged = std::get_if<Scheduler::Judged>(&instruction))
      return save(*judged);
    if (auto *flaky = std::get_if<Scheduler::FoundFlaky>(&instruction))
      return save(flaky->failure);
    const Request &request = std::get<Request>(instruction);
    const auto *run = std::get_if<RunRequest>(&request);
    const Admission::Ticket ticket = admission.enter(
        run ? std::optional(policy.usualSeconds(*run->test, run->traced)) : std::nullopt);
    const auto leave = llvm::make_scope_exit([&] { admission.leave(ticket); });
    const auto asked = std::chrono::steady_clock::now();
    llvm::Expected<Answer> answer = carryOut(request, executor);
    if (!answer)
      return answer.takeError();
    const auto *built = std::get_if<BuildResult>(&*answer);
    const double seconds = built ? built->seconds : secondsSince(asked);
    task.answer(std::move(*answer), seconds);
    return llvm::Error::success();
  }

  llvm::Expected<Answer> carryOut(const Request &request, Executor &executor) {
    if (const auto *run = std::get_if<RunRequest>(&request))
      return executor.run(*run);
    if (const auto *build = std::get_if<BuildRequest>(&request))
      return executor.build(*build);
    const auto &[ofMutant, ofOriginal] = std::get<CompareRequest>(request);
    return baseline.compare(ofMutant, ofOriginal);
  }

  /// The outcome goes last, so that a saved one always has its artifacts.
  llvm::Error save(const Scheduler::Judged &judged) {
    const Judgement &judgement = judged.judgement;
    for (const Test *test : judgement.rechecked)
      if (llvm::Error failure = markRechecked(layout, *test))
        return failure;
    if (llvm::Error failure = artifacts.save(judged.planned->mutant, judgement))
      return failure;
    if (llvm::Error failure = saveOutcome(layout, plan, *judged.suite, *judged.planned,
                                          judgement.outcome, judgement.killer))
      return failure;
    observer.mutantJudged(judgement.outcome.verdict);
    return llvm::Error::success();
  }

  llvm::Error save(const TestFailure &flaky) {
    if (llvm::Error failure = artifacts.save(flaky))
      return failure;
    observer.warn("test " + flaky.test->name + " " + flaky.status.reason +
                  "; it is left out, and its kills are withdrawn");
    return markFlaky(layout, *flaky.test, flaky.status);
  }

  const OutputLayout &layout;
  const CampaignPlan &plan;
  Observer &observer;
  std::chrono::steady_clock::time_point began;
  double share = 0;
  Policy policy;
  std::mutex schedulerMutex;
  Scheduler scheduler;
  BaselineCache baseline;
  ArtifactStore artifacts;
  Admission admission{plan.jobs, idleCoreSeconds};
};

} // namespace

llvm::Expected<Suite> evaluateMutants(const OutputLayout &layout, const CampaignPlan &plan,
                                      Strategy strategy, const Executors &executors,
                                      Observer &observer) {
  return Dispatcher(layout, plan, strategy, observer).run(executors);
}

} // namespace guimut

#include "Campaign/Dispatch.h"

#include "Baseline/BaselineCache.h"
#include "Evaluate/Scheduler.h"
#include "Store/ArtifactStore.h"
#include "Store/ResultStore.h"
#include "Store/TestMarks.h"
#include "Support/Text.h"

namespace guimut {
namespace {

class Dispatcher {
public:
  Dispatcher(const OutputLayout &layout, const CampaignPlan &plan, size_t executors,
             Observer &observer)
      : layout(layout), plan(plan), observer(observer), policy{plan.settings, layout},
        scheduler(loadSuite(layout, plan.tests), policy, executors), baseline(layout, plan.tests),
        artifacts(layout, plan.settings.maxKeptSize, observer) {}

  llvm::Expected<Suite> run(const Executors &executors) {
    addMutants();
    for (Scheduler::Round round; (round = scheduler.startRound()).tasks > 0;) {
      observer.mutantsQueued(round.mutants);
      if (llvm::Error failure = runInParallel(
              executors, round.tasks, [&](Executor &executor, size_t) { return doTask(executor); }))
        return failure;
    }
    if (scheduler.ranOutOfBudget())
      observer.stage("The budget is spent; another run goes on from here");
    return scheduler.suite();
  }

private:
  void addMutants() {
    size_t saved = 0;
    for (const PlannedMutant &planned : plan.mutants) {
      const auto known = findOutcome(layout, plan, scheduler.suite(), planned);
      if (!known) {
        scheduler.add(planned);
      } else if (known->wasSaved) {
        scheduler.addJudged(planned, known->killer);
        ++saved;
      }
    }
    for (const Test *test : loadRechecked(layout, plan.tests))
      scheduler.addRechecked(*test);
    if (saved > 0)
      observer.stage("Keeping " + counted(saved, "result") + " that still hold" +
                     (saved == 1 ? "s" : ""));
  }

  llvm::Error doTask(Executor &executor) {
    std::unique_lock lock(schedulerMutex);
    std::optional<Task> task = scheduler.takeTask(secondsSince(began));
    for (; task; lock.lock()) {
      Scheduler::Instruction instruction = scheduler.next(*task);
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
    const auto asked = std::chrono::steady_clock::now();
    llvm::Expected<Answer> answer = carryOut(std::get<Request>(instruction), executor);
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
  const std::chrono::steady_clock::time_point began = std::chrono::steady_clock::now();
  const Policy policy;
  std::mutex schedulerMutex;
  Scheduler scheduler;
  BaselineCache baseline;
  ArtifactStore artifacts;
};

} // namespace

llvm::Expected<Suite> evaluateMutants(const OutputLayout &layout, const CampaignPlan &plan,
                                      const Executors &executors, Observer &observer) {
  return Dispatcher(layout, plan, executors.size(), observer).run(executors);
}

} // namespace guimut

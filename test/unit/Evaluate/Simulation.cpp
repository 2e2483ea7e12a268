#include "Simulation.h"

#include "Model/ResultsJson.h"

#include "llvm/ADT/StringExtras.h"

#include <list>
#include <random>

namespace guimut {

PlannedMutant &Simulation::addMutant(const std::string &id, bool isRepeatable) {
  Mutant mutant;
  mutant.id = id;
  mutant.acronym = id.substr(0, id.find('-'));
  Site site;
  site.key = site.widget = id.substr(id.find('-') + 1);
  site.toolkit = Toolkit::Qt5;
  site.subject = id.starts_with("REL") || id.starts_with("AAL")   ? Subject::Listener
                 : id.starts_with("RSU") || id.starts_with("ISU") ? Subject::Update
                                                                  : Subject::Widget;
  if (isRepeatable)
    site.traits.emplace_back(trait::repeatable);
  mutant.site = std::make_shared<Site>(std::move(site));
  return mutants.emplace_back(PlannedMutant{.mutant = std::move(mutant), .selected = true});
}

bool Simulation::takeStep(Scheduler &scheduler, Task &task) {
  Scheduler::Instruction instruction = scheduler.next(task);
  if (const auto *judged = std::get_if<Scheduler::Judged>(&instruction)) {
    outcomes[judged->planned->mutant.id] = judged->judgement.outcome;
    logs[judged->planned->mutant.id] = judged->judgement.log.value_or("");
  } else if (const auto *found = std::get_if<Scheduler::FoundFlaky>(&instruction)) {
    flaky[found->failure.test->name] = found->failure.status.reason;
  } else if (const auto *request = std::get_if<Request>(&instruction)) {
    if (const auto *run = std::get_if<RunRequest>(request))
      task.answer(cantFail(executor.run(*run)), 1);
    else if (const auto *build = std::get_if<BuildRequest>(request))
      task.answer(cantFail(executor.build(*build)), 1);
    else if (const auto *compare = std::get_if<CompareRequest>(request))
      task.answer(ScriptedExecutor::compare(compare->ofMutant, compare->ofOriginal), 0);
  }
  return !std::holds_alternative<Scheduler::Finished>(instruction);
}

Coverage Simulation::recordCoverage() const {
  Coverage coverage;
  for (const Test &test : tests) {
    CoverageLog log;
    for (const std::string &site : test.reached)
      log.facts[site] = Followed | Exercised | IsChild | Unhidden;
    cover(test, log);
    coverage.add(test, log, test.seconds);
  }
  return coverage;
}

void Simulation::run(size_t executors, unsigned seed) {
  const OutputLayout layout = {"/project/out"};
  const Policy policy = {settings, layout, strategy,
                         strategy.usesCoverage ? recordCoverage() : Coverage()};
  Scheduler scheduler(Suite(tests), policy);
  for (const PlannedMutant &planned : mutants)
    scheduler.add(planned);
  std::mt19937 random(seed);
  for (Scheduler::Round round; (round = scheduler.startRound(executor.log.size())).tasks > 0;) {
    rounds.push_back(round.mutants);
    std::list<Task> active;
    for (;;) {
      while (active.size() < executors)
        if (std::optional<Task> task = scheduler.takeTask(executor.log.size()))
          active.push_back(std::move(*task));
        else
          break;
      if (active.empty())
        break;
      if (const auto task = std::next(active.begin(), random() % active.size());
          !takeStep(scheduler, *task)) {
        active.erase(task);
        secondsLeft.push_back(scheduler.secondsLeft().value_or(-1));
      }
    }
  }
  ranOutOfBudget = scheduler.ranOutOfBudget();
  // As the store says of such a mutant, whatever was saved for it.
  for (const PlannedMutant &planned : mutants)
    if (scheduler.suite().testsFor(planned.siteToReach()).empty())
      outcomes[planned.mutant.id] = plainOutcome(Verdict::NotCovered);
}

std::string Simulation::verdictOf(const std::string &id) const {
  const Outcome outcome = outcomes.contains(id) ? outcomes.at(id) : Outcome();
  const std::string words = llvm::join_items(" ", verdictName(outcome.verdict),
                                             killedByName(outcome.killedBy), outcome.killingTest);
  return llvm::StringRef(words).rtrim().str();
}

} // namespace guimut

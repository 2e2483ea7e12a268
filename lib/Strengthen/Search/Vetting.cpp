#include "Strengthen/Search/Vetting.h"

#include "Strengthen/Search/Cover.h"

#include "llvm/ADT/MapVector.h"

namespace guimut {

/// Harmless mutants add, move and resize widgets, which no other check can notice.
static bool mayBeBrittle(const Check &check) {
  auto hasNoName = [](const Question &question) {
    for (const AskedSubject *each = question.first; each; each = each->scope)
      if (each->scope && each->text.empty())
        return true;
    return false;
  };
  return check.question.second->aspect >= Aspect::Count || hasNoName(check.question) ||
         llvm::any_of(check.scenario->actions, hasNoName);
}

std::vector<std::vector<const Mutant *>> groupByOperator(llvm::ArrayRef<const Mutant *> mutants,
                                                         size_t most) {
  std::map<std::string, std::vector<const Mutant *>> byOperator;
  for (const Mutant *mutant : mutants)
    byOperator[mutant->acronym].push_back(mutant);
  std::vector<std::vector<const Mutant *>> groups;
  for (const std::vector<const Mutant *> &alike : llvm::make_second_range(byOperator)) {
    // Neighbours in the source are mostly neighbours on screen, and would get in each other's way.
    const size_t first = groups.size(), count = (alike.size() + most - 1) / most;
    groups.resize(first + count);
    for (size_t at = 0; at < alike.size(); ++at)
      groups[first + (at % count)].push_back(alike[at]);
  }
  return groups;
}

llvm::Error Vetting::vetChosen() {
  for (;;) {
    std::vector<Job> jobs;
    llvm::MapVector<Scenario *, CheckList> doubtful;
    for (Check *check : chooseChecks(candidates.usable(), index)) {
      Scenario *scenario = check->scenario;
      if (mayBeBrittle(*check))
        doubtful[scenario].push_back(check);
      if (std::exchange(scenario->isSteadied, true))
        continue;
      for (const OtherDesktop &desktop : desktops) {
        jobs.push_back(scenarios.jobOf(
            *scenario, [=, this, &desktop](const Inspection &run, RunResult &result) {
              candidates.ruleOut(*scenario, run, Hindrance::Unsteady);
              if (scenario->isTrial() ? run.size() < scenario->original.size() : result.failed())
                scenario->failsWith.insert(desktop.name);
            }));
        jobs.back().desktop = &desktop;
      }
    }
    const bool isSteady = jobs.empty();
    if (isSteady)
      for (const auto &[scenario, checks] : doubtful)
        addHarmlessRuns(*scenario, checks, jobs);
    if (jobs.empty())
      return llvm::Error::success();
    if (llvm::Error failure =
            runner.run(isSteady ? "Trying harmless changes" : "Trying other desktops", jobs))
      return failure;
  }
}

/// Many run together. Only one alone rules a check out, since several may do what none does.
void Vetting::addHarmlessRuns(Scenario &scenario, llvm::ArrayRef<Check *> chosen,
                              std::vector<Job> &jobs) {
  constexpr size_t mostTogether = 16, fewEnough = 8;
  const auto [known, isNew] = groups.try_emplace(&scenario);
  std::vector<Group> &earlier = known->second;
  std::vector<Mutants> toRun;
  if (isNew) {
    Mutants reached;
    llvm::copy_if(harmless, std::back_inserter(reached),
                  [&](const Mutant *one) { return scenario.meets(*one); });
    toRun = groupByOperator(reached, reached.size() <= fewEnough ? 1 : mostTogether);
  }
  // One group at a time is looked into for each check, the smallest first.
  std::ranges::sort(earlier, {}, [](const Group &one) {
    return std::pair(one.mutants.size(), one.mutants.front()->id);
  });
  CheckList open = chosen;
  std::erase_if(earlier, [&](const Group &group) {
    const bool breaksAny =
        std::erase_if(open, [&](const Check *one) {
          return group.breaksAll ||
                 group.failing.contains({one->block, one->isLate, one->question});
        }) > 0;
    if (breaksAny)
      llvm::append_range(toRun, groupByOperator(group.mutants, (group.mutants.size() + 3) / 4));
    return breaksAny;
  });
  for (const Mutants &mutants : toRun) {
    jobs.push_back(
        scenarios.jobOf(scenario, [&, mutants](const Inspection &run, RunResult &result) {
          const bool isShort = run.size() < scenario.original.size();
          if (mutants.size() > 1)
            return earlier.push_back({mutants, candidates.keysFailingIn(scenario, run), isShort});
          candidates.ruleOut(scenario, run, Hindrance::Brittle);
          // Its action has found another widget at that position, or none.
          if (isShort && !scenario.actions.empty() &&
              !result.log.factsOf(mutants.front()->id).endedInEffect)
            candidates.ruleOut(scenario, Hindrance::Brittle);
        }));
    jobs.back().mutants = mutants;
  }
}

} // namespace guimut

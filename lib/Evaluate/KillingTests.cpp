#include "Evaluate/KillingTests.h"

#include "Evaluate/Failure.h"
#include "Evaluate/StateCheck.h"
#include "Evaluate/Verdict.h"
#include "Registry.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {
namespace {

class KillerSearch {
public:
  KillerSearch(MutantRuns &runs, const Judgement &kill)
      : runs(runs), evaluation(runs.evaluation), suite(evaluation.suite),
        mutant(evaluation.planned.mutant), first(kill),
        byState(stateKills(evaluation.policy.settings, mutant)) {}

  std::optional<std::vector<std::string>> search() {
    std::set<const Test *> programs;
    for (const Test *test : evaluation.tests)
      programs.insert(test->isCase() ? suite.programOf(*test) : test);
    for (const Test *program : programs)
      searchProgram(*program);
    // It may reach the site only with the mutant on.
    if (first.killer && first.killer->isCase())
      killers.insert(first.killer);
    if (runs.isStopped())
      return std::nullopt;
    std::vector<std::string> names;
    names.reserve(killers.size());
    for (const Test *test : killers)
      names.push_back(test->name);
    return names;
  }

private:
  bool isWorthRunning(const Test &test) const {
    return !runs.isStopped() &&
           (evaluation.planned.ownBuild || evaluation.policy.coverage.mayChange(mutant, test));
  }

  bool kills(const Test &test) {
    if (!isWorthRunning(test))
      return false;
    Observation seen = runs.repeatMutant(test, byState ? Capture::State : Capture::Nothing);
    if (seen.failed()) {
      const FailureCause::Kind cause = confirmFailure(runs, test).kind;
      if (cause != FailureCause::Chance || !byState || runs.isStopped())
        return cause == FailureCause::Mutant;
      seen = runs.repeatMutant(test, Capture::State).withoutTracesOfFailure();
    }
    if (!byState || seen.traces.empty() || !tookEffect(needsExercise(mutant), seen.facts))
      return false;
    StateCheck state(runs);
    state.add(seen);
    return state.compareLast(StateCheck::Repeat::All).state == State::Differs;
  }

  /// Each case runs by itself, so one that crashes or hangs hides no later one.
  void searchProgram(const Test &program) {
    TestList cases = suite.usableCasesOf(program);
    std::erase_if(cases, [&](const Test *member) {
      return !evaluation.planned.ownBuild && !member->reaches(mutant.site->key);
    });
    const bool standsForCases = llvm::is_contained(evaluation.tests, &program);
    const bool hasKilled = first.killer == &program || llvm::is_contained(cases, first.killer);
    if (standsForCases && cases.size() > 1 && !hasKilled && !byState &&
        (!isWorthRunning(program) || !runs.tryMutant(program, Capture::Nothing).failed()))
      return;

    const size_t before = killers.size();
    for (const Test *member : cases)
      if (member == first.killer || kills(*member))
        killers.insert(member);
    if (!standsForCases && !llvm::is_contained(suite.quickProgramsOf(cases), &program))
      return;
    const bool anyAlone = killers.size() > before;
    const bool hasFailedWhole =
        first.killer == &program && first.outcome.killedBy == KilledBy::Test;
    if (!anyAlone && (first.killer == &program || kills(program)))
      killers.insert(&program);
    if (!program.step.cases.empty() || !cases.empty())
      if (anyAlone ? program.ordered || hasFailedWhole : killers.contains(&program))
        searchInOrder(program);
    // Without the cases before it, such a case would fail on the original too.
    if (anyAlone && llvm::any_of(suite.all(), [&](const Test &member) {
          return member.ordered && member.program == program.name;
        }))
      killers.insert(&program);
  }

  /// Finds the cases that kill only after others have run.
  void searchInOrder(const Test &program) {
    if (runs.isStopped())
      return;
    std::vector<std::string> failed = runs.repeatMutant(program, Capture::Nothing).run->failedCases;
    std::erase_if(failed, [&](const std::string &name) {
      const Test *member = suite.find(caseName(program.name, name));
      return !member || !suite.statusOf(*member).isUsable() || killers.contains(member);
    });
    if (failed.empty())
      return;
    const FailureCause cause = confirmFailure(runs, program);
    for (const std::string &name : failed)
      if (cause.kind == FailureCause::Mutant && llvm::is_contained(cause.repeat->failedCases, name))
        killers.insert({&program, suite.find(caseName(program.name, name))});
  }

  MutantRuns &runs;
  const MutantEvaluation &evaluation;
  const Suite &suite;
  const Mutant &mutant;
  const Judgement &first;
  const bool byState;
  /// In the order of the suite.
  std::set<const Test *> killers;
};

} // namespace

std::optional<std::vector<std::string>> findKillingTests(MutantRuns &runs, const Judgement &kill) {
  return KillerSearch(runs, kill).search();
}

} // namespace guimut

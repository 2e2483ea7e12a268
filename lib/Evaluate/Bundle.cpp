#include "Evaluate/Bundle.h"

#include "llvm/ADT/STLExtras.h"

#include <numeric>

namespace guimut {
namespace {

using Mutants = llvm::ArrayRef<const PlannedMutant *>;

/// The mutant inside whose effect the program ended, or null.
const PlannedMutant *endedInEffect(const RunResult &run, Mutants mutants) {
  const auto *found = llvm::find_if(mutants, [&](const PlannedMutant *planned) {
    return run.log.factsOf(planned->mutant.id).endedInEffect;
  });
  return found == mutants.end() ? nullptr : *found;
}

class BundleRules {
public:
  BundleRules(const BundleEvaluation &evaluation, const History &history)
      : evaluation(evaluation), coverage(evaluation.policy.coverage), reader(history),
        present(evaluation.mutants) {}

  std::variant<Request, BundleConclusion> decide() {
    const Test &test = evaluation.test;
    while (!present.empty() && !reader.next()) {
      const RunResult &result = run(test, present);
      if (!wentWrong(result)) {
        for (const PlannedMutant *planned : present)
          conclusion.passed[planned] = result.log.factsOf(planned->mutant.id);
        break;
      }
      if (const auto [failedCase, failure] = findFailedCase(result); failedCase)
        takeOutSuspects(*failedCase, *failure);
      // So many effects may have done no more than slow the test down.
      else if (result.status != StepResult::TimedOut || std::exchange(hasFullTime, true))
        takeOut(findSuspect(test, result), test);
    }
    if (reader.next())
      return *reader.next();
    return std::move(conclusion);
  }

private:
  /// A program that exits inside an effect may seem to pass, but has not tested the other mutants.
  bool wentWrong(const RunResult &run) const { return run.failed() || endedInEffect(run, present); }

  /// A timeout kills nothing here, so there is no need to wait as long as for a mutant alone.
  const RunResult &run(const Test &test, Mutants mutants) {
    constexpr double leastSeconds = 10, slowdown = 4;
    RunRequest request = {.test = &test,
                          .program = evaluation.suite.programOf(test),
                          .timeout = evaluation.policy.timeoutFor(test),
                          .failuresToStop = 1,
                          .verbatim = true};
    if (!hasFullTime && !mutants.empty())
      request.timeout.most =
          std::min(request.timeout.most, leastSeconds + slowdown * coverage.secondsOf(test));
    for (const PlannedMutant *planned : mutants)
      request.mutants.push_back(&planned->mutant);
    return reader.ask(std::move(request));
  }

  /// The cases that may be behind a program's failure, likeliest first.
  TestList casesToTry(const RunResult &failure) const {
    const Test &program = evaluation.test;
    TestList cases = evaluation.suite.usableCasesOf(program);
    if (!failure.failedCases.empty()) {
      const std::string named = caseName(program.name, failure.failedCases.front());
      std::erase_if(cases, [&](const Test *member) { return member->name != named; });
      return cases;
    }
    // After a crash or a hang, it is the first that the output does not name, or the one before.
    const auto unnamed = llvm::find_if(cases, [&](const Test *member) {
      const llvm::StringRef ownName =
          llvm::StringRef(member->name).drop_front(caseName(program.name, "").size());
      return !llvm::StringRef(failure.output).contains(ownName);
    });
    std::rotate(cases.begin(), unnamed - (unnamed != cases.begin()), cases.end());
    return cases;
  }

  /// A case that fails by itself too, where that makes the search quicker.
  std::pair<const Test *, const RunResult *> findFailedCase(const RunResult &failure) {
    if (present.size() == 1 || endedInEffect(failure, present))
      return {};
    const double ofProgram = coverage.secondsOf(evaluation.test);
    double spent = 0;
    for (const Test *member : casesToTry(failure)) {
      const double seconds = coverage.secondsOf(*member);
      if (seconds > ofProgram * 0.6 || spent + seconds > 3 * ofProgram)
        continue;
      spent += seconds;
      if (const RunResult &result = run(*member, present); wentWrong(result))
        return {member, &result};
    }
    return {};
  }

  void takeOutSuspects(const Test &test, const RunResult &firstFailure) {
    for (const RunResult *failure = &firstFailure; wentWrong(*failure);
         failure = &run(test, present)) {
      takeOut(findSuspect(test, *failure), test);
      if (present.empty())
        return;
    }
  }

  /// The first mutant with which the test fails, together with those that are likelier. A wrong
  /// guess costs only time, since the suspect is then evaluated by itself.
  const PlannedMutant *findSuspect(const Test &test, const RunResult &failure) {
    if (const PlannedMutant *planned = endedInEffect(failure, present))
      return planned;
    std::vector<std::pair<double, const PlannedMutant *>> weighed;
    for (const PlannedMutant *planned : present)
      weighed.emplace_back(evaluation.odds.suspicion(planned->mutant, test), planned);
    std::ranges::sort(weighed, {}, [](auto &one) { return std::pair(-one.first, one.second); });
    Bundle likeliestFirst;
    std::vector<double> weightBefore = {0};
    for (const auto &[weight, planned] : weighed) {
      likeliestFirst.push_back(planned);
      weightBefore.push_back(weightBefore.back() + weight);
    }
    size_t passes = 0, fails = likeliestFirst.size();
    while (fails - passes > 1) {
      const double half = std::midpoint(weightBefore[passes], weightBefore[fails]);
      const size_t middle = std::clamp<size_t>(
          llvm::lower_bound(weightBefore, half) - weightBefore.begin(), passes + 1, fails - 1);
      (wentWrong(run(test, Mutants(likeliestFirst).take_front(middle))) ? fails : passes) = middle;
    }
    return likeliestFirst[passes];
  }

  void takeOut(const PlannedMutant *suspect, const Test &test) {
    constexpr size_t suspectsPerControlRun = 4;
    conclusion.suspects.emplace_back(suspect, &test);
    std::erase(present, suspect);
    // A test that fails on the original too would have each mutant blamed in turn.
    if (conclusion.suspects.size() % suspectsPerControlRun == 0 && run(test, {}).failed())
      present.clear();
  }

  const BundleEvaluation &evaluation;
  const Coverage &coverage;
  HistoryReader reader;
  Bundle present;
  bool hasFullTime = false;
  BundleConclusion conclusion;
};

} // namespace

std::variant<Request, BundleConclusion> decide(const BundleEvaluation &evaluation,
                                               const History &history) {
  return BundleRules(evaluation, history).decide();
}

} // namespace guimut

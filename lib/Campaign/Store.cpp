#include "Campaign/Store.h"

#include "Campaign/JsonFields.h"
#include "Campaign/Selection.h"
#include "Config/Properties.h"
#include "Model/ResultsJson.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Parallel.h"

#include <atomic>
#include <cmath>

namespace guimut {
namespace {

struct SavedOutcome {
  Outcome outcome;
  std::string killer;
  /// Digests of what it rests on, made from the tests' two kinds of stamp.
  std::string basis, sourceBasis;
};

constexpr auto savedFields = [](auto &saved, auto field) {
  field("outcome", saved.outcome);
  field("killer", saved.killer);
  field("basis", saved.basis);
  field("source_basis", saved.sourceBasis);
};

std::string basisOf(const CampaignPlan &plan, const PlannedMutant &planned,
                    llvm::ArrayRef<const Test *> tests, std::string Test::*stamp) {
  std::string text = llvm::formatv("{0} {1} {2}", plan.stateKills(planned.mutant), planned.ownBuild,
                                   settingsText(plan.settings, ChangesVerdict, " "));
  for (const Test *test : tests)
    text += test->*stamp;
  return digest(text);
}

Outcome plainOutcome(Verdict verdict, std::string reason = "") {
  Outcome outcome;
  outcome.verdict = verdict;
  outcome.reason = std::move(reason);
  return outcome;
}

void abridge(Outcome &outcome) {
  outcome.tests = std::vector<std::string>();
  if (outcome.mismatches.empty())
    return;
  outcome.mismatches = std::vector{std::move(outcome.mismatches.front())};
  outcome.mismatches.front().consequences = std::vector<Mismatch>();
}

Outcome notYetRun() { return plainOutcome(Verdict::NotRun, "the campaign has not got to it"); }

/// Uncovered mutants need no run, so all of them would count against a sample of the others.
void thinUncovered(const CampaignPlan &plan, std::vector<Result> &results) {
  double covered = 0, judged = 0;
  for (const auto &[planned, result] : llvm::zip(plan.mutants, results))
    if (planned.selected && result.outcome.verdict != Verdict::NotCovered) {
      ++covered;
      judged += result.outcome.verdict != Verdict::NotRun;
    }
  std::vector<Result *> uncovered;
  for (Result &result : results)
    if (result.outcome.verdict == Verdict::NotCovered)
      uncovered.push_back(&result);
  std::ranges::sort(uncovered, {}, [](const Result *one) { return shuffleKey(0, one->mutant.id); });
  for (Result *result :
       llvm::drop_begin(uncovered, std::lround(uncovered.size() * judged / covered)))
    result->outcome = notYetRun();
}

} // namespace

std::optional<Outcome> findOutcome(const Layout &layout, const CampaignPlan &plan,
                                   const Suite &suite, const PlannedMutant &planned) {
  if (planned.mutant.ignoreReason)
    return plainOutcome(Verdict::Ignored, *planned.mutant.ignoreReason);
  if (!planned.selected)
    return plainOutcome(Verdict::NotRun);
  std::vector<const Test *> tests = suite.testsFor(planned);
  if (tests.empty() && !plan.merged)
    return plainOutcome(Verdict::NotCovered);
  std::optional<SavedOutcome> saved =
      recall<SavedOutcome>(layout.result(planned.mutant.id), "guimut-outcome", savedFields);
  if (!saved)
    return std::nullopt;
  if (plan.merged)
    return std::move(saved->outcome);
  if (saved->outcome.bundled && !plan.settings.bundle)
    return std::nullopt;
  if (!saved->killer.empty()) {
    tests = {suite.find(saved->killer)};
    if (!tests.front() || !suite.isUsable(*tests.front()))
      return std::nullopt;
  }
  if (saved->basis != basisOf(plan, planned, tests, &Test::stamp) &&
      saved->sourceBasis != basisOf(plan, planned, tests, &Test::sourceStamp))
    return std::nullopt;
  if (!planned.ownBuild)
    saved->outcome.tests = suite.namesReaching(planned.mutant.site->key);
  return std::move(saved->outcome);
}

llvm::Error saveOutcome(const Layout &layout, const CampaignPlan &plan, const Suite &suite,
                        const PlannedMutant &planned, Outcome outcome, const Test *killer) {
  const std::vector<const Test *> tests = killer ? std::vector{killer} : suite.testsFor(planned);
  const SavedOutcome saved = {std::move(outcome), killer ? killer->name : "",
                              basisOf(plan, planned, tests, &Test::stamp),
                              basisOf(plan, planned, tests, &Test::sourceStamp)};
  return writeFile(layout.result(planned.mutant.id),
                   formatStored("guimut-outcome", writeFields(saved, savedFields)));
}

Results collectResults(const Layout &layout, const CampaignPlan &plan, Detail detail) {
  const Suite suite(layout, plan);
  Results results{{}, plan.skipped, suite.records(), plan.sampled};
  results.results.resize(plan.mutants.size());
  std::atomic<bool> unfinished = false;
  llvm::parallelFor(0, plan.mutants.size(), [&](size_t at) {
    std::optional<Outcome> outcome = findOutcome(layout, plan, suite, plan.mutants[at]);
    if (!outcome) {
      outcome = notYetRun();
      unfinished = true;
    }
    if (detail == Detail::Brief)
      abridge(*outcome);
    results.results[at] = {plan.mutants[at].mutant, std::move(*outcome)};
  });
  // Mutants are run in a shuffled order when there is a budget.
  if (unfinished && plan.settings.budget) {
    results.sampled = true;
    thinUncovered(plan, results.results);
  }
  return results;
}

} // namespace guimut

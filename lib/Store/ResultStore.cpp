#include "Store/ResultStore.h"

#include "Config/Properties.h"
#include "Evaluate/Policy.h"
#include "Model/JsonFields.h"
#include "Model/ResultsJson.h"
#include "Store/TestMarks.h"
#include "Support/Shuffle.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Parallel.h"

#include <atomic>
#include <cmath>

namespace guimut {
namespace {

struct SavedOutcome {
  Outcome outcome;
  std::string killer;
  /// Digests of what it rests on, made from the tests' two kinds of fingerprint.
  std::string basis, sourceBasis;
  /// The same for the killing tests of a kill under --matrix, which rest on all its tests.
  std::optional<std::string> matrixBasis = {}, matrixSourceBasis = {};
};

constexpr auto savedFields = [](auto &saved, auto field) {
  field("outcome", saved.outcome);
  field("killer", saved.killer);
  field("basis", saved.basis);
  field("source_basis", saved.sourceBasis);
  field("matrix_basis", saved.matrixBasis);
  field("matrix_source_basis", saved.matrixSourceBasis);
};

std::string basisOf(const CampaignPlan &plan, const PlannedMutant &planned,
                    llvm::ArrayRef<const Test *> tests, std::string Test::*fingerprint) {
  std::string text =
      llvm::formatv("{0} {1} {2}", stateKills(plan.settings, planned.mutant), planned.ownBuild,
                    settingsText(plan.settings, ChangesVerdict, " "));
  for (const Test *test : tests)
    text += test->*fingerprint;
  return digest(text);
}

bool matrixHolds(const CampaignPlan &plan, const Suite &suite, const PlannedMutant &planned,
                 const SavedOutcome &saved) {
  const TestList tests = suite.testsFor(planned.siteToReach());
  return (saved.matrixBasis == basisOf(plan, planned, tests, &Test::fingerprint) ||
          saved.matrixSourceBasis == basisOf(plan, planned, tests, &Test::sourceFingerprint)) &&
         llvm::all_of(saved.outcome.killingTests.value_or(std::vector<std::string>()),
                      [&](const std::string &name) {
                        const Test *test = suite.find(name);
                        return test && suite.statusOf(*test).isUsable();
                      });
}

void abridge(Outcome &outcome, bool hasMatrix) {
  if (!hasMatrix)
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

std::optional<KnownOutcome> findOutcome(const OutputLayout &layout, const CampaignPlan &plan,
                                        const Suite &suite, const PlannedMutant &planned) {
  if (planned.mutant.ignoreReason)
    return KnownOutcome{plainOutcome(Verdict::Ignored, *planned.mutant.ignoreReason)};
  if (!planned.selected)
    return KnownOutcome{plainOutcome(Verdict::NotRun)};
  TestList tests = suite.testsFor(planned.siteToReach());
  if (tests.empty() && !plan.merged)
    return KnownOutcome{plainOutcome(Verdict::NotCovered)};
  std::optional<SavedOutcome> saved =
      recall<SavedOutcome>(layout.result(planned.mutant.id), "guimut-outcome", savedFields);
  if (!saved)
    return std::nullopt;
  if (plan.settings.matrix != true)
    saved->outcome.killingTests.reset();
  else if (saved->outcome.verdict == Verdict::Killed && !plan.merged &&
           !matrixHolds(plan, suite, planned, *saved))
    return std::nullopt;
  KnownOutcome known = {.outcome = std::move(saved->outcome), .wasSaved = true};
  if (plan.merged)
    return known;
  if (known.outcome.bundled && plan.settings.bundle == false)
    return std::nullopt;
  if (!saved->killer.empty()) {
    known.killer = suite.find(saved->killer);
    if (!known.killer || !suite.isUsable(*known.killer))
      return std::nullopt;
    tests = {known.killer};
  }
  if (saved->basis != basisOf(plan, planned, tests, &Test::fingerprint) &&
      saved->sourceBasis != basisOf(plan, planned, tests, &Test::sourceFingerprint))
    return std::nullopt;
  if (!planned.ownBuild)
    known.outcome.tests = suite.namesReaching(planned.mutant.site->key);
  return known;
}

llvm::Error saveOutcome(const OutputLayout &layout, const CampaignPlan &plan, const Suite &suite,
                        const PlannedMutant &planned, Outcome outcome, const Test *killer) {
  const TestList all = suite.testsFor(planned.siteToReach());
  const TestList tests = killer ? TestList{killer} : all;
  SavedOutcome saved = {std::move(outcome), killer ? killer->name : "",
                        basisOf(plan, planned, tests, &Test::fingerprint),
                        basisOf(plan, planned, tests, &Test::sourceFingerprint)};
  if (plan.settings.matrix == true && saved.outcome.verdict == Verdict::Killed) {
    saved.matrixBasis = basisOf(plan, planned, all, &Test::fingerprint);
    saved.matrixSourceBasis = basisOf(plan, planned, all, &Test::sourceFingerprint);
  }
  return writeFile(layout.result(planned.mutant.id),
                   formatStored("guimut-outcome", writeFields(saved, savedFields)));
}

bool deservesRetry(const CampaignPlan &plan, const Outcome &outcome) {
  return outcome.verdict == Verdict::Error ||
         (plan.settings.matrix == true && outcome.verdict == Verdict::Killed &&
          !outcome.killingTests);
}

Results collectResults(const OutputLayout &layout, const CampaignPlan &plan, Detail detail) {
  const Suite suite = loadSuite(layout, plan.tests);
  Results results{{}, plan.skipped, suite.records(), plan.sampled};
  results.isOfChanges = plan.isOfChanges == true;
  results.hasMatrix = plan.settings.matrix == true;
  results.results.resize(plan.mutants.size());
  std::atomic<bool> unfinished = false;
  llvm::parallelFor(0, plan.mutants.size(), [&](size_t at) {
    std::optional<KnownOutcome> known = findOutcome(layout, plan, suite, plan.mutants[at]);
    if (!known)
      unfinished = true;
    Result &result = results.results[at];
    result = {plan.mutants[at].mutant, known ? std::move(known->outcome) : notYetRun()};
    if (detail == Detail::Brief)
      abridge(result.outcome, results.hasMatrix);
  });
  // Mutants are run in a shuffled order when there is a budget.
  if (unfinished && plan.settings.budget) {
    results.sampled = true;
    thinUncovered(plan, results.results);
  }
  for (Result &result : results.results)
    if (results.hasMatrix && result.outcome.verdict != Verdict::Killed)
      result.outcome.killingTests.emplace();
  return results;
}

} // namespace guimut

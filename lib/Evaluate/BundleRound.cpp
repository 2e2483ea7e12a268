#include "Evaluate/BundleRound.h"

#include "Evaluate/Verdict.h"

#include "llvm/ADT/STLExtras.h"

#include <cmath>

namespace guimut {
namespace {

using MutantsByTest = std::map<const Test *, Bundle>;

/// The rules of packing ask for about twice the fewest bundles that there could be.
double secondsFor(const Test &test, size_t mutants, const Coverage &coverage) {
  const auto count = static_cast<double>(mutants);
  return coverage.secondsOf(test) * std::min(count, 2 * std::sqrt(2 * count));
}

/// Twice the mutants take less than twice the bundles, so a program may be quicker than its cases.
MutantsByTest assignToTests(llvm::ArrayRef<const PlannedMutant *> mutants, const Suite &suite,
                            const Coverage &coverage) {
  MutantsByTest byTest;
  for (const PlannedMutant *planned : mutants)
    for (const Test *test : coverage.testsToPass(planned->mutant, suite))
      byTest[test].push_back(planned);
  for (const Test &program : suite.all()) {
    if (!suite.isUsable(program) || !suite.hasUsableCases(program))
      continue;
    TestList tests = suite.usableCasesOf(program);
    tests.push_back(&program);
    double apart = 0;
    llvm::SetVector<const PlannedMutant *> all;
    for (const Test *test : tests) {
      apart += secondsFor(*test, byTest[test].size(), coverage);
      all.insert(byTest[test].begin(), byTest[test].end());
    }
    const bool reachesAll = llvm::all_of(all, [&](const PlannedMutant *planned) {
      return program.reaches(planned->mutant.site->key);
    });
    if (!reachesAll || secondsFor(program, all.size(), coverage) > apart)
      continue;
    for (const Test *test : tests)
      byTest.erase(test);
    byTest[&program].assign(all.begin(), all.end());
  }
  return byTest;
}

bool didTheSame(const MutantFacts &one, const MutantFacts &other) {
  return one.applied == other.applied && one.exercised == other.exercised;
}

} // namespace

double estimateBundles(llvm::ArrayRef<const PlannedMutant *> mutants, const Suite &suite,
                       const Coverage &coverage) {
  double seconds = 0;
  for (const auto &[test, ofTest] : assignToTests(mutants, suite, coverage))
    seconds += secondsFor(*test, ofTest.size(), coverage);
  return seconds;
}

BundleRound::BundleRound(llvm::ArrayRef<const PlannedMutant *> mutants,
                         std::shared_ptr<const Suite> suite, const Coverage &coverage,
                         unsigned seed)
    : plannedWith(std::move(suite)), coverage(coverage) {
  std::multimap<double, Job> byShareOfTest;
  for (const auto &[test, ofTest] : assignToTests(mutants, *plannedWith, coverage)) {
    const std::vector<Bundle> bundles = packBundles(ofTest, coverage, seed);
    for (const auto &[number, bundle] : llvm::enumerate(bundles)) {
      // All tests advance together, so that verdicts come in on the way and not just at the end.
      byShareOfTest.emplace(1.0 * number / bundles.size(), Job{test, bundle});
      if (bundle.size() > 1)
        for (const PlannedMutant *planned : bundle)
          open[planned];
    }
  }
  llvm::copy_if(mutants, std::back_inserter(withoutCompany),
                [&](const PlannedMutant *planned) { return !open.contains(planned); });
  for (Job &job : llvm::make_second_range(byShareOfTest))
    if (!stillOpen(job).empty()) {
      for (const PlannedMutant *planned : job.mutants)
        ++open[planned].jobs;
      allJobs.push_back(std::move(job));
    }
}

Bundle BundleRound::stillOpen(const Job &job) const {
  Bundle left = job.mutants;
  std::erase_if(left, [&](const PlannedMutant *planned) { return !open.contains(planned); });
  return left;
}

std::vector<BundleRound::Finished> BundleRound::finish(const Job &job,
                                                       const BundleConclusion &conclusion) {
  std::vector<Finished> finished;
  for (const auto &[planned, test] : conclusion.suspects)
    if (open.erase(planned))
      finished.push_back({.planned = planned, .suspectedKiller = test});
  for (const PlannedMutant *planned : stillOpen(job)) {
    Open &progress = open.at(planned);
    const auto passed = conclusion.passed.find(planned);
    const bool counts =
        passed != conclusion.passed.end() && passed->second.reached && !passed->second.failure &&
        didTheSame(progress.passed.try_emplace(job.test, passed->second).first->second,
                   passed->second);
    if (counts && --progress.jobs > 0)
      continue;
    finished.push_back(
        {planned, counts ? std::optional(resultOf(planned->mutant, progress)) : std::nullopt});
    open.erase(planned);
  }
  return finished;
}

BundleResult BundleRound::resultOf(const Mutant &mutant, const Open &progress) const {
  const Site &site = *mutant.site;
  BundleResult result;
  for (const auto &[test, facts] : progress.passed) {
    result.facts.add(facts);
    if (changedSomething(mutant, facts))
      result.changed.push_back(test);
    if (facts.exercised || !coverage.isExercised(site, *test))
      continue;
    const TestList parts = plannedWith->partsOf(test, site.key);
    const auto showing =
        llvm::find_if(parts, [&](const Test *part) { return coverage.isExercised(site, *part); });
    result.checks.push_back({showing == parts.end() ? test : *showing, facts});
  }
  // `invalid` must come from a run alone.
  if (result.facts.appliedNowhere() && result.checks.empty())
    for (const auto &[test, facts] : progress.passed)
      if (facts.refusal && result.checks.empty())
        result.checks.push_back({plannedWith->partsOf(test, site.key).front(), facts});
  return result;
}

} // namespace guimut

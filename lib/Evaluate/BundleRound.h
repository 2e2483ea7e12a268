// One attempt to show that many mutants survive: the bundles for each test, and what they have
// shown so far. A mutant has passed a test once it has in both of its bundles (Packing.h), and its
// effect has done the same in the two. If not, the company has had a hand in it.
#pragma once

#include "Evaluate/Bundle.h"

namespace guimut {

/// What is known of a mutant with which all its tests have passed in bundles.
struct BundleResult {
  /// A run that the mutant must make alone, since its effect did less than the coverage suggests.
  struct Check {
    const Test *test;
    /// In the bundles. If it does more alone, those prove nothing.
    MutantFacts facts;
  };

  MutantFacts facts;
  /// The tests in which it changed something.
  TestList changed;
  std::vector<Check> checks;
};

class BundleRound {
public:
  struct Job {
    const Test *test;
    Bundle mutants;
  };
  /// A mutant with which this round is done.
  struct Finished {
    const PlannedMutant *planned;
    /// With neither of these, the bundles have shown nothing of it.
    std::optional<BundleResult> result = {};
    const Test *suspectedKiller = nullptr;
  };

  BundleRound(llvm::ArrayRef<const PlannedMutant *> mutants, std::shared_ptr<const Suite> suite,
              const Coverage &coverage, unsigned seed);

  /// In the order to run them.
  llvm::ArrayRef<Job> jobs() const { return allJobs; }
  /// The mutants that would have had no company, and so are in no job.
  const Bundle &alone() const { return withoutCompany; }
  const std::shared_ptr<const Suite> &suite() const { return plannedWith; }

  /// Those of the job's mutants with which the round is not yet done.
  Bundle stillOpen(const Job &job) const;
  std::vector<Finished> finish(const Job &job, const BundleConclusion &conclusion);

private:
  struct Open {
    size_t jobs = 0;
    std::map<const Test *, MutantFacts> passed;
  };

  BundleResult resultOf(const Mutant &mutant, const Open &progress) const;

  std::shared_ptr<const Suite> plannedWith;
  const Coverage &coverage;
  std::vector<Job> allJobs;
  Bundle withoutCompany;
  std::map<const PlannedMutant *, Open> open;
};

/// About how long the bundles of these mutants take if none fails.
double estimateBundles(llvm::ArrayRef<const PlannedMutant *> mutants, const Suite &suite,
                       const Coverage &coverage);

} // namespace guimut

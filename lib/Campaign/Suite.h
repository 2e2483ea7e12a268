#pragma once

#include "Campaign/Plan.h"
#include "Model/Results.h"

namespace guimut {

/// The plan's tests as they stand at one moment: those found to be flaky since are left out.
class Suite {
public:
  Suite(const Layout &layout, const CampaignPlan &plan);

  /// Leaves the test out from now on, in every process and until it changes.
  static llvm::Error markFlaky(const Layout &layout, const Test &test);

  const Test *find(const std::string &name) const;
  /// Why the test's results do not count, or nothing.
  std::string problemOf(const Test &test) const;
  /// Whether it can be run by itself, and believed.
  bool isUsable(const Test &test) const { return usable[&test - tests.data()]; }

  /// What to run for the mutant. A program stands for its cases if they all reach the site, which
  /// is quicker, or if they depend on their order.
  std::vector<const Test *> testsFor(const PlannedMutant &planned) const;
  /// The smallest tests that together do all that these do with the mutant, quickest first.
  std::vector<const Test *> partsOf(llvm::ArrayRef<const Test *> chosen,
                                    const PlannedMutant &planned) const;
  /// The programs of the chosen cases that take hardly longer than those. A case that reaches no
  /// site may still check what an earlier one did, so a survivor must pass these too.
  std::vector<const Test *> quickProgramsOf(llvm::ArrayRef<const Test *> chosen) const;
  /// The names of the tests that reach the site, down to cases.
  std::vector<std::string> namesReaching(const std::string &key) const;
  std::vector<TestRecord> records() const;
  size_t flakyCount() const { return flaky.size(); }

private:
  llvm::ArrayRef<Test> casesOf(const Test &program) const;

  const std::vector<Test> &tests;
  std::map<std::string, std::string> flaky;
  std::vector<bool> usable;
};

} // namespace guimut

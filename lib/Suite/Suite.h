// This part knows which tests a project has, and how to tell whether one passed. A runner
// (Runners/Runner.h) lists the tests, a framework (Frameworks/) splits a program into its cases,
// and StepResult.h reads how a command ended. It leaves running tests to lib/Execute, and knows no
// mutant: a site is only a key that the baseline saw a test reach.
//
// A Suite is the tests after the baseline. It never changes, so a decision that was made with one
// can be made again. Leaving out a flaky test gives a new Suite.
#pragma once

#include "Model/Results.h"
#include "Suite/Test.h"

namespace guimut {

using TestList = std::vector<const Test *>;

class Suite {
public:
  /// Each program is followed by its cases. The tests must outlive the suite and its copies.
  explicit Suite(llvm::ArrayRef<Test> tests);

  /// The same suite without a test that has turned out to be flaky, and without its program.
  Suite withFlaky(const Test &test, TestStatus status) const;
  size_t flakyCount() const { return flaky.size(); }

  llvm::ArrayRef<Test> all() const { return tests; }
  const Test *find(llvm::StringRef name) const;
  /// For a case, the test that runs its whole program. Otherwise null.
  const Test *programOf(const Test &test) const;
  TestStatus statusOf(const Test &test) const;
  /// Whether it can be run by itself, and believed.
  bool isUsable(const Test &test) const { return usable[&test - tests.data()]; }
  /// Whether it has cases that do not depend on each other.
  bool hasIndependentCases(const Test &test) const;

  TestList usableCasesOf(const Test &program) const;
  bool hasUsableCases(const Test &program) const { return !usableCasesOf(program).empty(); }

  /// What to run for a site, or with none for the whole program. A program stands for its cases if
  /// they all reach the site, which is quicker, or if they depend on their order.
  TestList testsFor(std::optional<llvm::StringRef> site) const;
  /// The smallest tests that together do all that the chosen ones do at the site, quickest first.
  TestList partsOf(llvm::ArrayRef<const Test *> chosen, llvm::StringRef site) const;
  /// The programs of the chosen cases that take hardly longer than those. A case that reaches no
  /// site may still check what an earlier one did, so a survivor must pass these too. So it must
  /// a program of any length that may be ordered.
  TestList quickProgramsOf(llvm::ArrayRef<const Test *> chosen) const;

  /// The names of the tests that reach the site, down to cases.
  std::vector<std::string> namesReaching(llvm::StringRef site) const;
  /// The tests as users count them: the cases of a program that has any, and else the program.
  TestList smallestTests() const;
  std::vector<TestRecord> records() const;

private:
  llvm::ArrayRef<Test> casesOf(const Test &program) const;
  void findUsable();

  llvm::ArrayRef<Test> tests;
  std::map<const Test *, TestStatus> flaky;
  std::vector<bool> usable;
};

} // namespace guimut

#include "Campaign/CoverageRuns.h"

#include "Model/Work.h"
#include "Store/CoverageStore.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

static TestList testsReaching(const Bundle &mutants, const Suite &suite) {
  TestList tests;
  for (const Test &test : suite.all())
    if (suite.isUsable(test) && llvm::any_of(mutants, [&](const PlannedMutant *planned) {
          const Site &site = *planned->mutant.site;
          return site.hasToolkit() && !planned->ownBuild && test.reaches(site.key);
        }))
      tests.push_back(&test);
  return tests;
}

static llvm::Error runMissing(TestList tests, const Suite &suite, const Policy &policy,
                              ExecutorsRef executors, Observer &observer) {
  std::erase_if(tests, [&](const Test *test) { return findCoverage(policy.layout, *test); });
  llvm::sort(tests,
             [](const Test *one, const Test *other) { return one->seconds > other->seconds; });
  double seconds = 0;
  for (const Test *test : tests)
    seconds += test->seconds;
  Work work(observer, "Recording coverage", "tests", tests.size());
  return runInParallel(executors, tests.size(), [&](Executor &executor, size_t at) -> llvm::Error {
    const Test &test = *tests[at];
    llvm::Expected<RunResult> run = executor.run({.test = &test,
                                                  .program = suite.programOf(test),
                                                  .timeout = policy.timeoutFor(test),
                                                  .recordsCoverage = true});
    if (!run)
      return run.takeError();
    work.finishItem(test.seconds / seconds);
    if (run->status != StepResult::Passed || run->log.failure)
      return llvm::Error::success();
    return saveCoverage(policy.layout, test,
                        {std::move(run->log.coverage), run->seconds, test.fingerprint});
  });
}

llvm::Expected<Coverage> recordCoverage(const Bundle &mutants, const Suite &suite,
                                        const Policy &policy, ExecutorsRef executors,
                                        Observer &observer) {
  const TestList tests = testsReaching(mutants, suite);
  if (llvm::Error failure = runMissing(tests, suite, policy, executors, observer))
    return failure;
  // Read back one by one and in order, which keeps memory low and the result the same each time.
  Coverage coverage;
  for (const Test *test : tests)
    if (const std::optional<CoverageRun> run = findCoverage(policy.layout, *test))
      coverage.add(*test, run->log, run->seconds);
  return coverage;
}

} // namespace guimut

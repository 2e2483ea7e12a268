#include "Baseline/CaseListing.h"

#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

static llvm::Expected<CaseNames> askForCases(Test listing, const Framework &framework,
                                             llvm::ArrayRef<std::string> moreArguments,
                                             const Settings &settings, Executor &executor) {
  listing.setup.clear();
  listing.cleanup.clear();
  framework.askForList(listing.step);
  llvm::append_range(listing.step.arguments, framework.orderArguments);
  llvm::append_range(listing.step.arguments, moreArguments);
  llvm::Expected<RunResult> run =
      executor.run({.test = &listing, .timeout = {settings.timeoutFloor}, .verbatim = true});
  if (!run)
    return run.takeError();
  CaseNames names;
  if (run->status > StepResult::Failed || run->output.size() >= settings.maxLogSize)
    return names;
  // Cases of one name are chosen together.
  std::set<std::string> seen;
  for (const std::string &name : framework.parseList(run->output))
    if (seen.insert(name).second)
      names.push_back(validUtf8(name));
  return names;
}

llvm::Error listCases(TestStability &program, llvm::ArrayRef<const Framework *> frameworks,
                      const Settings &settings, Executor &executor) {
  constexpr size_t mostCases = 500;
  Test &test = program.test;
  for (const Framework *framework : frameworks) {
    CaseNames names, mayFail;
    if (llvm::Error failure = askForCases(test, *framework, {}, settings, executor).moveInto(names))
      return failure;
    if (names.size() < 2 || names.size() > mostCases)
      continue;
    // With a Qt that is static or in a namespace, the list is only that of the first object.
    if (framework == &qtTestFramework() && program.watched.result.testObjects > 1 &&
        !llvm::StringRef(names.front()).contains("::"))
      continue;
    if (!framework->mayFailArguments.empty())
      if (llvm::Error failure =
              askForCases(test, *framework, framework->mayFailArguments, settings, executor)
                  .moveInto(mayFail))
        return failure;
    test.framework = framework->name;
    test.step.cases = std::move(names);
    test.step.mayFail = {mayFail.begin(), mayFail.end()};
    // Its first run was read without these names.
    if (program.failure && program.failure->failedStep.empty()) {
      StepResult &first = program.watched.result;
      first.failedCases.clear();
      for (const FailedCase &failed : findCases(first.output).failures)
        if (std::string name = failed.nameAmong(test.step.cases); !test.step.mayFail.contains(name))
          first.failedCases.push_back(std::move(name));
      llvm::append_range(program.failure->failedCases, first.failedCases);
    }
    break;
  }
  return llvm::Error::success();
}

} // namespace guimut

#include "Baseline/TestGroup.h"

#include "Baseline/CaseListing.h"

#include "llvm/Support/Regex.h"

namespace guimut {

bool isExcluded(const Settings &settings, const std::string &name) {
  return !settings.excludeTests.empty() && llvm::Regex(settings.excludeTests).match(name);
}

llvm::Error splitIntoCases(TestGroup &group, const Settings &settings, StabilityCheck &stability,
                           Executor &executor) {
  if (group.whole.ignoresGui() || !group.whole.isUsable() ||
      stability.missesChosenSites(group.whole))
    return llvm::Error::success();
  Test model = group.whole.test;
  if (llvm::Error failure = listCases(group.whole, group.frameworks, settings, executor))
    return failure;
  const Test &program = group.whole.test;
  model.program = program.name;
  model.framework = program.framework;
  model.inputs = {};
  model.lacking.clear();
  model.traces.clear();
  model.step.mayFail.clear();
  model.mayNeedSessionBus = model.mayNeedWindowManager = false;
  group.members = program.step.cases.size();
  for (const std::string &name : program.step.cases) {
    TestStability &member = group.cases.emplace_back(TestStability{.test = model});
    member.test.name = caseName(program.name, name);
    member.test.status = {isExcluded(settings, member.test.name) ? TestStatus::Excluded
                                                                 : TestStatus::Usable};
    if (const char *noSuchCase = group.framework().noSuchCase)
      member.test.step.skipPatterns.emplace_back(noSuchCase);
    group.select(member.test.step, name);
    stability.restart(member);
  }
  return llvm::Error::success();
}

/// Where a case that has just failed in its program has passed.
static std::string remarkOn(const TestStability &member, const TestGroup &group) {
  if (member.passes > 0)
    return "it passed by itself, and failed after the program's other cases";
  const StepResult &first = group.whole.watched.result;
  if (first.status == StepResult::Failed && !first.failedCases.empty() &&
      !llvm::is_contained(first.failedCases, member.test.ownName()) &&
      !group.whole.test.step.mayFail.contains(member.test.ownName()))
    return "it passed only after a case that is left out, such as " + first.failedCases.front();
  return "";
}

llvm::Expected<bool> narrowToUsableCases(TestGroup &group, StabilityCheck &stability) {
  TestStability &whole = group.whole;
  std::vector<std::string> members;
  for (TestStability &member : group.cases) {
    const bool isMember = member.isUsable() || member.test.ordered;
    const std::string name = member.test.ownName();
    if (!member.test.step.mayFail.empty())
      whole.test.step.mayFail.insert(name);
    // No output tells whether one that may print failures has failed.
    const bool hasFailed =
        whole.failure && (whole.test.step.mayFail.contains(name)
                              ? member.test.ordered
                              : llvm::is_contained(whole.failure->failedCases, name));
    if (isMember && hasFailed && member.test.untraced == whole.test.untraced) {
      member.test.ordered = false;
      const TestStatus::Kind kind =
          member.passes + whole.passes ? TestStatus::Flaky : TestStatus::Fails;
      // The program may have crashed or hung in a later case.
      const StepResult &run = member.failure && whole.failure->status > StepResult::Failed
                                  ? *member.failure
                                  : *whole.failure;
      if (llvm::Error failure = stability.leaveOut(member.test, kind, run, remarkOn(member, group)))
        return failure;
    } else if (isMember) {
      members.push_back(name);
    }
  }
  const bool isUnsteady = !group.cases.empty() && !group.framework().orderArguments.empty() &&
                          whole.test.step.arguments == group.plainArguments;
  bool changed = members.size() != group.members || isUnsteady;
  for (const TestStability &member : group.cases) {
    whole.test.serial |= member.test.serial;
    changed |= member.test.untraced && !std::exchange(whole.test.untraced, true);
  }
  if (!changed)
    return false;
  stability.restart(whole);
  group.members = members.size();
  group.select(whole.test.step, members);
  if (members.empty())
    whole.test.status = {TestStatus::NoUsableCase, "has no usable case"};
  return true;
}

} // namespace guimut

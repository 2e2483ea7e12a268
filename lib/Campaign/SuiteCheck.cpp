#include "Campaign/SuiteCheck.h"

#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {

/// A score of 0% is true of tests that miss the sites, and false of tests that miss the build.
static llvm::Error checkMutantsAreMet(const Suite &suite, const CampaignPlan &plan,
                                      const Workspace &workspace, Observer &observer) {
  if (llvm::any_of(suite.all(), [](const Test &test) { return !test.reached.empty(); }))
    return llvm::Error::success();
  if (llvm::none_of(suite.all(),
                    [&](const Test &test) { return test.runsBuild && suite.isUsable(test); }))
    return makeError("no test runs a program that was built in " + workspace.sources().string() +
                     ", so none can meet a mutant; have the tests run the program of the build, "
                     "not one that is installed or was copied elsewhere");
  if (llvm::none_of(plan.mutants, [](const PlannedMutant &one) { return one.ownBuild; }))
    observer.warn(plan.hasFewSites ? "no test reaches any chosen site"
                                   : "no test reaches any site");
  return llvm::Error::success();
}

/// Cases go by their programs.
static std::string namePrograms(const Suite &suite, llvm::function_ref<bool(const Test &)> counts) {
  std::vector<std::string> names;
  for (const Test &test : suite.all())
    if (!test.isCase() && counts(test))
      names.push_back(test.name);
  return firstFew(names);
}

static void reportDesktop(const Suite &suite, Observer &observer) {
  auto given = [&](const char *what, llvm::function_ref<bool(const Test &)> has) {
    if (const std::string names = namePrograms(suite, has); !names.empty())
      observer.stage(std::string("Giving ") + what + " to the tests that need one: " + names);
  };
  given("a window manager", [](const Test &test) { return !test.desktop.windowManager.empty(); });
  given("a private session bus", [](const Test &test) { return test.desktop.sessionBus; });
  given("an OpenGL renderer", [](const Test &test) { return test.desktop.openGl; });
  auto missing = [&](const char *what, const char *package, bool Test::*mayNeed) {
    if (const std::string names = namePrograms(suite, std::mem_fn(mayNeed)); !names.empty())
      observer.warn("what fails or is skipped in " + names + " may need " + what + "; install " +
                    package + ", and guimut will try that");
  };
  missing("a window manager", "openbox", &Test::mayNeedWindowManager);
  missing("a session bus", "dbus-daemon", &Test::mayNeedSessionBus);
}

llvm::Error checkSuite(const Suite &suite, const CampaignPlan &plan, const Workspace &workspace,
                       Observer &observer) {
  size_t usable = 0;
  for (const Test *test : suite.smallestTests())
    if (const TestStatus status = suite.statusOf(*test); status.isUsable())
      ++usable;
    else
      observer.warn("test " + test->name + " " + status.reason + "; it is left out");
  reportDesktop(suite, observer);
  if (usable == 0)
    return makeError("no test passes on the original, so there is no baseline to judge mutants by");
  for (const Test &test : suite.all()) {
    if (test.untraced && suite.isUsable(test))
      observer.warn("test " + test.name + " fails under the probe, so it runs without");
    for (const std::string &path : test.lacking)
      observer.warn("test " + test.name + " looks for " + path +
                    ", which it cannot be given in the copy");
    if (test.ordered && !test.isCase() && plan.untriedCases.empty())
      observer.stage("The cases of " + test.name + " depend on their order, so they run together");
  }
  return checkMutantsAreMet(suite, plan, workspace, observer);
}

llvm::Error checkSomeTestRemains(const Suite &suite) {
  if (suite.flakyCount() > 0 &&
      llvm::none_of(suite.all(), [&](const Test &test) { return suite.isUsable(test); }))
    return makeError("every test has turned out to be flaky, so no mutant can be judged");
  return llvm::Error::success();
}

} // namespace guimut

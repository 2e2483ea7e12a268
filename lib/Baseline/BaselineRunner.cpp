#include "Baseline/BaselineRunner.h"

#include "Baseline/CaseOrder.h"
#include "Baseline/Causes.h"
#include "Baseline/Dependencies.h"
#include "Baseline/DesktopNeeds.h"
#include "Baseline/Fingerprints.h"
#include "Baseline/TestGroup.h"
#include "Model/Work.h"
#include "Support/Error.h"
#include "Support/FileTree.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {
namespace {

class BaselineRunner {
public:
  BaselineRunner(const BaselineInput &input, const Executors &executors, Observer &observer)
      : input(input), settings(input.settings), executors(executors), observer(observer),
        fingerprinter(input.layout, input.settings, input.workspace, input.files),
        stability(input.layout, settings, executors, input.chosen),
        dependencies(input.layout, input.workspace, stability) {
    stability.reportTo(observer);
  }

  llvm::Expected<std::vector<Test>> run() {
    for (const Test &listed : input.tests)
      if (!isExcluded(settings, listed.name))
        groups.push_back(startGroup(listed));
    if (groups.empty())
      return makeError("--exclude-tests '" + settings.excludeTests + "' leaves no test");
    const size_t fresh =
        llvm::count_if(groups, [](const TestGroup &group) { return !group.reused; });
    observer.stage(fresh == 0
                       ? "The tests have not changed; keeping their baseline"
                       : "Running " + counted(fresh, "test") + " on the original" +
                             (settings.baselineRuns == 1
                                  ? ""
                                  : ", " + std::to_string(settings.baselineRuns) + " times"));
    const Work work(observer, "Running the baseline");
    if (llvm::Error failure = makeFirstRuns())
      return failure;
    if (llvm::Error failure = tryCases())
      return failure;
    if (llvm::Error failure = tryPrograms())
      return failure;
    if (llvm::Error failure = explainFailures())
      return failure;
    return finish();
  }

private:
  std::string digestOfTraces(const Test &test) const {
    return digestOfTree(input.layout.baseline() / test.traces);
  }

  TestGroup startGroup(const Test &listed) {
    TestGroup group{
        .whole = {.test = listed.relocated(input.workspace.sources().native(), workspaceToken)},
        .definition = {}};
    if (std::string &line = group.whole.test.step.failingLine; !settings.failurePattern.empty())
      line += (line.empty() ? "" : "|") + settings.failurePattern;
    if (!settings.wholePrograms)
      group.frameworks = findFrameworks(listed.step);
    group.plainArguments = group.whole.test.step.arguments;
    group.definition =
        fingerprinter.definitionOf(group.whole.test) +
        (group.frameworks.empty() ? ""
                                  : settings.excludeTests + llvm::join(input.untriedCases, "\n"));

    std::vector<TestStability> known;
    for (const Test &earlier : input.earlier)
      if (earlier.programName() == listed.name)
        known.push_back({.test = earlier,
                         .passes = earlier.unrepeated ? 1 : settings.baselineRuns,
                         .mayShowWidgets = true});
    // A failure may have had a cause outside the project, so such a test gets another chance.
    group.reused = llvm::any_of(known,
                                [](const TestStability &candidate) {
                                  return candidate.isUsable() ||
                                         candidate.test.status.kind == TestStatus::Flaky;
                                }) &&
                   known[0].test.fingerprint ==
                       fingerprinter.fingerprint(group.definition, known[0].test.inputs) &&
                   llvm::all_of(known, [&](const TestStability &candidate) {
                     return !candidate.isUsable() ||
                            candidate.test.tracesDigest == digestOfTraces(candidate.test);
                   });
    if (group.reused &&
        llvm::any_of(known, [&](const TestStability &one) { return lacksRepeats(one); })) {
      group.reused = false;
      group.resumed = known.size() > 1;
    }
    if (!group.reused && !group.resumed) {
      stability.restart(group.whole);
      return group;
    }
    group.whole = known.front();
    group.cases.assign(known.begin() + 1, known.end());
    group.members =
        llvm::count_if(group.cases, [](const TestStability &member) { return member.isUsable(); });
    if (lacksRepeats(group.whole))
      stability.restart(group.whole);
    return group;
  }

  bool lacksRepeats(const TestStability &known) const {
    return known.test.unrepeated && !stability.missesChosenSites(known);
  }

  llvm::Error makeFirstRuns() {
    auto isNew = [](const TestGroup &group) {
      return !group.reused && !group.resumed && group.whole.isUsable();
    };
    Work work(observer, "Learning what the tests use", "tests", llvm::count_if(groups, isNew));
    for (TestGroup &group : llvm::make_filter_range(groups, isNew)) {
      if (llvm::Error failure = makeFirstRun(group.whole))
        return failure;
      if (llvm::Error failure = dependencies.separateWrites(group.whole))
        return failure;
      if (llvm::Error failure = splitIntoCases(group, settings, stability, *executors.front()))
        return failure;
      for (TestStability &member : group.cases)
        if (!group.whole.failure && member.isUsable() &&
            input.untriedCases.contains(member.test.name))
          member.test.ordered = true;
      work.finishItem();
    }
    return llvm::Error::success();
  }

  llvm::Error runAfresh(TestStability &trial) {
    stability.restart(trial);
    return trial.program ? stability.runWatched(trial).takeError() : dependencies.learn(trial);
  }

  /// Gives whether the candidate has got more of a desktop, with a new first run.
  llvm::Expected<bool> tryDesktop(TestStability &candidate, const Test &untried) {
    const DesktopWish wish = DesktopWish::of(candidate, settings);
    if (!wish)
      return false;
    const Desktop &available = availableDesktop();
    const StepResult &run = candidate.watched.result;
    const std::string skips =
        run.status != StepResult::Passed
            ? ""
            : digest(llvm::join_items(" ", run.skipReasons, std::to_string(run.skippedCases),
                                      available.windowManager, available.sessionBus ? "bus" : ""));
    // A brief baseline takes the last one's word for it.
    const bool isKnown =
        !skips.empty() && settings.baselineRuns == 1 &&
        llvm::any_of(input.earlier, [&](const Test &earlier) {
          return earlier.name == candidate.test.name && earlier.lastingSkips == skips;
        });
    llvm::Expected<bool> given =
        isKnown ? false
                : giveDesktop(candidate, untried, wish, available,
                              [&](TestStability &trial) { return runAfresh(trial); });
    if (given && !*given)
      candidate.test.lastingSkips = skips;
    return given;
  }

  llvm::Error makeFirstRun(TestStability &whole) {
    for (Test untried = whole.test;; whole.test = untried, stability.restart(whole)) {
      // Where a window manager is missed, each of hundreds of cases may wait for it in vain.
      constexpr unsigned telltaleFailures = 5;
      whole.failuresToStop = telltaleFailures;
      if (llvm::Error failure = dependencies.learn(whole))
        return failure;
      whole.failuresToStop = 0;
      if (llvm::Error failure = tryDesktop(whole, untried).takeError())
        return failure;
      const auto firstRun = [&](TestStability &trial) { return runAfresh(trial); };
      if (llvm::Error failure = giveOpenGl(whole, untried, firstRun).takeError())
        return failure;
      if (whole.watched.result.wasCutShort)
        if (llvm::Error failure = runAfresh(whole))
          return failure;
      // A runner lets a test pass although its clean-up fails.
      const auto broken = llvm::find_if(untried.cleanup, [&](const Step &step) {
        return whole.failure && !step.isOptional && !step.name.empty() &&
               step.name == whole.failure->failedStep;
      });
      if (broken == untried.cleanup.end())
        return llvm::Error::success();
      broken->isOptional = true;
    }
  }

  /// A program that crashes or hangs does not show what its later cases need.
  llvm::Error tryDesktopForCases(TestGroup &group) {
    if (!group.whole.failure || group.whole.failure->status <= StepResult::Failed)
      return llvm::Error::success();
    const Desktop before = group.whole.test.desktop;
    Desktop &desktop = group.whole.test.desktop;
    for (const TestStability &member : group.cases) {
      TestStability trial = member;
      trial.test.desktop = desktop;
      llvm::Expected<bool> given = tryDesktop(trial, Test(trial.test));
      if (!given)
        return given.takeError();
      desktop = trial.test.desktop;
    }
    if (desktop == before)
      return llvm::Error::success();
    for (TestStability &candidate :
         llvm::concat<TestStability>(llvm::MutableArrayRef(group.whole), group.cases)) {
      candidate.test.desktop = desktop;
      stability.restart(candidate);
    }
    return llvm::Error::success();
  }

  /// Runs each case by itself. One that always fails so may yet pass after the others.
  llvm::Error tryCases() {
    std::vector<TestStability *> candidates;
    for (TestGroup &group : groups)
      for (TestStability &member : group.cases) {
        member.program = &group.whole.test;
        if (group.reused || (member.test.ordered && !group.resumed))
          continue;
        candidates.push_back(&member);
        if (const std::optional<StepResult> &ofWhole = group.whole.failure;
            ofWhole && ofWhole->status > StepResult::Failed && member.isUsable())
          if (llvm::Error failure = dependencies.learnFromCase(member, group.whole.test))
            return failure;
      }
    for (TestGroup &group : groups)
      if (llvm::Error failure = tryDesktopForCases(group))
        return failure;
    if (llvm::Error failure = stability.repeat(candidates))
      return failure;
    std::vector<TestStability *> failed;
    for (TestGroup &group : groups) {
      group.members -= std::erase_if(group.cases, [&](const TestStability &member) {
        const char *noSuchCase = group.framework().noSuchCase;
        return member.failure && noSuchCase &&
               llvm::Regex(noSuchCase).match(member.failure->output);
      });
      for (TestStability &member : group.cases)
        if (member.failure)
          failed.push_back(&member);
    }
    Work work(observer, "Retrying what failed", "cases", failed.size());
    for (TestStability *member : failed) {
      if (llvm::Error failure = stability.diagnose(*member))
        return failure;
      member->test.ordered = member->passes == 0 && member->test.status.kind != TestStatus::Flaky;
      work.finishItem();
    }
    return llvm::Error::success();
  }

  llvm::Error tryPrograms() {
    std::vector<TestStability *> candidates;
    for (TestGroup &group : groups)
      if (!group.reused)
        candidates.push_back(&group.whole);
    for (bool changed = true, first = true; changed; first = false) {
      changed = first;
      for (TestGroup &group : groups) {
        llvm::Expected<bool> narrowed =
            group.reused ? false : narrowToUsableCases(group, stability);
        if (!narrowed)
          return narrowed.takeError();
        changed |= *narrowed;
      }
      if (llvm::Error failure = stability.repeat(candidates))
        return failure;
    }
    auto hasFailed = [](const TestGroup &group) { return group.whole.failure.has_value(); };
    Work work(observer, "Retrying what failed", "tests", llvm::count_if(groups, hasFailed));
    for (TestGroup &group : llvm::make_filter_range(groups, hasFailed)) {
      if (llvm::Error failure = stability.diagnose(group.whole))
        return failure;
      if (llvm::Error failure = tryAfterEarlierTests(group))
        return failure;
      work.finishItem();
    }
    return llvm::Error::success();
  }

  /// A test may rely, without saying so, on files that the tests before it leave.
  llvm::Error tryAfterEarlierTests(TestGroup &group) {
    TestStability candidate = {.test = group.whole.test};
    std::vector<Step> before;
    for (const TestGroup &earlier : llvm::ArrayRef(groups.data(), &group))
      if (const Test &test = earlier.whole.test; test.leavesFiles && earlier.whole.isUsable()) {
        for (const Step &step :
             llvm::concat<const Step>(test.setup, llvm::ArrayRef(test.step), test.cleanup))
          before.emplace_back(step).name = &step == &test.step ? test.name : step.name;
        candidate.test.desktop.add(test.desktop);
        llvm::append_range(candidate.test.locks, test.locks);
        candidate.test.borrowed.insert(test.borrowed.begin(), test.borrowed.end());
        candidate.test.serial |= test.serial;
      }
    if (before.empty() || group.whole.passes > 0 ||
        group.whole.failure->status == StepResult::TimedOut)
      return llvm::Error::success();
    candidate.test.setup.insert(candidate.test.setup.begin(), before.begin(), before.end());
    candidate.test.status = {};
    stability.restart(candidate);
    if (llvm::Error failure = dependencies.learn(candidate))
      return failure;
    if (llvm::Error failure = stability.repeat(&candidate))
      return failure;
    if (!candidate.failure)
      group.whole = std::move(candidate);
    return llvm::Error::success();
  }

  /// Adds to the reasons of the tests that never pass what guimut has to do with that.
  llvm::Error explainFailures() {
    std::vector<std::pair<TestStability *, const TestGroup *>> failing;
    for (TestGroup &group : groups)
      for (TestStability &candidate : group.cases.empty() ? llvm::MutableArrayRef(group.whole)
                                                          : llvm::MutableArrayRef(group.cases))
        if (candidate.failure && candidate.failure->status != StepResult::TimedOut &&
            llvm::is_contained({TestStatus::Fails, TestStatus::SkipsItself},
                               candidate.test.status.kind) &&
            !(candidate.test.ordered && group.whole.isUsable()))
          failing.emplace_back(&candidate, &group);
    Work work(observer, "Looking for causes", "tests", failing.size());
    for (const auto &[candidate, group] : failing) {
      Obstacles suspects = group->whole.watched.obstacles;
      suspects.insert(candidate->watched.obstacles.begin(), candidate->watched.obstacles.end());
      llvm::Expected<std::string> cause = findCause(*candidate, std::move(suspects), stability);
      if (!cause)
        return cause.takeError();
      if (!cause->empty())
        if (llvm::Error failure = stability.leaveOut(candidate->test, candidate->test.status.kind,
                                                     *candidate->failure, *cause))
          return failure;
      work.finishItem();
    }
    return llvm::Error::success();
  }

  llvm::Expected<std::vector<Test>> finish() {
    std::vector<Test> tests;
    for (TestGroup &group : groups) {
      Test &program = group.whole.test;
      fingerprinter.stamp(program, group.definition, input.saved);
      if (!group.reused) {
        program.ordered =
            group.whole.isUsable() &&
            (group.resumed ? program.ordered
                           : doesMoreThanItsCases(input.layout, group.whole, group.cases));
        for (TestStability &candidate :
             llvm::concat<TestStability>(llvm::MutableArrayRef(group.whole), group.cases)) {
          candidate.test.tracesDigest = digestOfTraces(candidate.test);
          // A program that has no cases may be yet to be split.
          candidate.test.unrepeated =
              stability.missesChosenSites(candidate) && !candidate.ignoresGui() &&
              (candidate.passes < settings.baselineRuns || group.cases.empty());
        }
      }
      for (TestStability &member : group.cases) {
        member.test.ordered &= group.whole.isUsable();
        if (member.test.ordered)
          member.test.status = {};
        program.ordered |= member.test.ordered;
        member.test.fingerprint = digest(program.fingerprint + member.test.name);
        member.test.sourceFingerprint = digest(program.sourceFingerprint + member.test.name);
      }
      tests.push_back(program);
      for (const TestStability &member : group.cases)
        if (member.test.status.kind != TestStatus::Excluded)
          tests.push_back(member.test);
    }
    return tests;
  }

  const BaselineInput &input;
  const Settings &settings;
  const Executors &executors;
  Observer &observer;
  Fingerprinter fingerprinter;
  StabilityCheck stability;
  DependencyFinder dependencies;
  std::vector<TestGroup> groups;
};

} // namespace

llvm::Expected<std::vector<Test>> runBaseline(const BaselineInput &input,
                                              const Executors &executors, Observer &observer) {
  return BaselineRunner(input, executors, observer).run();
}

} // namespace guimut

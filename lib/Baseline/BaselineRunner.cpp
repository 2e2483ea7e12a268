#include "Baseline/BaselineRunner.h"

#include "Baseline/CaseListing.h"
#include "Baseline/CaseOrder.h"
#include "Baseline/Causes.h"
#include "Baseline/Dependencies.h"
#include "Baseline/DesktopNeeds.h"
#include "Baseline/Fingerprints.h"
#include "Baseline/Stability.h"
#include "Model/Work.h"
#include "Support/Error.h"
#include "Support/FileTree.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {
namespace {

/// One test as its runner lists it, and the cases of its program.
struct Group {
  TestStability whole;
  std::string definition;
  std::vector<TestStability> cases = {};
  bool reused = false;
  /// It is as the last campaign left it, but some of its cases are yet to be repeated.
  bool resumed = false;
  /// Those that its program may be written with.
  std::vector<const Framework *> frameworks = {};
  std::vector<std::string> plainArguments = {};
  /// How many cases the whole run has in it.
  size_t members = 0;

  /// Only for a program that has been split.
  const Framework &framework() const { return *frameworkNamed(whole.test.framework); }

  /// Makes the step of the program, or of one of its cases, run these cases.
  void select(Step &step, llvm::ArrayRef<std::string> names) const {
    step.arguments = plainArguments;
    llvm::append_range(step.arguments, framework().orderArguments);
    framework().select(step, names);
  }
};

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
      if (!isExcluded(listed.name))
        groups.push_back(startGroup(listed));
    if (groups.empty())
      return makeError("--exclude-tests '" + settings.excludeTests + "' leaves no test");
    const size_t fresh = llvm::count_if(groups, [](const Group &group) { return !group.reused; });
    observer.stage(fresh == 0 ? "The tests have not changed; keeping their baseline"
                              : "Running " + counted(fresh, "test") + " on the original, " +
                                    std::to_string(settings.baselineRuns) + " times");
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
  bool isExcluded(const std::string &name) const {
    return !settings.excludeTests.empty() && llvm::Regex(settings.excludeTests).match(name);
  }

  std::string digestOfTraces(const Test &test) const {
    return digestOfTree(input.layout.baseline() / test.traces);
  }

  Group startGroup(const Test &listed) {
    Group group{
        .whole = {.test = listed.relocated(input.workspace.sources().native(), workspaceToken)},
        .definition = {}};
    if (std::string &line = group.whole.test.step.failingLine; !settings.failurePattern.empty())
      line += (line.empty() ? "" : "|") + settings.failurePattern;
    if (!settings.wholePrograms)
      group.frameworks = findFrameworks(listed.step);
    group.plainArguments = group.whole.test.step.arguments;
    group.definition = fingerprinter.definitionOf(group.whole.test) +
                       (group.frameworks.empty() ? "" : settings.excludeTests);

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
    auto isNew = [](const Group &group) {
      return !group.reused && !group.resumed && group.whole.isUsable();
    };
    Work work(observer, "Learning what the tests use", "tests", llvm::count_if(groups, isNew));
    for (Group &group : llvm::make_filter_range(groups, isNew)) {
      if (llvm::Error failure = makeFirstRun(group.whole))
        return failure;
      if (llvm::Error failure = split(group))
        return failure;
      work.finishItem();
    }
    return llvm::Error::success();
  }

  /// Gives whether the candidate has got more of a desktop, with a new first run.
  llvm::Expected<bool> tryDesktop(TestStability &candidate, const Test &untried) {
    const DesktopWish wish = DesktopWish::of(candidate, settings);
    if (!wish)
      return false;
    return giveDesktop(candidate, untried, wish, availableDesktop(), [&](TestStability &trial) {
      stability.restart(trial);
      return trial.program ? stability.runWatched(trial).takeError() : dependencies.learn(trial);
    });
  }

  llvm::Error makeFirstRun(TestStability &whole) {
    for (Test untried = whole.test;; whole.test = untried, stability.restart(whole)) {
      if (llvm::Error failure = dependencies.learn(whole))
        return failure;
      if (llvm::Error failure = tryDesktop(whole, untried).takeError())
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

  llvm::Error split(Group &group) {
    if (group.whole.ignoresGui() || !group.whole.isUsable() ||
        stability.missesChosenSites(group.whole))
      return llvm::Error::success();
    Test model = group.whole.test;
    if (llvm::Error failure =
            listCases(group.whole, group.frameworks, settings, *executors.front()))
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
      member.test.status = {isExcluded(member.test.name) ? TestStatus::Excluded
                                                         : TestStatus::Usable};
      if (const char *noSuchCase = group.framework().noSuchCase)
        member.test.step.skipPatterns.emplace_back(noSuchCase);
      group.select(member.test.step, name);
      stability.restart(member);
    }
    return llvm::Error::success();
  }

  /// A program that crashes or hangs does not show what its later cases need.
  llvm::Error tryDesktopForCases(Group &group) {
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
    for (Group &group : groups)
      for (TestStability &member : group.cases) {
        member.program = &group.whole.test;
        if (group.reused)
          continue;
        candidates.push_back(&member);
        if (const std::optional<StepResult> &ofWhole = group.whole.failure;
            ofWhole && ofWhole->status > StepResult::Failed && member.isUsable())
          if (llvm::Error failure = dependencies.learnFromCase(member, group.whole.test))
            return failure;
      }
    for (Group &group : groups)
      if (llvm::Error failure = tryDesktopForCases(group))
        return failure;
    if (llvm::Error failure = stability.repeat(candidates))
      return failure;
    std::vector<TestStability *> failed;
    for (Group &group : groups) {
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

  /// Where a case that has just failed in its program has passed.
  static std::string remarkOn(const TestStability &member, const Group &group) {
    if (member.passes > 0)
      return "it passed by itself, and failed after the program's other cases";
    const StepResult &first = group.whole.watched.result;
    if (first.status == StepResult::Failed && !first.failedCases.empty() &&
        !llvm::is_contained(first.failedCases, member.test.ownName()) &&
        !group.whole.test.step.mayFail.contains(member.test.ownName()))
      return "it passed only after a case that is left out, such as " + first.failedCases.front();
    return "";
  }

  /// Takes the cases that cannot be trusted out of the whole run. Gives whether any were in it.
  llvm::Expected<bool> narrow(Group &group) {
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
        if (llvm::Error failure =
                stability.leaveOut(member.test, kind, run, remarkOn(member, group)))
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

  llvm::Error tryPrograms() {
    std::vector<TestStability *> candidates;
    for (Group &group : groups)
      if (!group.reused)
        candidates.push_back(&group.whole);
    for (bool changed = true, first = true; changed; first = false) {
      changed = first;
      for (Group &group : groups) {
        llvm::Expected<bool> narrowed = group.reused ? false : narrow(group);
        if (!narrowed)
          return narrowed.takeError();
        changed |= *narrowed;
      }
      if (llvm::Error failure = stability.repeat(candidates))
        return failure;
    }
    auto hasFailed = [](const Group &group) { return group.whole.failure.has_value(); };
    Work work(observer, "Retrying what failed", "tests", llvm::count_if(groups, hasFailed));
    for (Group &group : llvm::make_filter_range(groups, hasFailed)) {
      if (llvm::Error failure = stability.diagnose(group.whole))
        return failure;
      if (llvm::Error failure = tryAfterEarlierTests(group))
        return failure;
      work.finishItem();
    }
    return llvm::Error::success();
  }

  /// A test may rely, without saying so, on files that the tests before it leave.
  llvm::Error tryAfterEarlierTests(Group &group) {
    TestStability candidate = {.test = group.whole.test};
    std::vector<Step> before;
    for (const Group &earlier : llvm::ArrayRef(groups.data(), &group))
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
    std::vector<std::pair<TestStability *, const Group *>> failing;
    for (Group &group : groups)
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
    for (Group &group : groups) {
      Test &program = group.whole.test;
      program.fingerprint = fingerprinter.fingerprint(group.definition, program.inputs);
      program.sourceFingerprint = fingerprinter.sourceFingerprint(group.definition, program.inputs);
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
  std::vector<Group> groups;
};

} // namespace

llvm::Expected<std::vector<Test>> runBaseline(const BaselineInput &input,
                                              const Executors &executors, Observer &observer) {
  return BaselineRunner(input, executors, observer).run();
}

} // namespace guimut

#include "Campaign/Judging/Survey.h"

#include "Campaign/Disk.h"
#include "Campaign/Drivers/Frameworks.h"
#include "Campaign/Judging/CaseOrder.h"
#include "Campaign/Judging/Footprint.h"
#include "Campaign/Judging/Stamps.h"
#include "Campaign/Judging/Trial.h"
#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {
namespace {

constexpr size_t mostCases = 500;
constexpr const char *excludedProblem = "is excluded";
/// Catch lists bare names, so a program's own chatter passes for cases until it is run as one.
constexpr const char *noSuchCase = "No test cases matched";

/// One test as its driver lists it, and the cases of its program.
struct Group {
  Trial whole;
  std::string definition;
  std::vector<Trial> cases = {};
  bool reused = false;
  const Framework *framework = nullptr;
  std::vector<std::string> plainArguments = {};
  /// How many cases the whole run has in it.
  size_t members = 0;
};

std::string ownName(const Test &member) { return member.name.substr(member.program.size() + 2); }

class Survey {
public:
  Survey(SurveyInput &input, Workers &workers, Observer &observer)
      : input(input), settings(input.plan.settings), workers(workers), observer(observer),
        stamper(input.layout, input.plan, input.workspace, input.files),
        runner(input.layout, settings, input.workspace, workers),
        footprints(input.layout, input.workspace, runner) {}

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
    for (Group &group : groups)
      if (!group.reused && group.whole.isOpen()) {
        if (llvm::Error failure = footprints.learn(group.whole))
          return failure;
        if (llvm::Error failure = split(group))
          return failure;
      }
    if (llvm::Error failure = tryCases())
      return failure;
    if (llvm::Error failure = tryPrograms())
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
    group.whole.test.step.failingLine = settings.failurePattern;
    group.framework = settings.wholePrograms ? nullptr : findFramework(listed.step);
    group.definition =
        stamper.definitionOf(group.whole.test) + (group.framework ? settings.excludeTests : "");

    std::vector<Trial> known;
    for (const Test &earlier : input.earlier)
      if (earlier.programName() == listed.name)
        known.push_back({.test = earlier});
    // A failure may have had a cause outside the project, so such a test gets another chance.
    group.reused =
        llvm::any_of(known,
                     [](const Trial &trial) {
                       return trial.isOpen() || trial.test.problem.starts_with(flakyProblem);
                     }) &&
        known[0].test.stamp == stamper.stamp(group.definition, known[0].test.inputs) &&
        llvm::all_of(known, [&](const Trial &trial) {
          return !trial.isOpen() || trial.test.tracesDigest == digestOfTraces(trial.test);
        });
    if (group.reused) {
      group.whole = known.front();
      group.cases.assign(known.begin() + 1, known.end());
    } else {
      runner.restart(group.whole);
    }
    return group;
  }

  llvm::Error split(Group &group) {
    const Test &program = group.whole.test;
    if (!group.framework || group.whole.isIdle() || !group.whole.isOpen())
      return llvm::Error::success();
    Test listing = program;
    listing.cleanup.clear();
    listing.setup.clear();
    llvm::append_range(listing.step.arguments, group.framework->listArguments);
    llvm::Expected<TestRun> listed = workers.front().run({.test = listing,
                                                          .workspace = input.workspace,
                                                          .timeout = settings.timeoutFloor,
                                                          .verbatim = true});
    if (!listed)
      return listed.takeError();
    const std::vector<std::string> names = group.framework->parseList(listed->output);
    if (names.size() < 2 || names.size() > mostCases || listed->status > StepResult::Failed ||
        listed->output.size() >= settings.maxLogSize ||
        std::set(names.begin(), names.end()).size() != names.size())
      return llvm::Error::success();
    group.plainArguments = program.step.arguments;
    group.members = names.size();
    for (const std::string &name : names) {
      Trial &member = group.cases.emplace_back(Trial{.test = program, .program = &program});
      member.test.name = caseName(program.name, validUtf8(name));
      member.test.program = program.name;
      member.test.step.skipPatterns.emplace_back(noSuchCase);
      member.test.inputs = {};
      member.test.lacking.clear();
      member.test.traces.clear();
      member.test.problem = isExcluded(member.test.name) ? excludedProblem : "";
      llvm::append_range(member.test.step.arguments, group.framework->selectCases(name));
      runner.restart(member);
    }
    return llvm::Error::success();
  }

  /// Runs each case by itself. One that always fails so may yet pass after the others.
  llvm::Error tryCases() {
    std::vector<Trial *> trials;
    for (Group &group : groups)
      if (!group.reused)
        llvm::append_range(trials, llvm::make_pointer_range(group.cases));
    if (llvm::Error failure = runner.repeat(trials))
      return failure;
    for (Group &group : groups) {
      group.members -= std::erase_if(group.cases, [](const Trial &member) {
        return member.failure && llvm::StringRef(member.failure->output).contains(noSuchCase);
      });
      for (Trial &member : group.cases)
        if (member.failure) {
          if (llvm::Error failure = runner.diagnose(member))
            return failure;
          member.test.ordered = member.passes == 0;
        }
    }
    return llvm::Error::success();
  }

  /// Takes the cases that cannot be trusted out of the whole run. Gives whether any were in it.
  llvm::Expected<bool> narrow(Group &group) {
    Trial &whole = group.whole;
    std::vector<std::string> members;
    for (Trial &member : group.cases) {
      const bool isMember = member.isOpen() || member.test.ordered;
      if (isMember && whole.failure && member.test.untraced == whole.test.untraced &&
          llvm::is_contained(whole.failure->failedCases, ownName(member.test))) {
        member.test.ordered = false;
        const char *problem = member.passes + whole.passes ? flakyProblem : "fails on the original";
        if (llvm::Error failure = condemn(input.layout, member.test, problem, *whole.failure))
          return failure;
      } else if (isMember) {
        members.push_back(ownName(member.test));
      }
    }
    bool changed = members.size() != group.members;
    for (const Trial &member : group.cases) {
      whole.test.serial |= member.test.serial;
      changed |= member.test.untraced && !std::exchange(whole.test.untraced, true);
    }
    if (!changed)
      return false;
    runner.restart(whole);
    group.members = members.size();
    whole.test.step.arguments = group.plainArguments;
    llvm::append_range(whole.test.step.arguments, group.framework->selectCases(members));
    if (members.empty())
      whole.test.problem = "has no usable case";
    return true;
  }

  llvm::Error tryPrograms() {
    std::vector<Trial *> trials;
    for (Group &group : groups)
      if (!group.reused)
        trials.push_back(&group.whole);
    for (bool changed = true, first = true; changed; first = false) {
      changed = first;
      for (Group &group : groups) {
        llvm::Expected<bool> narrowed = group.reused ? false : narrow(group);
        if (!narrowed)
          return narrowed.takeError();
        changed |= *narrowed;
      }
      if (llvm::Error failure = runner.repeat(trials))
        return failure;
    }
    for (Group &group : groups)
      if (group.whole.failure) {
        if (llvm::Error failure = runner.diagnose(group.whole))
          return failure;
        if (llvm::Error failure = tryAfterEarlierTests(group))
          return failure;
      }
    return llvm::Error::success();
  }

  /// A test may rely, without saying so, on files that the tests before it leave.
  llvm::Error tryAfterEarlierTests(Group &group) {
    Trial trial = {.test = group.whole.test};
    std::vector<Step> before;
    for (const Group &earlier : llvm::ArrayRef(groups.data(), &group))
      if (const Test &test = earlier.whole.test; test.leavesFiles && earlier.whole.isOpen()) {
        llvm::append_range(
            before, llvm::concat<const Step>(test.setup, llvm::ArrayRef(test.step), test.cleanup));
        llvm::append_range(trial.test.locks, test.locks);
        trial.test.borrowed.insert(test.borrowed.begin(), test.borrowed.end());
        trial.test.serial |= test.serial;
      }
    if (before.empty() || group.whole.passes > 0 ||
        group.whole.failure->status == StepResult::TimedOut)
      return llvm::Error::success();
    trial.test.setup.insert(trial.test.setup.begin(), before.begin(), before.end());
    trial.test.problem.clear();
    runner.restart(trial);
    if (llvm::Error failure = footprints.learn(trial))
      return failure;
    if (llvm::Error failure = runner.repeat(&trial))
      return failure;
    if (!trial.failure)
      group.whole = std::move(trial);
    return llvm::Error::success();
  }

  llvm::Expected<std::vector<Test>> finish() {
    std::vector<Test> tests;
    for (Group &group : groups) {
      Test &program = group.whole.test;
      program.stamp = stamper.stamp(group.definition, program.inputs);
      program.sourceStamp = stamper.sourceStamp(group.definition, program.inputs);
      if (!group.reused) {
        program.ordered =
            group.whole.isOpen() && doesMoreThanItsCases(input.layout, group.whole, group.cases);
        for (Trial &trial : llvm::concat<Trial>(llvm::MutableArrayRef(group.whole), group.cases))
          trial.test.tracesDigest = digestOfTraces(trial.test);
      }
      for (Trial &member : group.cases) {
        member.test.ordered &= group.whole.isOpen();
        if (member.test.ordered)
          member.test.problem.clear();
        program.ordered |= member.test.ordered;
        member.test.stamp = digest(program.stamp + member.test.name);
        member.test.sourceStamp = digest(program.sourceStamp + member.test.name);
      }
      tests.push_back(program);
      for (const Trial &member : group.cases)
        if (member.test.problem != excludedProblem)
          tests.push_back(member.test);
    }
    return tests;
  }

  SurveyInput &input;
  const Settings &settings;
  Workers &workers;
  Observer &observer;
  Stamper stamper;
  TrialRunner runner;
  FootprintFinder footprints;
  std::vector<Group> groups;
};

} // namespace

llvm::Expected<std::vector<Test>> surveyTests(SurveyInput input, Workers &workers,
                                              Observer &observer) {
  return Survey(input, workers, observer).run();
}

} // namespace guimut

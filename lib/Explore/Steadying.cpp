#include "Explore/Steadying.h"

#include "Explore/Expectations.h"
#include "Model/Trace.h"
#include "Protocol/Properties.h"

#include <ctime>

namespace guimut {
namespace {

struct Steadier {
  SteadyingCounts &counts;
  /// Any of these properties is dropped after any of these events, in every test, and so are the
  /// other values of its widget. They may have come out the same by chance, as the grade of a
  /// random password nearly always does.
  std::set<GuiEvent> unsteadyEvents = {};
  std::set<std::pair<std::string, std::string>> unsteadyProperties = {};
  /// Each event with the parent of a widget that was unsteady after it.
  std::set<std::pair<GuiEvent, std::string>> unsteadyGroups = {};
  /// For each widget, the events after which a value of it is expected, and those after which one
  /// did not repeat.
  std::map<std::string, std::set<GuiEvent>> causes = {}, unsteadyCauses = {};

  void noteCauses(const GuiTest &test);
  void noteUnsteady(const GuiEvent &cause, const std::string &path, const std::string &name);
  bool isMostlyUnsteady(const std::string &path);
  /// Gives whether the steps are still those that ran.
  bool mend(GuiTest &test, const ReplayResult &result, Condition condition);
  void dropUnsteady(GuiTest &test);
  std::vector<const GuiTest *> testsInDoubt(const std::vector<NamedTest> &tests);
  void noteFailures(const GuiTest &test, const ReplayResult &result);
  llvm::Error replayWhatIsInDoubt(std::vector<NamedTest> &tests, ReplayRound round);
};

} // namespace

/// The name itself if it tells whether the widget or the side effect is there. Empty for all its
/// values alike.
static std::string kindOf(const std::string &name) {
  return name == property::visible || name == "label" || isVerbOfSideEffect(name) ? name : "";
}

/// Gives false if nothing of the expectation is left.
static bool dropValue(GuiEvent &expectation, const std::string &name) {
  if (!kindOf(name).empty())
    return false;
  llvm::erase_if(expectation.expected,
                 [&](const ExpectedValue &value) { return value.first == name; });
  return !expectation.expected.empty() || expectation.role == expectationRole::appears;
}

void Steadier::noteCauses(const GuiTest &test) {
  GuiEvent cause;
  for (const GuiEvent &step : test.steps)
    if (!step.isExpectation())
      cause = step;
    else if (!step.expected.empty())
      causes[step.path].insert(cause);
}

void Steadier::noteUnsteady(const GuiEvent &cause, const std::string &path,
                            const std::string &name) {
  unsteadyEvents.insert(cause);
  unsteadyProperties.emplace(path, kindOf(name));
  if (kindOf(name).empty()) {
    unsteadyCauses[path].insert(cause);
    unsteadyGroups.emplace(cause, parentPath(path));
  }
}

/// The rest of such a widget's values have most likely repeated by chance.
bool Steadier::isMostlyUnsteady(const std::string &path) {
  constexpr size_t fewest = 3;
  const size_t unsteady = unsteadyCauses[path].size();
  return unsteady >= fewest && 2 * unsteady >= causes[path].size();
}

bool Steadier::mend(GuiTest &test, const ReplayResult &result, Condition condition) {
  std::map<size_t, const StepFailure *> failures;
  for (const StepFailure &failure : result.failures)
    if (failure.step)
      failures[*failure.step] = &failure;
  std::vector<GuiEvent> kept;
  GuiEvent cause;
  bool stepsStand = true, isCut = false, hasEnded = false;
  for (auto [index, step] : llvm::enumerate(test.steps)) {
    const StepFailure *failure = failures.contains(index) ? failures[index] : nullptr;
    const bool endsHere = failure && failure->endedProgram() && !hasEnded;
    if (endsHere && step.isExpectation()) {
      // It was the doing of the event before.
      while (!kept.empty() && kept.back().isExpectation())
        kept.pop_back();
      counts.cutSteps += !kept.empty();
      kept.resize(kept.size() - !kept.empty());
    }
    hasEnded |= endsHere;
    stepsStand &= !hasEnded;
    if (!step.isExpectation()) {
      cause = step;
      const bool isRelabelled = failure && !step.label.empty() &&
                                llvm::StringRef(failure->problem).contains(remote::otherText);
      isCut = hasEnded || (failure && !(isRelabelled && stepsStand));
      stepsStand &= !failure;
      counts.cutSteps += isCut;
      if (failure && !isCut) {
        ++counts.repairedSteps;
        step.label.clear();
      }
      test.quits &= !isCut || index + 1 < test.steps.size();
    }
    bool stays = !isCut && !hasEnded;
    if (stays && failure && step.isExpectation())
      for (const UnmetValue &unmet : failure->unmet) {
        // After a step that failed, the program is in another state and proves nothing. And a
        // date is no matter of chance: each test that has one fails in the other time zone.
        if (stepsStand && condition != Condition::OtherTimeZone)
          noteUnsteady(cause, step.path, unmet.property);
        ++counts.droppedValues;
        stays &= dropValue(step, unmet.property);
      }
    if (stays)
      kept.push_back(step);
  }
  test.steps = std::move(kept);
  return stepsStand && failures.size() == result.failures.size();
}

void Steadier::dropUnsteady(GuiTest &test) {
  GuiEvent cause;
  std::vector<GuiEvent> kept;
  for (GuiEvent &step : test.steps) {
    if (!step.isExpectation())
      cause = step;
    bool stays = true;
    std::vector<std::string> names = {step.isSideEffect() ? step.verb : property::visible, "label"};
    llvm::append_range(names, llvm::make_first_range(step.expected));
    for (const std::string &name : names)
      if (stays && step.isExpectation() &&
          (unsteadyEvents.contains(cause) ||
           (kindOf(name).empty() && isMostlyUnsteady(step.path))) &&
          unsteadyProperties.contains({step.path, kindOf(name)})) {
        ++counts.droppedValues;
        stays = dropValue(step, name);
      }
    if (stays)
      kept.push_back(step);
  }
  test.steps = std::move(kept);
}

/// A value is in doubt if its widget was unsteady after another event, or a sibling after this one.
/// One test is enough for each such value, since what fails in it is dropped from all.
std::vector<const GuiTest *> Steadier::testsInDoubt(const std::vector<NamedTest> &tests) {
  std::set<std::tuple<GuiEvent, std::string, std::vector<ExpectedValue>>> covered;
  std::vector<const GuiTest *> chosen;
  for (const NamedTest &one : tests) {
    const size_t before = covered.size();
    GuiEvent cause;
    for (const GuiEvent &step : one.test.steps)
      if (!step.isExpectation())
        cause = step;
      else if (!step.expected.empty() && step.path != cause.path &&
               (unsteadyProperties.contains({step.path, ""}) ||
                (step.role != expectationRole::appears &&
                 unsteadyGroups.contains({cause, parentPath(step.path).str()}))))
        covered.emplace(cause, step.path, step.expected);
    if (covered.size() > before)
      chosen.push_back(&one.test);
  }
  return chosen;
}

void Steadier::noteFailures(const GuiTest &test, const ReplayResult &result) {
  for (const StepFailure &failure : result.failures) {
    if (!failure.step || !test.steps[*failure.step].isExpectation())
      return;
    const auto before = llvm::reverse(llvm::ArrayRef(test.steps).take_front(*failure.step));
    const auto cause = llvm::find_if_not(before, std::mem_fn(&GuiEvent::isExpectation));
    for (const UnmetValue &unmet : failure.unmet)
      noteUnsteady(cause == before.end() ? GuiEvent() : *cause, test.steps[*failure.step].path,
                   unmet.property);
  }
}

llvm::Error Steadier::replayWhatIsInDoubt(std::vector<NamedTest> &tests, ReplayRound round) {
  constexpr size_t rounds = 12;
  for (size_t number = 0; number < rounds; ++number) {
    const std::vector<const GuiTest *> replayed = testsInDoubt(tests);
    if (replayed.empty())
      break;
    auto results = round(replayed, number % 2 ? Condition::Plain : Condition::Loaded, true);
    if (!results)
      return results.takeError();
    for (const auto &[test, result] : llvm::zip(replayed, *results))
      if (result)
        noteFailures(*test, *result);
    for (NamedTest &one : tests)
      dropUnsteady(one.test);
    if (!llvm::all_of(*results, [](const auto &result) { return result.has_value(); }))
      break;
  }
  return llvm::Error::success();
}

llvm::Error keepWhatRepeats(std::vector<NamedTest> &tests, ReplayRound round,
                            SteadyingCounts &counts) {
  constexpr size_t conditions = std::size(steadyingConditions), mostRounds = 3 * conditions;
  Steadier steadier{counts};
  // For each test that has yet to pass, the replays that it still needs.
  std::map<GuiTest *, size_t> needed;
  for (NamedTest &one : tests) {
    needed[&one.test] = conditions;
    steadier.noteCauses(one.test);
  }
  const auto drop = [&](GuiTest *test) {
    ++counts.droppedTests;
    *test = {};
  };
  for (size_t number = 0; number < mostRounds && !needed.empty(); ++number) {
    const auto keys = llvm::make_first_range(needed);
    const std::vector<GuiTest *> replayed(keys.begin(), keys.end());
    const Condition condition = steadyingConditions[number % conditions];
    auto results = round(replayed, condition, number == 0);
    if (!results) {
      counts.uncheckedTests = replayed.size();
      for (GuiTest *test : replayed)
        test->steps = test->events();
      return results.takeError();
    }
    for (const auto &[test, result] : llvm::zip(replayed, *results)) {
      constexpr size_t afterDroppedValue = 2;
      size_t &left = needed[test];
      if (!result)
        drop(test);
      else if (!steadier.mend(*test, *result, condition))
        left = conditions;
      else
        left = std::max(left - 1, result->failures.empty() ? 0 : afterDroppedValue);
      if (!result || left == 0)
        needed.erase(test);
    }
    for (NamedTest &one : tests)
      steadier.dropUnsteady(one.test);
  }
  llvm::for_each(llvm::make_first_range(needed), drop);
  return steadier.replayWhatIsInDoubt(tests, round);
}

std::string otherTimeZone() {
  // These two are more than a day apart, so one of them has another date. TZ counts westwards.
  constexpr time_t ahead = (13 * 60 + 37) * 60;
  const time_t now = time(nullptr), there = now + ahead;
  tm here{}, east{};
  localtime_r(&now, &here);
  gmtime_r(&there, &east);
  return east.tm_mday != here.tm_mday ? "EAST-13:37" : "WEST+11:23";
}

} // namespace guimut

#include "Explore/Steadying.h"

#include "Explore/Expectations.h"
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
  /// For each widget, the events after which a value of it is expected, and those after which one
  /// did not repeat.
  std::map<std::string, std::set<GuiEvent>> causes = {}, unsteadyCauses = {};

  void noteCauses(const GuiTest &test);
  bool isMostlyUnsteady(const std::string &path);
  /// Gives whether the steps are still those that ran.
  bool mend(GuiTest &test, const ReplayResult &result, Condition condition);
  void dropUnsteady(GuiTest &test);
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
        if (stepsStand && condition != Condition::OtherTimeZone) {
          unsteadyEvents.insert(cause);
          if (kindOf(unmet.property).empty())
            unsteadyCauses[step.path].insert(cause);
          unsteadyProperties.emplace(step.path, kindOf(unmet.property));
        }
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
  return llvm::Error::success();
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

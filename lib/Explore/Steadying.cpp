#include "Explore/Steadying.h"

#include "Explore/Expectations.h"
#include "Protocol/Properties.h"

#include <ctime>

namespace guimut {
namespace {

/// An event, and the path and the property that it changes.
using Effect = std::tuple<GuiEvent, std::string, std::string>;

struct Steadier {
  SteadyingCounts &counts;
  /// What is unsteady in one test is so in the others, even where it came out the same by chance.
  std::set<Effect> unsteady = {};

  /// Gives whether the steps are still those that ran.
  bool mend(GuiTest &test, const ReplayResult &result);
  void dropUnsteady(GuiTest &test);
};

} // namespace

/// Gives false if nothing of the expectation is left.
static bool dropValue(GuiEvent &expectation, const std::string &name) {
  if (name == property::visible || name == "label")
    return false;
  llvm::erase_if(expectation.expected,
                 [&](const ExpectedValue &value) { return value.first == name; });
  return !expectation.expected.empty() || expectation.role == expectationRole::appears;
}

bool Steadier::mend(GuiTest &test, const ReplayResult &result) {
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
                                llvm::StringRef(failure->problem).contains("in its place reads");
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
        // After a step that failed, the program is in another state and proves nothing.
        if (stepsStand)
          unsteady.emplace(cause, step.path, unmet.property);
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
    std::vector<std::string> names = {property::visible, "label"};
    llvm::append_range(names, llvm::make_first_range(step.expected));
    for (const std::string &name : names)
      if (stays && step.isExpectation() && unsteady.contains({cause, step.path, name})) {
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
  // For each test that has yet to pass, the replays in a row in which all its steps ran.
  std::map<GuiTest *, size_t> passes;
  for (NamedTest &one : tests)
    passes[&one.test] = 0;
  const auto drop = [&](GuiTest *test) {
    ++counts.droppedTests;
    *test = {};
  };
  for (size_t number = 0; number < mostRounds && !passes.empty(); ++number) {
    const auto keys = llvm::make_first_range(passes);
    const std::vector<GuiTest *> replayed(keys.begin(), keys.end());
    auto results = round(replayed, steadyingConditions[number % conditions], number == 0);
    if (!results) {
      counts.uncheckedTests = replayed.size();
      for (GuiTest *test : replayed)
        test->steps = test->events();
      return results.takeError();
    }
    for (const auto &[test, result] : llvm::zip(replayed, *results)) {
      if (!result)
        drop(test);
      else
        passes[test] = steadier.mend(*test, *result) ? passes[test] + 1 : 0;
      if (!result || (passes[test] >= conditions && result->failures.empty()))
        passes.erase(test);
    }
    for (NamedTest &one : tests)
      steadier.dropUnsteady(one.test);
  }
  llvm::for_each(llvm::make_first_range(passes), drop);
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

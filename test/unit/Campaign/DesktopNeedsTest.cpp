#include "Baseline/DesktopNeeds.h"

#include <gmock/gmock.h>

namespace guimut {
namespace {

/// What a GUI test is given whose runs end as the script says, and the runs that this takes.
std::pair<Desktop, unsigned> desktopFor(llvm::function_ref<StepResult(const Desktop &)> script) {
  unsigned runs = 0;
  auto firstRun = [&](TestStability &trial) {
    ++runs;
    trial.watched = {script(trial.test.desktop), true, true};
    return llvm::Error::success();
  };
  TestStability candidate;
  cantFail(firstRun(candidate));
  if (const DesktopWish wish = DesktopWish::of(candidate, {}))
    cantFail(giveDesktop(candidate, {}, wish, {"wm", true}, firstRun));
  return {candidate.test.desktop, runs};
}

StepResult failingCases(std::vector<std::string> names) {
  return {names.empty() ? StepResult::Passed : StepResult::Failed, "", std::move(names)};
}

TEST(DesktopNeeds, CostOneRunForABrokenTestAndNoneForAGoodOne) {
  EXPECT_EQ(desktopFor([](auto &) { return failingCases({}); }), std::pair(Desktop(), 1U));
  EXPECT_EQ(desktopFor([](auto &) { return failingCases({"a"}); }), std::pair(Desktop(), 2U));
}

TEST(DesktopNeeds, AreMetAlthoughTheWindowManagerBreaksAnotherCase) {
  EXPECT_EQ(desktopFor([](const Desktop &has) {
              return !has.windowManager.empty() ? failingCases({"b"})
                     : has.sessionBus           ? failingCases({})
                                                : failingCases({"a"});
            }).first,
            Desktop{.sessionBus = true});
}

/// What a program of 100 cases is given whose first run is cut short, and how many of them fail in
/// all its runs.
std::pair<Desktop, unsigned>
desktopAndFailures(llvm::function_ref<bool(const Desktop &, int)> fails) {
  unsigned failures = 0;
  auto firstRun = [&](TestStability &trial) {
    StepResult run;
    for (int number = 0; number < 100 && !run.wasCutShort; ++number) {
      if (!fails(trial.test.desktop, number))
        continue;
      ++failures;
      run.status = StepResult::Failed;
      run.failedCases.push_back(std::to_string(number));
      run.wasCutShort = run.failedCases.size() == trial.failuresToStop;
    }
    trial.watched = {run, true, true};
    return llvm::Error::success();
  };
  TestStability candidate = {.test = {}, .failuresToStop = 5};
  cantFail(firstRun(candidate));
  cantFail(giveDesktop(candidate, {}, {true, true}, {"wm", true}, firstRun));
  return {candidate.test.desktop, failures};
}

TEST(DesktopNeeds, AreMetWithoutWaitingForEachCaseToFail) {
  EXPECT_EQ(desktopAndFailures([](const Desktop &has, int number) {
              return has.windowManager.empty() || number == 0;
            }),
            std::pair(Desktop{"wm"}, 11U));
}

TEST(DesktopNeeds, ShowInTheLaterCasesIfTheFirstAreBroken) {
  EXPECT_EQ(desktopAndFailures([](const Desktop &has, int number) {
              return number < 9 || (number == 50 && !has.sessionBus);
            }).first,
            Desktop{.sessionBus = true});
  EXPECT_EQ(desktopAndFailures([](auto &, int number) { return number < 9; }),
            std::pair(Desktop(), 23U));
}

TEST(DesktopNeeds, AreNotMadeUpForAFlake) {
  bool hasFailed = false;
  EXPECT_EQ(desktopFor([&](auto &) {
              return std::exchange(hasFailed, true) ? failingCases({}) : failingCases({"a"});
            }).first,
            Desktop());
}

TEST(DesktopNeeds, AreMetWithoutWaitingForAHangAgain) {
  EXPECT_EQ(desktopFor([](const Desktop &has) {
              return StepResult{has.sessionBus ? StepResult::Passed : StepResult::TimedOut};
            }),
            std::pair(Desktop{"wm", true}, 2U));
}

} // namespace
} // namespace guimut

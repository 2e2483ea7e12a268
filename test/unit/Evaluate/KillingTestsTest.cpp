#include "Simulation.h"

namespace guimut {
namespace {

using testing::ElementsAre;
using testing::Optional;

struct KillingTests : testing::Test, Simulation {
  KillingTests() {
    settings.matrix = true;
    for (const char *name : {"app", "app::first", "app::second", "app::third", "other"})
      tests.push_back(testReaching(name, {"a"}));
    addMutant("REW-a");
  }

  auto killers() { return outcomes["REW-a"].killingTests; }
};

TEST_F(KillingTests, ACaseThatHangsHidesNoLaterOne) {
  executor.script = [](ScriptedRun &run) {
    if (!run.isOriginal() && (run.isOf("app") || run.isOf("app::first")))
      run.fail(StepResult::TimedOut);
    else if (!run.isOriginal() && run.isOf("app::third"))
      run.fail();
  };
  run();
  EXPECT_THAT(killers(), Optional(ElementsAre("app::first", "app::third")));
}

TEST_F(KillingTests, AProgramThatPassesSparesItsCases) {
  executor.script = [](ScriptedRun &run) {
    if (!run.isOriginal() && run.isOf("other"))
      run.fail();
  };
  run();
  EXPECT_THAT(killers(), Optional(ElementsAre("other")));
  EXPECT_THAT(executor.log, testing::Each(testing::Not(testing::HasSubstr("::"))));
}

TEST_F(KillingTests, AFailureInsideTheEffectIsNoEntry) {
  tests[4].seconds = 2;
  executor.script = [](ScriptedRun &run) {
    if (run.isOriginal() || run.isOf("app::second") || run.isOf("app::third"))
      return;
    run.fail(StepResult::Crashed);
    run.facts("REW-a").endedInEffect = run.isOf("other");
  };
  run();
  EXPECT_EQ(outcomes["REW-a"].verdict, Verdict::Killed);
  EXPECT_THAT(killers(), Optional(ElementsAre("app::first")));
}

TEST_F(KillingTests, ACaseThatNeedsEarlierOnesComesWithItsProgram) {
  tests[0].ordered = tests[3].ordered = true;
  executor.script = [](ScriptedRun &run) {
    if (!run.isOriginal() && (run.isOf("app") || run.isOf("app::first")))
      run.fail(StepResult::Failed, "first");
    if (!run.isOriginal() && run.isOf("app"))
      run.result.failedCases.emplace_back("third");
  };
  run();
  EXPECT_THAT(killers(), Optional(ElementsAre("app", "app::first", "app::third")));
}

TEST_F(KillingTests, WhereTheStateKillsEachDifferenceMustRepeat) {
  settings.oracle = Oracle::State;
  executor.script = [thirdRuns = 0](ScriptedRun &run) mutable {
    if (run.isOriginal())
      return;
    if (run.isOf("app::first") || (run.isOf("app::third") && ++thirdRuns > 1))
      run.state = "same";
    if (run.isOf("other"))
      run.fail();
  };
  run();
  EXPECT_THAT(killers(), Optional(ElementsAre("app::second", "other")));
}

TEST_F(KillingTests, ATestThatBreaksLeavesTheKillWithoutAList) {
  tests[4].seconds = 2;
  executor.script = [](ScriptedRun &run) {
    if (!run.isOriginal() || run.isOf("other"))
      run.fail();
  };
  run();
  EXPECT_EQ(verdictOf("REW-a"), "killed test app");
  EXPECT_EQ(killers(), std::nullopt);
}

} // namespace
} // namespace guimut

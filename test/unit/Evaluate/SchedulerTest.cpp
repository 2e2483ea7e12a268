#include "Simulation.h"

namespace guimut {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Key;

struct Scheduling : testing::Test, Simulation {};

TEST_F(Scheduling, TheQuickestTestComesFirstUntilAnotherHasKilled) {
  tests = {testReaching("slow", {"a", "b"}, 3), testReaching("quick", {"a", "b"}, 2)};
  addMutant("REW-a");
  addMutant("REW-b");
  executor.script = [](ScriptedRun &run) {
    if (run.isOf("slow") && !run.isOriginal())
      run.fail();
  };
  run();
  EXPECT_THAT(executor.log, ElementsAre("quick +REW-a traced", "slow +REW-a traced fails", "slow",
                                        "slow +REW-a fails", "slow +REW-b traced fails", "slow",
                                        "slow +REW-b fails"));
}

TEST_F(Scheduling, ACaseThatKilledAtTheSameWidgetIsTriedAheadOfItsProgram) {
  tests = {testReaching("app", {"a"}, 4), testReaching("app::first", {"a"}, 2),
           testReaching("app::second", {"a"}, 2)};
  addMutant("REW-a");
  addMutant("MWS-a");
  executor.script = [](ScriptedRun &run) {
    if (run.has("REW-a"))
      run.fail(StepResult::Failed, "second");
  };
  run();
  EXPECT_THAT(llvm::ArrayRef(executor.log).take_back(2).vec(),
              ElementsAre("app::second +MWS-a traced", "app +MWS-a traced"));
}

/// Two chance failures on one mutant are what the rules cannot tell from a kill.
TEST_F(Scheduling, AFlakyTestsKillsAreWithdrawnAndNoOthers) {
  tests = {testReaching("moody", {"a", "c"}, 2), testReaching("steady", {"a", "b", "c"}, 3)};
  for (const char *id : {"REW-a", "REW-b", "REW-c"})
    addMutant(id);
  executor.script = [runs = 0](ScriptedRun &run) mutable {
    if (run.isOf("moody") ? llvm::is_contained({0, 2, 3, 7}, runs++) : run.has("REW-b"))
      run.fail();
  };
  run();
  EXPECT_THAT(executor.log, Contains("moody +REW-a fails"));
  EXPECT_THAT(flaky, ElementsAre(Key("moody")));
  EXPECT_THAT(rounds, ElementsAre(3, 1));
  EXPECT_EQ(verdictOf("REW-a"), "survived");
  EXPECT_EQ(verdictOf("REW-b"), "killed test steady");
  EXPECT_EQ(verdictOf("REW-c"), "survived");
}

TEST_F(Scheduling, OwnBuildsComeLast) {
  tests = {testReaching("app", {"a", "b"})};
  addMutant("REW-a").ownBuild = true;
  addMutant("REW-b");
  run();
  EXPECT_THAT(executor.log, ElementsAre("app +REW-b traced", "build REW-a", "app +REW-a traced"));
}

TEST_F(Scheduling, ABudgetCutsOffASampleThatTheSeedChooses) {
  std::vector<std::string> sites;
  for (char site = 'a'; site <= 'z'; ++site)
    addMutant("REW-" + sites.emplace_back(1, site));
  tests = {testReaching("app", sites)};
  settings.budget = 5;
  auto sampleFor = [&](unsigned seed) {
    settings.seed = seed;
    executor.log.clear();
    run();
    return executor.log;
  };
  const std::vector<std::string> sample = sampleFor(1);
  EXPECT_TRUE(ranOutOfBudget);
  EXPECT_EQ(sample.size(), 5U);
  EXPECT_EQ(sampleFor(1), sample);
  EXPECT_NE(sampleFor(2), sample);
}

} // namespace
} // namespace guimut

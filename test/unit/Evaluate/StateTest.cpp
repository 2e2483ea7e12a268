#include "Simulation.h"

namespace guimut {
namespace {

using testing::ElementsAre;
using testing::Key;

struct GuiState : testing::Test, Simulation {
  GuiState() { tests = {testReaching("quick", {"a"}, 1), testReaching("slow", {"a"}, 2)}; }

  /// Gives the mutant's runs these states in turn. The last stands for all later runs.
  void show(const std::vector<std::string> &states) {
    executor.script = [states, at = size_t(0)](ScriptedRun &run) mutable {
      if (!run.isOriginal())
        run.state = states[std::min(at++, states.size() - 1)];
    };
    executor.log.clear();
    run();
  }
};

TEST_F(GuiState, EquivalenceTakesAGoodTraceOfEveryTest) {
  addMutant("AAL-a", /*isRepeatable=*/true);
  show({"same"});
  EXPECT_EQ(verdictOf("AAL-a"), "equivalent");
  show({"same", "differs"});
  EXPECT_EQ(verdictOf("AAL-a"), "survived");
  show({"same", ""});
  EXPECT_EQ(verdictOf("AAL-a"), "survived");
  EXPECT_EQ(outcomes["AAL-a"].reason, "no state was captured: slow: the probe recorded nothing");
}

TEST_F(GuiState, ADifferenceThatShowsOnceLeavesAMutantEquivalent) {
  addMutant("AAL-a", /*isRepeatable=*/true);
  show({"differs", "same"});
  EXPECT_EQ(verdictOf("AAL-a"), "equivalent");
  // Long tests are traced one at a time, after the runs without the probe.
  tests.push_back(testReaching("slowest", {"a"}, 8));
  show({"", "", "", "differs", "same"});
  EXPECT_EQ(verdictOf("AAL-a"), "equivalent");
  show({"", "", "", "differs"});
  EXPECT_EQ(verdictOf("AAL-a"), "survived");
}

TEST_F(GuiState, OnlyARepeatableListenerCanBeEquivalent) {
  addMutant("AAL-a");
  addMutant("REL-a", /*isRepeatable=*/true);
  show({"same"});
  EXPECT_EQ(verdictOf("AAL-a"), "survived");
  EXPECT_EQ(verdictOf("REL-a"), "survived");
}

TEST_F(GuiState, ADoubtfulDifferenceMustShowAgainRightAfterTheOriginal) {
  addMutant("REW-a");
  show({"doubtful", "same"});
  EXPECT_EQ(outcomes["REW-a"].state, State::Same);
  EXPECT_THAT(executor.log, ElementsAre("quick +REW-a traced", "slow +REW-a traced", "quick traced",
                                        "quick +REW-a traced"));
  show({"doubtful", "same", "doubtful"});
  EXPECT_EQ(outcomes["REW-a"].state, State::Differs);
}

TEST_F(GuiState, AsTheOracleItKillsWithTheFirstDifferenceThatRepeats) {
  settings.oracle = Oracle::State;
  addMutant("REW-a");
  show({"differs"});
  EXPECT_EQ(verdictOf("REW-a"), "killed state quick");
  EXPECT_THAT(executor.log,
              ElementsAre("quick +REW-a traced", "quick traced", "quick +REW-a traced"));
  show({"differs", "same"});
  EXPECT_EQ(verdictOf("REW-a"), "survived");
  EXPECT_EQ(outcomes["REW-a"].state, State::Same);
}

TEST_F(GuiState, NeverKillsAMutantThatTestsShouldTolerate) {
  settings.oracle = Oracle::State;
  addMutant("ADW-a").mutant.tolerated = true;
  show({"differs"});
  EXPECT_EQ(verdictOf("ADW-a"), "survived");
}

TEST_F(GuiState, ATestThatReplaysASuiteIsRepeatedAsAWhole) {
  settings.oracle = Oracle::State;
  executor.traceSuffixes = {"/1.yaml", "/2.yaml"};
  addMutant("REW-a");
  show({"differs"});
  EXPECT_EQ(verdictOf("REW-a"), "killed state quick/1.yaml");
  EXPECT_THAT(executor.log,
              ElementsAre("quick +REW-a traced", "quick traced", "quick +REW-a traced"));
}

TEST_F(GuiState, AnOriginalThatFailsWhenADifferenceIsRepeatedIsFlaky) {
  settings.oracle = Oracle::State;
  addMutant("REW-a");
  executor.script = [](ScriptedRun &run) {
    if (run.isOf("quick") && run.isOriginal() && run.request.traced)
      run.fail();
  };
  run();
  EXPECT_THAT(flaky, ElementsAre(Key("quick")));
  EXPECT_EQ(verdictOf("REW-a"), "killed state slow");
}

TEST_F(GuiState, LongTestsRunWithoutTheProbeAndAreTracedOnlyUntilOneDiffers) {
  tests.push_back(testReaching("slowest", {"a"}, 8));
  addMutant("REW-a");
  executor.script = [](ScriptedRun &run) { run.state = run.isOf("quick") ? "same" : "differs"; };
  run();
  EXPECT_THAT(executor.log, ElementsAre("quick +REW-a", "slow +REW-a", "slowest +REW-a",
                                        "quick +REW-a traced", "slow +REW-a traced"));
  EXPECT_EQ(outcomes["REW-a"].state, State::Differs);
}

TEST_F(GuiState, IsLeftAloneWhenTheUserSaysSo) {
  settings.noState = true;
  addMutant("AAL-a", /*isRepeatable=*/true);
  show({"same"});
  EXPECT_THAT(executor.log, ElementsAre("quick +AAL-a", "slow +AAL-a"));
  EXPECT_EQ(outcomes["AAL-a"].reason, "no state was captured: --no-state is set");
}

} // namespace
} // namespace guimut

#include "Simulation.h"

namespace guimut {
namespace {

using testing::Contains;
using testing::ElementsAre;

struct Bundles : testing::Test, Simulation {
  Bundles() {
    settings.bundle = settings.noState = true;
    tests = {testReaching("app", {"a", "b", "c", "d"}, 5)};
    for (const char *id : {"REW-a", "REW-b", "REW-c"})
      addMutant(id);
  }
};

TEST_F(Bundles, SurvivorsShareOneRun) {
  run();
  EXPECT_THAT(executor.log, ElementsAre("app +REW-a +REW-b +REW-c"));
  for (const auto &[id, outcome] : outcomes) {
    EXPECT_EQ(outcome.verdict, Verdict::Survived);
    EXPECT_TRUE(outcome.bundled);
  }
}

TEST_F(Bundles, AFailureIsPinnedByHalvingAndThenConfirmedAlone) {
  executor.script = [](ScriptedRun &run) {
    if (run.has("REW-b"))
      run.fail();
  };
  run();
  EXPECT_THAT(executor.log,
              ElementsAre("app +REW-a +REW-b +REW-c fails", "app +REW-a", "app +REW-a +REW-b fails",
                          "app +REW-a +REW-c", "app +REW-b fails", "app", "app +REW-b fails"));
  EXPECT_EQ(verdictOf("REW-b"), "killed test app");
  EXPECT_FALSE(outcomes["REW-b"].bundled);
}

TEST_F(Bundles, AFailureThatTakesTwoMutantsKillsNeither) {
  executor.script = [](ScriptedRun &run) {
    if (run.has("REW-a") && run.has("REW-c"))
      run.fail();
  };
  run();
  EXPECT_EQ(verdictOf("REW-a"), "survived");
  EXPECT_EQ(verdictOf("REW-c"), "survived");
}

TEST_F(Bundles, AProgramThatExitsInsideAnEffectHasNotPassed) {
  executor.script = [](ScriptedRun &run) {
    if (run.has("REW-a"))
      run.facts("REW-a").endedInEffect = true;
    else if (run.has("REW-c"))
      run.fail();
  };
  run();
  EXPECT_EQ(verdictOf("REW-c"), "killed test app");
}

TEST_F(Bundles, AnEffectThatAnotherMutantPreventsIsTriedAlone) {
  executor.script = [](ScriptedRun &run) {
    if (run.has("REW-a") && run.has("REW-b"))
      run.facts("REW-b") = {true, false, false, false, false, "its parent is gone", {}};
  };
  run();
  EXPECT_EQ(executor.log.back(), "app +REW-b");
  EXPECT_EQ(verdictOf("REW-b"), "survived");
}

TEST_F(Bundles, AnEffectThatOnlyAnotherMutantAllowsIsInvalid) {
  settings.noState = false;
  executor.script = [](ScriptedRun &run) {
    if (run.has("REW-b") && !run.has("REW-a"))
      run.facts("REW-b") = {true, false, false, false, false, "there is no room", {}};
  };
  run();
  EXPECT_EQ(verdictOf("REW-b"), "invalid");
  EXPECT_FALSE(outcomes["REW-b"].bundled);
}

TEST_F(Bundles, StateAndEquivalenceComeFromRunsAlone) {
  settings.noState = false;
  addMutant("AAL-d", /*isRepeatable=*/true);
  executor.script = [](ScriptedRun &run) { run.state = run.has("REW-a") ? "differs" : "same"; };
  run();
  EXPECT_THAT(executor.log, Contains("app +REW-a traced"));
  EXPECT_EQ(outcomes["REW-a"].state, State::Differs);
  EXPECT_EQ(outcomes["REW-b"].state, State::Same);
  EXPECT_EQ(verdictOf("AAL-d"), "equivalent");
  EXPECT_FALSE(outcomes["AAL-d"].bundled);
}

TEST_F(Bundles, AreRunAgainWhenATestTurnsOutToBeFlaky) {
  tests.push_back(testReaching("moody", {"a", "b", "c"}, 2));
  executor.script = [runsAlone = 0](ScriptedRun &run) mutable {
    for (auto &[id, facts] : run.result.log.mutants)
      facts.exercised = run.isOf("moody");
    if (run.isOf("moody") && (run.isOriginal() ? runsAlone++ % 2 == 0 : run.has("REW-a")))
      run.fail();
  };
  run();
  EXPECT_THAT(flaky, ElementsAre(testing::Key("moody")));
  EXPECT_THAT(executor.log, Contains("app +REW-b +REW-c").Times(2));
  EXPECT_EQ(verdictOf("REW-b"), "not-exercised") << "only the flaky test put it to the test";
}

TEST_F(Bundles, AreEvenAndKeepAWidgetsMutantsApart) {
  for (unsigned widget = 0; widget < 100; ++widget)
    for (const char *acronym : {"SWI-", "MWS-"})
      addMutant(acronym + std::to_string(widget));
  PlannedMutant &alone = addMutant("REW-d");
  alone.ownBuild = true;
  Bundle all;
  llvm::append_range(all, llvm::make_pointer_range(mutants));
  const std::vector<Bundle> bundles = makeBundles(all, /*executors=*/3);
  ASSERT_EQ(bundles.size(), 6U + 1);
  EXPECT_THAT(bundles.back(), ElementsAre(&alone));
  for (const Bundle &bundle : llvm::drop_end(bundles)) {
    std::set<std::string> widgets;
    for (const PlannedMutant *planned : bundle)
      EXPECT_TRUE(widgets.insert(planned->mutant.site->widget).second);
    EXPECT_NEAR(bundle.size(), 203.0 / 6, 1);
  }
}

} // namespace
} // namespace guimut

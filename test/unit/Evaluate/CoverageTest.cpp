#include "Simulation.h"

namespace guimut {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Skipping : testing::Test, Simulation {
  Skipping() {
    strategy.usesCoverage = true;
    tests = {testReaching("shows", {"a"}), testReaching("builds", {"a"})};
    cover = [this](const guimut::Test &test, CoverageLog &log) {
      log.facts["a"] = facts.at(test.name);
    };
  }

  std::map<std::string, unsigned> facts = {{"shows", Followed | IsChild | Exercised},
                                           {"builds", Followed | IsChild}};
};

TEST_F(Skipping, AWaitingEffectRunsOnlyWhereItIsExercised) {
  for (const char *id : {"REL-a", "AAL-a", "MWS-a"})
    addMutant(id);
  run();
  EXPECT_THAT(executor.log,
              ElementsAre("shows +REL-a traced", "shows +AAL-a traced", "shows +MWS-a traced"));
}

TEST_F(Skipping, OneThatNoTestExercisesTakesNoRun) {
  facts["shows"] = facts["builds"];
  addMutant("REL-a");
  run();
  EXPECT_THAT(executor.log, IsEmpty());
  EXPECT_EQ(verdictOf("REL-a"), "not-exercised");
  EXPECT_EQ(outcomes["REL-a"].state, State::Same);
  EXPECT_FALSE(outcomes["REL-a"].bundled);
}

TEST_F(Skipping, TheBaselineTellsWhereAnUpdateChangesSomething) {
  strategy.usesCoverage = false;
  tests = {testReaching("changes", {"a", "a+", "b"}), testReaching("repeats", {"a", "b"})};
  for (const char *id : {"RSU-a", "RSU-b", "ISU-b"})
    addMutant(id);
  run();
  EXPECT_THAT(executor.log,
              testing::UnorderedElementsAre("changes +RSU-a traced", "changes +ISU-b traced",
                                            "repeats +ISU-b traced"));
  EXPECT_EQ(verdictOf("RSU-a"), "survived");
  EXPECT_EQ(verdictOf("RSU-b"), "not-exercised");
}

TEST_F(Skipping, AnEffectThatActsAtOnceRunsEverywhere) {
  addMutant("REW-a");
  run();
  EXPECT_EQ(executor.log.size(), 2U);
}

TEST_F(Skipping, NothingIsSkippedWhereTheEffectMayBeRefusedOrTheSiteIsUnknown) {
  addMutant("MWS-a");
  for (const unsigned other :
       {Followed | IsWindow, Followed | IsItem, Followed | NotFollowed, 0U}) {
    facts["builds"] = other;
    executor.log.clear();
    run();
    EXPECT_EQ(executor.log.size(), 2U) << other;
  }
  mutants.clear();
  addMutant("RWHW-a");
  facts["builds"] = Followed | IsChild;
  executor.log.clear();
  run();
  EXPECT_EQ(executor.log.size(), 2U) << "a window's effect is refused on a child";
}

TEST_F(Skipping, AProgramRunsIfOnlyItsCasesTogetherFireTheEvent) {
  tests = {testReaching("app", {"a"}), testReaching("app::first", {"a"}),
           testReaching("app::second", {})};
  facts = {{"app", Followed | Exercised}, {"app::first", Followed}, {"app::second", 0}};
  addMutant("REL-a");
  executor.script = [](ScriptedRun &run) {
    if (run.has("REL-a"))
      run.fail();
  };
  run();
  EXPECT_EQ(verdictOf("REL-a"), "killed test app");
}

TEST_F(Skipping, IsChosenWithBundlesOnceACampaignWouldTakeMinutes) {
  auto chosen = [&] {
    const auto [usesCoverage, bundles, defersState] =
        chooseStrategy(settings, Suite(tests), mutants);
    return std::vector{usesCoverage, bundles, defersState};
  };
  addMutant("REW-a");
  EXPECT_THAT(chosen(), ElementsAre(false, false, false));
  settings.bundle = true;
  EXPECT_THAT(chosen(), ElementsAre(true, true, false));
  tests[0].seconds = 300;
  settings.bundle.reset();
  EXPECT_THAT(chosen(), ElementsAre(true, true, true));
  settings.oracle = Oracle::State;
  EXPECT_THAT(chosen(), ElementsAre(true, false, false));
  settings.oracle = Oracle::Tests;
  settings.bundle = false;
  EXPECT_THAT(chosen(), ElementsAre(true, false, false));
  settings.bundle = true;
  settings.only = {"REW-a"};
  EXPECT_THAT(chosen(), ElementsAre(false, false, false));
}

} // namespace
} // namespace guimut

#include "Simulation.h"

namespace guimut {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Ten mutants fill five bundles of four.
struct Bundles : testing::Test, Simulation {
  Bundles() {
    strategy = {.usesCoverage = true, .bundles = true, .defersState = true};
    for (char site = 'a'; site <= 'j'; ++site)
      addMutant("REW-" + sites.emplace_back(1, site));
    tests = {testReaching("app", sites, 5)};
  }

  void addCases() {
    tests = {testReaching("app", sites, 9), testReaching("app::first", sites, 3),
             testReaching("app::second", sites, 3), testReaching("app::third", sites, 3)};
  }

  size_t runsWith(const std::string &text) const {
    return llvm::count_if(executor.log, [&](llvm::StringRef run) { return run.contains(text); });
  }

  static bool isInCompany(const ScriptedRun &run) { return run.request.mutants.size() > 1; }

  std::vector<std::string> sites;
};

TEST_F(Bundles, ASurvivorPassesTwiceInOtherCompany) {
  run();
  EXPECT_EQ(executor.log.size(), 5U);
  for (const auto &[id, outcome] : outcomes) {
    EXPECT_EQ(runsWith(id), 2U);
    EXPECT_EQ(outcome.verdict, Verdict::Survived);
    EXPECT_TRUE(outcome.bundled);
    EXPECT_EQ(outcome.state, State::Unknown);
    EXPECT_EQ(outcome.reason, "");
  }
  EXPECT_THAT(rounds, ElementsAre(10, 0));
  EXPECT_TRUE(std::ranges::is_sorted(secondsLeft, std::greater()));
  EXPECT_NEAR(secondsLeft.back(), 5 * tests.front().seconds / 4, 0.01) << "for further rounds";
}

TEST_F(Bundles, AnEffectThatStopsInABundleGetsOtherCompany) {
  executor.script = [](ScriptedRun &run) {
    if (isInCompany(run) && run.has("REW-b"))
      run.result.log.mutants["REW-b"].failure = "its effect takes too long in this bundle";
  };
  run();
  EXPECT_EQ(outcomes["REW-b"].verdict, Verdict::Survived);
  EXPECT_FALSE(outcomes["REW-b"].bundled);
  EXPECT_TRUE(outcomes["REW-a"].bundled);
}

TEST_F(Bundles, AKillComesFromRunsAlone) {
  executor.script = [](ScriptedRun &run) {
    if (run.has("REW-b"))
      run.fail();
  };
  run();
  const auto alone = std::ranges::search(
      executor.log, std::vector<std::string>{"app +REW-b fails", "app", "app +REW-b fails"});
  EXPECT_FALSE(alone.empty());
  EXPECT_THAT(std::vector(alone.end(), executor.log.end()), Not(Contains(HasSubstr("REW-b"))));
  EXPECT_EQ(verdictOf("REW-b"), "killed test app");
  EXPECT_FALSE(outcomes["REW-b"].bundled);
  EXPECT_TRUE(outcomes["REW-a"].bundled);
}

TEST_F(Bundles, NoOneMutantMasksAKill) {
  for (const std::string &site : llvm::drop_begin(sites)) {
    executor.script = [&](ScriptedRun &run) {
      if (run.has("REW-a") && !run.has("REW-" + site))
        run.fail();
    };
    run();
    EXPECT_EQ(verdictOf("REW-a"), "killed test app") << site;
  }
}

TEST_F(Bundles, AFailureThatTakesTwoMutantsKillsNeither) {
  executor.script = [](ScriptedRun &run) {
    if (run.has("REW-a") && isInCompany(run))
      run.fail();
  };
  run();
  for (const auto &[id, outcome] : outcomes)
    EXPECT_EQ(outcome.verdict, Verdict::Survived) << id;
}

TEST_F(Bundles, TheSearchForASuspectRunsOnlyTheCaseThatFailed) {
  addCases();
  for (const bool namesCase : {true, false}) {
    executor.log.clear();
    executor.script = [&](ScriptedRun &run) {
      if (run.has("REW-b") && (run.isOf("app") || run.isOf("app::third"))) {
        run.fail(namesCase ? StepResult::Failed : StepResult::TimedOut, namesCase ? "third" : "");
        run.result.output = "PASS first\nPASS second\n";
      }
    };
    run();
    EXPECT_EQ(outcomes["REW-b"].killingTest, "app::third");
    EXPECT_EQ(runsWith("app +"), 5U + 1);
    EXPECT_EQ(runsWith("app::first"), 0U);
  }
}

TEST_F(Bundles, OneThatIsMerelySlowGetsTheFullTime) {
  executor.script = [](ScriptedRun &run) {
    if (isInCompany(run) && run.request.timeout.most < 50)
      run.fail(StepResult::TimedOut);
  };
  run();
  EXPECT_EQ(executor.log.size(), 2 * 5U);
  EXPECT_TRUE(outcomes["REW-a"].bundled);
}

TEST_F(Bundles, AProgramThatExitsInsideAnEffectHasNotPassed) {
  executor.script = [](ScriptedRun &run) {
    if (run.has("REW-a"))
      run.facts("REW-a").endedInEffect = true;
    else if (isInCompany(run) || run.has("REW-c"))
      run.fail();
  };
  run();
  EXPECT_EQ(verdictOf("REW-c"), "killed test app");
}

TEST_F(Bundles, OneInWhichAnEffectDidLessThanInTheOtherDoesNotCount) {
  executor.script = [bundlesOfB = 0](ScriptedRun &run) mutable {
    if (run.has("REW-b") && isInCompany(run))
      run.facts("REW-b").exercised = bundlesOfB++ == 0;
    else if (run.has("REW-b"))
      run.fail();
  };
  run();
  EXPECT_EQ(verdictOf("REW-b"), "killed test app");
}

TEST_F(Bundles, AnEffectThatBothPreventIsTriedAlone) {
  executor.script = [](ScriptedRun &run) {
    if (run.has("REW-b") && isInCompany(run))
      run.facts("REW-b") = {true, false, false, false, false, "its parent is gone", {}};
  };
  run();
  EXPECT_EQ(verdictOf("REW-b"), "survived");
  EXPECT_FALSE(outcomes["REW-b"].bundled);
}

TEST_F(Bundles, InvalidComesFromARunAlone) {
  addCases();
  executor.script = [](ScriptedRun &run) {
    if (run.has("REW-b"))
      run.facts("REW-b") = {
          true, false, false, false, false, isInCompany(run) ? "in company" : "alone", {}};
  };
  run();
  EXPECT_EQ(verdictOf("REW-b"), "invalid");
  EXPECT_EQ(outcomes["REW-b"].reason, "alone");
  EXPECT_FALSE(outcomes["REW-b"].bundled);
  EXPECT_EQ(runsWith("REW-b"), 2U + 1);
}

TEST_F(Bundles, AnEffectThatOnlyCompanyAllowsIsInvalid) {
  strategy.defersState = false;
  executor.script = [](ScriptedRun &run) {
    if (run.has("REW-b") && !isInCompany(run))
      run.facts("REW-b") = {true, false, false, false, false, "there is no room", {}};
  };
  run();
  EXPECT_EQ(verdictOf("REW-b"), "invalid");
  EXPECT_FALSE(outcomes["REW-b"].bundled);
}

TEST_F(Bundles, StateComesFromRunsAloneUnlessItIsDeferred) {
  strategy.defersState = false;
  executor.script = [](ScriptedRun &run) { run.state = run.has("REW-a") ? "differs" : "same"; };
  run();
  EXPECT_THAT(executor.log, Contains("app +REW-a traced"));
  EXPECT_EQ(outcomes["REW-a"].state, State::Differs);
  EXPECT_EQ(outcomes["REW-b"].state, State::Same);
  EXPECT_TRUE(outcomes["REW-a"].bundled);
}

TEST_F(Bundles, EquivalentComesFromARunAlone) {
  mutants.clear();
  for (const std::string &site : sites)
    addMutant("AAL-" + site, /*isRepeatable=*/site == "d");
  executor.script = [](ScriptedRun &run) { run.state = "same"; };
  run();
  EXPECT_EQ(verdictOf("AAL-d"), "equivalent");
  EXPECT_FALSE(outcomes["AAL-d"].bundled);
  EXPECT_EQ(verdictOf("AAL-a"), "survived");
}

TEST_F(Bundles, WithoutStateTheCoverageTellsWhetherAHiddenChangeWouldShow) {
  mutants.clear();
  for (const std::string &site : sites)
    addMutant((site < "c" ? "REW-" : "SWI-") + site);
  cover = [](const guimut::Test &, CoverageLog &log) {
    for (auto &[site, facts] : log.facts)
      facts = Followed | IsChild | (site == "c" ? Unhidden : 0U);
  };
  executor.script = [](ScriptedRun &run) {
    for (auto &[id, facts] : run.result.log.mutants)
      facts.exercised = false;
  };
  run();
  EXPECT_EQ(verdictOf("REW-a"), "survived");
  EXPECT_EQ(verdictOf("SWI-c"), "survived");
  EXPECT_EQ(outcomes["SWI-c"].reason, "the change is made off screen, and no test notices");
  EXPECT_EQ(verdictOf("SWI-d"), "not-exercised");
}

TEST_F(Bundles, AreRunAgainWhenATestTurnsOutToBeFlaky) {
  tests.push_back(testReaching("moody", sites, 2));
  settings.noState = true;
  cover = [](const guimut::Test &test, CoverageLog &log) {
    for (auto &[site, facts] : log.facts)
      facts = Followed | (test.name == "moody" ? Exercised : 0U);
  };
  executor.script = [runsAlone = 0](ScriptedRun &run) mutable {
    for (auto &[id, facts] : run.result.log.mutants)
      facts.exercised = run.isOf("moody");
    if (run.isOf("moody") && (run.isOriginal() ? runsAlone++ % 2 == 0 : run.has("REW-a")))
      run.fail();
  };
  run();
  EXPECT_THAT(flaky, ElementsAre(testing::Key("moody")));
  for (const auto &[id, outcome] : outcomes)
    EXPECT_EQ(outcome.verdict, Verdict::NotExercised) << "only the flaky test showed " << id;
}

TEST_F(Bundles, ATestThatHasStoppedPassingIsNotBlamedOnEachMutantInTurn) {
  for (unsigned number = 0; number < 200; ++number)
    addMutant("REW-" + sites.emplace_back(std::to_string(number)));
  tests = {testReaching("app", sites, 5)};
  executor.script = [](ScriptedRun &run) { run.fail(); };
  run();
  for (const auto &[id, outcome] : outcomes)
    EXPECT_EQ(outcome.verdict, Verdict::Error) << id;
  EXPECT_THAT(llvm::ArrayRef(executor.log).take_front(25).vec(), Contains("app fails"));
}

TEST_F(Bundles, ATouchedWidgetsMutantRunsAloneOnThatCaseFirst) {
  addCases();
  cover = [](const guimut::Test &test, CoverageLog &log) {
    if (test.name == "app::second")
      log.facts["e"] |= WasLookedUp;
  };
  executor.script = [](ScriptedRun &run) {
    if (run.has("REW-e") && !run.isOf("app::first"))
      run.fail();
  };
  run();
  EXPECT_EQ(executor.log.front(), "app::second +REW-e fails");
  EXPECT_EQ(runsWith("REW-e"), 2U);
  EXPECT_EQ(verdictOf("REW-e"), "killed test app::second");
}

TEST_F(Bundles, TrialsEndForAnOperatorThatTheyDoNotKill) {
  for (unsigned number = 0; number < 200; ++number)
    addMutant("REW-" + sites.emplace_back(std::to_string(number)));
  addCases();
  cover = [](const guimut::Test &test, CoverageLog &log) {
    if (test.name == "app::second")
      for (auto &[site, facts] : log.facts)
        facts |= GotInput;
  };
  run();
  EXPECT_GT(runsWith("app::second"), 0U);
  EXPECT_LT(runsWith("app::second"), 10U);
  EXPECT_LT(executor.log.size(), 35U);
}

TEST_F(Bundles, OneKindOfTrialLearnsFromTheOthers) {
  for (unsigned number = 0; number < 200; ++number)
    addMutant("REW-" + sites.emplace_back(std::to_string(number)));
  addCases();
  tests.front().seconds = 300;
  cover = [](const guimut::Test &test, CoverageLog &log) {
    size_t number = 0;
    for (auto &[site, facts] : log.facts)
      if (test.isCase() && ++number % 2)
        facts |= std::array{GotInput, WasLookedUp, WasRead}[number % 3];
  };
  run();
  const size_t trials =
      llvm::count_if(executor.log, [](llvm::StringRef run) { return run.count("REW-") == 1; });
  EXPECT_GT(trials, 0U);
  EXPECT_LT(trials, 50U) << "each kind by itself takes about 30";
}

/// Trials find kills first, so a cut in the middle of a round would raise the score.
TEST_F(Bundles, ABudgetEndsAfterWholeRandomBatches) {
  mutants.clear();
  for (unsigned number = 0; number < 600; ++number)
    addMutant("REW-" + sites.emplace_back(std::to_string(number)));
  tests = {testReaching("app", sites, 1)};
  settings.budget = 100;
  settings.noState = true;
  executor.script = [](ScriptedRun &run) {
    if (llvm::any_of(run.request.mutants, [](auto *mutant) { return mutant->id.ends_with("00"); }))
      run.fail();
  };
  run();
  EXPECT_TRUE(ranOutOfBudget);
  EXPECT_LE(executor.log.size(), 110U);
  EXPECT_GT(outcomes.size(), 150U);
  for (const PlannedMutant &planned : mutants)
    EXPECT_EQ(outcomes.contains(planned.mutant.id), llvm::any_of(executor.log, [&](auto &run) {
                return llvm::StringRef(run + " ").contains(planned.mutant.id + " ");
              }));
}

} // namespace
} // namespace guimut

// What a failing run means. The expected runs are spelt out, since they are the proof of a verdict.
#include "Simulation.h"

namespace guimut {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Key;

/// One mutant, and one test of a second that reaches it.
struct Failure : testing::Test, Simulation {
  Failure() {
    tests = {testReaching("app", {"a"})};
    addMutant("REW-a");
  }

  /// Gives each run of "app" in turn the status of a letter: Pass, Fail, Crash or Timeout. The last
  /// letter stands for all later runs.
  void play(const std::string &letters) {
    executor.script = [letters, at = size_t(0)](ScriptedRun &run) mutable {
      const char letter = run.isOf("app") ? letters[std::min(at++, letters.size() - 1)] : 'P';
      if (letter != 'P')
        run.fail(letter == 'C'   ? StepResult::Crashed
                 : letter == 'T' ? StepResult::TimedOut
                                 : StepResult::Failed);
    };
    run();
  }
};

TEST_F(Failure, AKillTakesTwoFailuresWithTheOriginalPassingInBetween) {
  play("FPPF");
  EXPECT_EQ(verdictOf("REW-a"), "killed test app");
  EXPECT_THAT(executor.log,
              ElementsAre("app +REW-a traced fails", "app", "app", "app +REW-a fails"));
  EXPECT_EQ(logs["REW-a"], "output of app");
  EXPECT_EQ(outcomes["REW-a"].seconds, 4);
}

TEST_F(Failure, TheSecondFailureSaysHowItWasKilled) {
  play("FPPT");
  EXPECT_EQ(verdictOf("REW-a"), "killed timeout app");
  play("CPPC");
  EXPECT_EQ(verdictOf("REW-a"), "killed crash app");
  EXPECT_TRUE(outcomes["REW-a"].dead) << "its trace shows no window";
}

TEST_F(Failure, OnlyATestsFirstKillHasExtraControlRuns) {
  tests = {testReaching("app", {"a", "b"}, 0.01)};
  addMutant("REW-b");
  executor.script = [](ScriptedRun &run) {
    if (!run.isOriginal())
      run.fail();
  };
  run();
  EXPECT_THAT(executor.log,
              ElementsAre("app +REW-a traced fails", "app", "app", "app", "app", "app +REW-a fails",
                          "app +REW-b traced fails", "app", "app +REW-b fails"));
}

TEST_F(Failure, OneThatDoesNotRepeatIsNoKillAndItsTraceIsNotUsed) {
  play("FP");
  EXPECT_EQ(verdictOf("REW-a"), "survived");
  EXPECT_EQ(outcomes["REW-a"].reason, "app failed once with this mutant, but not again");
  EXPECT_THAT(executor.log, Contains("app").Times(2 + 9))
      << "ten seconds go on looking for a flake";
  EXPECT_EQ(executor.log.back(), "app +REW-a traced");
  EXPECT_THAT(flaky, IsEmpty());
}

TEST_F(Failure, ATestThatFailsAndPassesOnTheOriginalIsFlaky) {
  for (const char *letters : {"FPFP", "FPPPPFP", "FFPFP"}) {
    flaky.clear();
    play(letters);
    EXPECT_EQ(verdictOf("REW-a"), "not-covered") << letters;
    EXPECT_EQ(flaky["app"], "is flaky: it exited with code 1 after printing \"output of app\" (see "
                            "out/campaign/logs/test-" +
                                digest("app") + ".log)");
  }
}

TEST_F(Failure, TheMutantStartsOverWithoutAFlakyTest) {
  tests.push_back(testReaching("steady", {"a"}, 2));
  play("FPFP");
  EXPECT_THAT(flaky, ElementsAre(Key("app")));
  EXPECT_EQ(verdictOf("REW-a"), "survived");
  EXPECT_EQ(executor.log.back(), "steady +REW-a traced");
}

TEST_F(Failure, ATestThatNeverPassesAgainGivesAnError) {
  play("F");
  EXPECT_EQ(verdictOf("REW-a"), "error");
  EXPECT_THAT(outcomes["REW-a"].reason, HasSubstr("test app no longer passes on the original"));
  EXPECT_THAT(executor.log, Contains("app fails").Times(5));
}

TEST_F(Failure, AnOriginalThatTimesOutTooIsNotWaitedForOften) {
  play("T");
  EXPECT_EQ(verdictOf("REW-a"), "error");
  EXPECT_THAT(executor.log, Contains("app fails").Times(2));
}

TEST_F(Failure, WhatAFailureLeavesForTheNextRunIsClearedAway) {
  tests = {testReaching("app", {"a", "b"})};
  addMutant("REW-b");
  executor.script = [leftover = false](ScriptedRun &run) mutable {
    if (std::exchange(leftover, run.has("REW-a")) || run.has("REW-a"))
      run.fail();
  };
  run();
  EXPECT_EQ(verdictOf("REW-a"), "killed test app");
  EXPECT_EQ(verdictOf("REW-b"), "survived");
  EXPECT_EQ(executor.log.back(), "app +REW-b traced");
  EXPECT_THAT(flaky, IsEmpty());
}

TEST_F(Failure, OneThatTheProbeCausesIsNoKill) {
  executor.script = [](ScriptedRun &run) {
    if (run.request.traced)
      run.fail();
  };
  run();
  EXPECT_EQ(verdictOf("REW-a"), "survived");
  EXPECT_EQ(outcomes["REW-a"].state, State::Unknown);
}

TEST_F(Failure, ACrashInsideTheEffectIsNoKill) {
  executor.script = [](ScriptedRun &run) {
    if (run.isOriginal())
      return;
    run.fail(StepResult::Crashed);
    run.facts("REW-a").endedInEffect = true;
  };
  run();
  EXPECT_EQ(verdictOf("REW-a"), "invalid");
}

TEST_F(Failure, AListenerWhoseEventNeverFiredCannotHaveCausedIt) {
  mutants.clear();
  addMutant("REL-a");
  executor.script = [](ScriptedRun &run) {
    if (run.isOriginal())
      return;
    run.fail();
    run.facts("REL-a").exercised = false;
  };
  run();
  EXPECT_EQ(verdictOf("REL-a"), "not-exercised");
  EXPECT_EQ(outcomes["REL-a"].reason,
            "app fails with this mutant, but before its change can matter");
}

struct Cases : testing::Test, Simulation {
  Cases() {
    tests = {testReaching("app", {"a"}, 2), testReaching("app::first", {"a"}),
             testReaching("app::second", {"a"})};
    addMutant("REW-a");
  }
};

TEST_F(Cases, AKillIsConfirmedOnTheCaseThatFailed) {
  executor.script = [](ScriptedRun &run) {
    EXPECT_EQ(run.request.failuresToStop, run.isOf("app") ? 1U : 0U);
    if (!run.isOriginal())
      run.fail(StepResult::Failed, "second");
  };
  run();
  EXPECT_EQ(verdictOf("REW-a"), "killed test app::second");
  EXPECT_EQ(executor.log.back(), "app::second +REW-a fails");
}

TEST_F(Cases, OneThatFailsOnlyAfterTheOthersIsConfirmedInItsProgram) {
  executor.script = [](ScriptedRun &run) {
    if (run.isOf("app") && !run.isOriginal())
      run.fail(StepResult::Failed, "second");
  };
  run();
  EXPECT_EQ(verdictOf("REW-a"), "killed test app::second");
  EXPECT_EQ(executor.log.back(), "app +REW-a fails");
}

TEST_F(Cases, OneThatFailsAloneByChanceDoesNotExcuseItsProgram) {
  tests[0].ordered = true;
  tests[2].reached.clear();
  executor.script = [hadBadLuck = false](ScriptedRun &run) mutable {
    if (!run.isOriginal() && (run.isOf("app") || !std::exchange(hadBadLuck, true)))
      run.fail(StepResult::Failed, "second");
  };
  run();
  EXPECT_EQ(verdictOf("REW-a"), "killed test app::second");
}

TEST_F(Cases, TheOthersMayKillWhenOneEndsInsideTheEffect) {
  executor.script = [](ScriptedRun &run) {
    if (run.isOriginal())
      return;
    run.fail(StepResult::Failed, run.isOf("app::second") ? "second" : "first");
    run.facts("REW-a").endedInEffect = !run.isOf("app::second");
  };
  run();
  EXPECT_EQ(verdictOf("REW-a"), "killed test app::second");
}

TEST_F(Cases, ASurvivorMustPassItsProgramTooIfThatIsQuick) {
  tests[2].reached.clear();
  executor.script = [](ScriptedRun &run) {
    if (run.isOf("app") && !run.isOriginal())
      run.fail();
  };
  run();
  EXPECT_EQ(verdictOf("REW-a"), "killed test app");
  tests[0].seconds = 2.5;
  run();
  EXPECT_EQ(verdictOf("REW-a"), "survived");
  tests[0].mayBeOrdered = true;
  run();
  EXPECT_EQ(verdictOf("REW-a"), "killed test app");
}

TEST_F(Cases, AFlakyOneTakesItsProgramWithItAndLeavesTheOthers) {
  executor.script = [runs = 0](ScriptedRun &run) mutable {
    if (!run.isOf("app::first") && runs++ % 2 == 0)
      run.fail(StepResult::Failed, "second");
  };
  run();
  EXPECT_THAT(flaky, ElementsAre(Key("app::second")));
  EXPECT_EQ(verdictOf("REW-a"), "survived");
  EXPECT_EQ(executor.log.back(), "app::first +REW-a traced");
}

TEST(Timeout, IsGenerousButKeepsTheSuitesOwnLimit) {
  const Settings settings;
  const OutputLayout layout;
  const Policy policy = {settings, layout};
  auto test = testReaching("app", {}, 2);
  EXPECT_EQ(policy.timeoutFor(test).of(test.step), 30 + 5 * 2);
  test.step.timeLimit = 15;
  EXPECT_EQ(policy.timeoutFor(test).of(test.step), 15);
  test.step.timeLimit = 3;
  EXPECT_EQ(policy.timeoutFor(test).of(test.step), 5 * 2)
      << "a limit near the baseline would kill by load alone";
  test.step.timeLimit = 1500;
  EXPECT_EQ(policy.timeoutFor(test).of(test.step), 30 + 5 * 2);
}

TEST(Timeout, LeavesOutTheProbesTimeWhereThatIsKnown) {
  const Settings settings;
  const OutputLayout layout;
  Policy policy = {settings, layout};
  const auto test = testReaching("app", {}, 12);
  policy.coverage.add(test, {}, 2);
  EXPECT_EQ(policy.timeoutFor(test).of(test.step), 30 + 5 * 2);
  EXPECT_EQ(policy.timeoutFor(test, /*traced=*/true).of(test.step), 30 + 5 * 12);
}

TEST_F(Failure, AMutantWithItsOwnBuildRunsEveryTest) {
  tests.push_back(testReaching("other", {}, 2));
  mutants[0].ownBuild = true;
  run();
  EXPECT_THAT(executor.log, ElementsAre("build REW-a", "app +REW-a traced", "other +REW-a traced"));
  EXPECT_THAT(outcomes["REW-a"].tests, ElementsAre("app"));

  executor.log.clear();
  executor.buildProblem = {"a.cpp:1: error: no", "all the output"};
  run();
  EXPECT_THAT(executor.log, ElementsAre("build REW-a"));
  EXPECT_EQ(verdictOf("REW-a"), "invalid");
  EXPECT_EQ(outcomes["REW-a"].reason, "it does not build: a.cpp:1: error: no");
  EXPECT_EQ(logs["REW-a"], "all the output");
}

TEST_F(Failure, AMutantThatWasNeverLiveGetsNoVerdict) {
  executor.script = [](ScriptedRun &run) { run.result.log.mutants.clear(); };
  run();
  EXPECT_EQ(verdictOf("REW-a"), "error");
}

} // namespace
} // namespace guimut

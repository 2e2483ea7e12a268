#include "../Evaluate/ScriptedExecutor.h"

#include "Baseline/Stability.h"
#include "Platform/TemporaryFolder.h"

#include <gmock/gmock.h>

namespace guimut {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

/// What the baseline makes of a GUI test that behaves as the script says.
struct Stability : testing::Test {
  TestStability check(const std::function<void(ScriptedRun &)> &script) {
    auto executor = std::make_unique<ScriptedExecutor>();
    executor->script = [&](ScriptedRun &run) {
      run.result.log.sites = sites;
      script(run);
    };
    const std::vector<std::string> &runs = executor->log;
    Executors executors;
    executors.push_back(std::move(executor));
    StabilityCheck stability(layout, settings, executors, chosen);
    TestStability candidate = {testReaching("app", {})};
    stability.restart(candidate);
    cantFail(stability.runWatched(candidate));
    cantFail(stability.repeat(&candidate));
    if (candidate.failure)
      cantFail(stability.diagnose(candidate));
    runCount = runs.size();
    return candidate;
  }

  const TemporaryFolder folder = cantFail(TemporaryFolder::make("guimut-test"));
  const OutputLayout layout = {folder.path()};
  Settings settings;
  std::set<std::string> sites = {"a"};
  ChosenSites chosen;
  size_t runCount = 0;
};

TEST_F(Stability, ASteadyTestKeepsAllThatAnyRunReached) {
  const TestStability steady = check([runs = 0](ScriptedRun &run) mutable {
    run.result.log.sites.insert(std::to_string(++runs));
    run.result.seconds = runs == 2 ? 7 : 1;
  });
  EXPECT_TRUE(steady.isUsable());
  EXPECT_THAT(steady.test.reached, ElementsAre("1", "2", "3", "a"));
  EXPECT_EQ(steady.test.seconds, 7);
}

TEST_F(Stability, ATestWithoutAGuiRunsOnce) {
  sites.clear();
  EXPECT_TRUE(check([](ScriptedRun &) {}).isUsable());
  EXPECT_EQ(runCount, 1U);
}

TEST_F(Stability, OnlyATestThatReachesAChosenSiteIsRepeated) {
  chosen = std::set<std::string>{"b"};
  EXPECT_TRUE(check([](ScriptedRun &) {}).isUsable());
  EXPECT_EQ(runCount, 1U);
  chosen->insert("a");
  EXPECT_TRUE(check([](ScriptedRun &) {}).isUsable());
  EXPECT_EQ(runCount, 3U);
}

TEST_F(Stability, ASlowFailureIsWaitedForTwiceUnlessTheTestCanPass) {
  auto failingIf = [](auto fails) {
    return [fails, runs = 0](ScriptedRun &run) mutable {
      run.result.seconds = 60;
      if (fails(run, runs++))
        run.fail();
    };
  };
  EXPECT_EQ(check(failingIf([](auto &, int) { return true; })).test.status.kind, TestStatus::Fails);
  EXPECT_EQ(runCount, 2U);
  EXPECT_EQ(check(failingIf([](auto &, int number) { return number != 1; })).test.status.kind,
            TestStatus::Flaky);
  const TestStability delicate =
      check(failingIf([](auto &run, int) { return run.request.traced; }));
  EXPECT_TRUE(delicate.isUsable() && delicate.test.untraced);
}

TEST_F(Stability, TellsFailingFromFlakyFromSkipping) {
  const TestStatus fails = check([](ScriptedRun &run) { run.fail(); }).test.status;
  EXPECT_EQ(fails.kind, TestStatus::Fails);
  EXPECT_THAT(fails.reason,
              StartsWith("fails on the original: it exited with code 1 after printing "));
  EXPECT_EQ(cantFail(readFile(layout.testLog("app"))), "output of app");
  for (const int failingRun : {0, 1, 2}) {
    const TestStability flaky = check([&, runs = 0](ScriptedRun &run) mutable {
      if (runs++ == failingRun)
        run.fail();
    });
    EXPECT_EQ(flaky.test.status.kind, TestStatus::Flaky) << failingRun;
  }
  EXPECT_EQ(
      check([](ScriptedRun &run) { run.result.status = StepResult::Skipped; }).test.status.kind,
      TestStatus::SkipsItself);
}

TEST_F(Stability, ATestThatOnlyTheProbeBreaksRunsWithoutIt) {
  const TestStability delicate = check([](ScriptedRun &run) {
    if (run.request.traced)
      run.fail();
  });
  EXPECT_TRUE(delicate.isUsable());
  EXPECT_TRUE(delicate.test.untraced);
}

TEST_F(Stability, AHangIsNotWaitedForTwice) {
  EXPECT_EQ(check([](ScriptedRun &run) { run.fail(StepResult::TimedOut); }).test.status.kind,
            TestStatus::Fails);
  EXPECT_EQ(runCount, 1U);
}

} // namespace
} // namespace guimut

#include "../Evaluate/ScriptedExecutor.h"

#include "Baseline/Stability.h"
#include "Platform/TemporaryFolder.h"
#include "Workspace/BuildProgress.h"

#include <gmock/gmock.h>

namespace guimut {
namespace {

struct WorkRecorder : Observer {
  void stage(const std::string &) override {}
  void note(const std::string &) override {}
  void warn(const std::string &) override {}
  void error(const std::string &, const std::string &) override {}
  void workAdvanced(const WorkState &state) override { states.push_back(state); }
  void mutantsQueued(size_t) override {}
  void testingAdvanced(double) override {}
  void mutantJudged(Verdict) override {}

  std::vector<WorkState> states;
};

TEST(BuildProgress, FollowsNinjaAndMake) {
  WorkRecorder recorder;
  Work work(recorder, "Building");
  for (const char *line : {"[3/40] Linking", "[9/4] x", "[5/6 x", "a.cpp: [7/8]", "[", "[150%] x"})
    followBuild(line, work);
  EXPECT_EQ(recorder.states.back().done, 3U);
  EXPECT_EQ(recorder.states.back().total, 40U);
  followBuild("[ 25%] Building CXX object", work);
  EXPECT_EQ(recorder.states.back().share, 0.25);
}

TEST(BaselineProgress, WeighsEachRepeatByTheTimeOfItsTest) {
  const TemporaryFolder folder = cantFail(TemporaryFolder::make("guimut-test"));
  const OutputLayout layout = {folder.path()};
  const Settings settings;
  auto executor = std::make_unique<ScriptedExecutor>();
  executor->script = [](ScriptedRun &run) {
    run.result.log.sites = {"a"};
    run.result.seconds = run.isOf("slow") ? 90 : 10;
  };
  Executors executors;
  executors.push_back(std::move(executor));
  WorkRecorder recorder;
  StabilityCheck stability(layout, settings, executors);
  stability.reportTo(recorder);
  TestStability slow = {testReaching("slow", {})}, quick = {testReaching("quick", {})};
  stability.restart(slow);
  stability.restart(quick);
  cantFail(stability.repeat({&slow, &quick}));

  std::vector<double> shares;
  for (const WorkState &state : recorder.states)
    if (state.name == "Repeating the tests" && state.total == 4U && !state.hasEnded)
      shares.push_back(state.share.value_or(0));
  EXPECT_THAT(shares, testing::Pointwise(testing::DoubleNear(0.01), {0.0, 0.45, 0.9, 0.95, 1.0}));
}

} // namespace
} // namespace guimut

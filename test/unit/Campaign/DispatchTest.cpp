// The real threads and the real store, with scripted runs.
#include "../Evaluate/ScriptedExecutor.h"

#include "Campaign/Dispatch.h"
#include "Platform/TemporaryFolder.h"
#include "Store/ResultStore.h"

#include <gmock/gmock.h>

#include <atomic>
#include <thread>

namespace guimut {
namespace {

using testing::ElementsAre;

struct Dispatch : testing::Test, Observer {
  Dispatch() {
    cantFail(writeFile(layout.originals() / "a.cpp", "\n"));
    plan.settings.noState = true;
    plan.tests = {testReaching("strict", {"a", "b"}, 2), testReaching("lax", {"a", "b", "c"}, 3)};
    for (const char *key : {"a", "b", "c", "d"}) {
      Site site;
      site.key = key;
      site.toolkit = Toolkit::None;
      site.subject = Subject::Expression;
      Mutant mutant;
      mutant.id = "ROR-" + site.key;
      mutant.site = std::make_shared<Site>(site);
      plan.mutants.push_back({.mutant = mutant, .selected = true});
    }
  }

  void stage(const std::string &) override {}
  void note(const std::string &) override {}
  void warn(const std::string &) override {}
  void error(const std::string &, const std::string &) override {}
  void workAdvanced(const WorkState &) override {}
  void testingAdvanced(double) override {}
  void mutantsQueued(size_t count) override { queued += count; }
  void mutantJudged(Verdict) override {}

  /// Gives how many mutants needed a verdict.
  size_t run(Strategy strategy = {}) {
    Executors executors;
    for (unsigned count = 0; count < 2; ++count) {
      auto executor = std::make_unique<ScriptedExecutor>();
      executor->script = script;
      executors.push_back(std::move(executor));
    }
    cantFail(evaluateMutants(layout, plan, strategy, executors, *this));
    return std::exchange(queued, 0);
  }

  std::vector<Verdict> verdicts() const {
    std::vector<Verdict> found;
    for (const Result &result : collectResults(layout, plan, Detail::Brief).results)
      found.push_back(result.outcome.verdict);
    return found;
  }

  static void changeTest(guimut::Test &test) { test.fingerprint = test.sourceFingerprint += "'"; }

  const TemporaryFolder folder = cantFail(TemporaryFolder::make("guimut-test"));
  const OutputLayout layout = {folder.path()};
  CampaignPlan plan;
  std::function<void(ScriptedRun &)> script = [](ScriptedRun &run) {
    if (run.isOf("strict") && run.has("ROR-a"))
      run.fail();
  };
  size_t queued = 0;
};

TEST_F(Dispatch, ASecondRunRedoesOnlyWhatRestsOnAChangedTest) {
  EXPECT_EQ(run(), 3U);
  EXPECT_THAT(verdicts(), ElementsAre(Verdict::Killed, Verdict::Survived, Verdict::Survived,
                                      Verdict::NotCovered));
  EXPECT_EQ(cantFail(readFile(layout.log("ROR-a"))), "output of strict");
  EXPECT_EQ(run(), 0U);
  changeTest(plan.tests[1]);
  EXPECT_THAT(verdicts(),
              ElementsAre(Verdict::Killed, Verdict::NotRun, Verdict::NotRun, Verdict::NotCovered));
  EXPECT_EQ(run(), 2U);
  plan.settings.timeoutFloor = 1;
  EXPECT_EQ(run(), 3U);
}

TEST_F(Dispatch, AMatrixRedoesPlainKillsAndRestsOnAllTheirTests) {
  auto killers = [&] {
    return collectResults(layout, plan, Detail::Brief).results[0].outcome.killingTests;
  };
  run();
  plan.settings.matrix = true;
  EXPECT_EQ(run(), 1U) << "survivors have met all their tests already";
  EXPECT_THAT(killers(), testing::Optional(ElementsAre("strict")));
  EXPECT_EQ(run(), 0U);

  changeTest(plan.tests[1]);
  script = [](ScriptedRun &run) {
    if (run.has("ROR-a"))
      run.fail();
  };
  plan.settings.matrix.reset();
  EXPECT_EQ(run(), 2U) << "a plain kill rests on its killer alone";
  EXPECT_EQ(killers(), std::nullopt);
  plan.settings.matrix = true;
  EXPECT_EQ(run(), 1U);
  EXPECT_THAT(killers(), testing::Optional(ElementsAre("strict", "lax")));
}

TEST_F(Dispatch, AFlakyTestLosesItsSavedKillsAndStaysOutUntilItChanges) {
  plan.mutants[1].selected = false;
  run();
  plan.mutants[1].selected = true;
  script = [runs = 0](ScriptedRun &run) mutable {
    if (run.isOf("strict") && runs++ % 3 == 0)
      run.fail();
  };
  EXPECT_EQ(run(), 2U) << "the new mutant, and then the one that was killed";
  EXPECT_THAT(verdicts(), ElementsAre(Verdict::Survived, Verdict::Survived, Verdict::Survived,
                                      Verdict::NotCovered));
  EXPECT_EQ(run(), 0U);
  changeTest(plan.tests[0]);
  EXPECT_THAT(verdicts(), ElementsAre(Verdict::NotRun, Verdict::NotRun, Verdict::Survived,
                                      Verdict::NotCovered));
}

TEST_F(Dispatch, CoverageIsRecordedWithNoMoreRunsAtATimeThanJobs) {
  Site ofWidget = *plan.mutants[0].mutant.site;
  ofWidget.toolkit = Toolkit::Qt6;
  plan.mutants[0].mutant.site = std::make_shared<Site>(ofWidget);
  plan.jobs = 1;
  std::atomic<unsigned> running = 0, recordedAlone = 0;
  script = [&](ScriptedRun &run) {
    if (!run.request.recordsCoverage)
      return;
    recordedAlone += ++running == 1;
    // Time for the other executor to begin, if it may.
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    --running;
  };
  run({.usesCoverage = true});
  EXPECT_EQ(recordedAlone, plan.tests.size());
}

} // namespace
} // namespace guimut

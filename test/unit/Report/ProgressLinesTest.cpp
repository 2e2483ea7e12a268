#include "Report/ProgressLines.h"

#include <gmock/gmock.h>

namespace guimut {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::IsEmpty;

/// A made-up clock, and the lines that were printed as it ran.
struct Watch {
  explicit Watch(bool hasLiveLine) : lines(hasLiveLine) {}

  void keep(const std::string &line) {
    if (!line.empty())
      printed.push_back(line);
  }

  void wait(int seconds) {
    while (seconds-- > 0)
      keep(lines.tick(++now));
  }

  void report() { keep(lines.workAdvanced(now, state)); }

  void begin(std::optional<size_t> total) {
    state = {"Building", "steps", 0, total};
    report();
  }

  void doItems(int count, int secondsEach) {
    while (count-- > 0) {
      wait(secondsEach);
      ++state.done;
      report();
    }
  }

  void end() {
    state.hasEnded = true;
    report();
  }

  void judge(int count, int secondsEach) {
    while (count-- > 0) {
      wait(secondsEach);
      keep(lines.mutantJudged(now, Verdict::Killed));
    }
  }

  std::string live() const { return lines.liveLine(now); }

  ProgressLines lines;
  double now = 0;
  WorkState state;
  std::vector<std::string> printed;
};

struct OnTerminal : testing::Test, Watch {
  OnTerminal() : Watch(/*hasLiveLine=*/true) {}
};

struct InLog : testing::Test, Watch {
  InLog() : Watch(/*hasLiveLine=*/false) {}
};

TEST_F(OnTerminal, EstimatesOnlyAfterSeveralSteps) {
  begin(20);
  EXPECT_EQ(live(), "");
  doItems(3, 2);
  EXPECT_EQ(live(), "Building: 3 of 20 steps, 0:06 so far");
  doItems(2, 2);
  EXPECT_EQ(live(), "Building: 5 of 20 steps, 0:10 so far, about 30 s left");
  end();
  EXPECT_EQ(live(), "");
  EXPECT_THAT(printed, IsEmpty());
}

TEST_F(OnTerminal, WaitsLongerToEstimateFromATinyShare) {
  begin(6040);
  doItems(20, 1);
  EXPECT_THAT(live(), EndsWith("so far"));
  doItems(20, 1);
  EXPECT_THAT(live(), EndsWith("about 1 h 40 min left"));
}

TEST_F(OnTerminal, CountsTheTimeWithoutATotal) {
  begin(std::nullopt);
  wait(3605);
  EXPECT_EQ(live(), "Building: 1:00:05 so far");
  doItems(10, 1);
  EXPECT_EQ(live(), "Building: 10 steps, 1:00:15 so far");
  EXPECT_THAT(printed, IsEmpty());
}

TEST_F(OnTerminal, IsNotMisledByACachedStart) {
  begin(1000);
  doItems(900, 0);
  doItems(10, 4);
  EXPECT_THAT(live(), EndsWith("about 6 min left"));
}

TEST_F(OnTerminal, WithdrawsTheEstimateDuringALongStep) {
  begin(100);
  doItems(98, 1);
  EXPECT_THAT(live(), EndsWith("about 5 s left"));
  wait(5);
  EXPECT_EQ(live(), "Building: 98 of 100 steps, 1:43 so far");
}

TEST_F(OnTerminal, WithdrawsTheEstimateWhenTheWorkStalls) {
  begin(100);
  doItems(10, 1);
  wait(10);
  EXPECT_THAT(live(), EndsWith("so far"));
}

TEST_F(OnTerminal, FollowsAGrowingTotal) {
  begin(20);
  doItems(10, 1);
  state.total = 71;
  doItems(1, 1);
  EXPECT_THAT(live(), EndsWith("about 60 s left"));
}

TEST_F(OnTerminal, GoesByTheShareEvenIfItShrinks) {
  begin(9);
  for (int step = 1; step <= 8; ++step) {
    state.share = step / 16.0;
    doItems(1, 5);
  }
  EXPECT_EQ(live(), "Building: 8 of 9 steps, 0:40 so far, about 40 s left");
  state.share = 1 / 8.0;
  report();
  EXPECT_THAT(live(), EndsWith("about 5 min left"));
}

TEST_F(OnTerminal, TimesMutantsByTheirShareAndNotByVerdicts) {
  lines.mutantsQueued(now, 1000);
  judge(500, 0);
  for (int step = 1; step <= 8; ++step) {
    judge(1, 10);
    lines.testingAdvanced(now, step / 32.0);
  }
  EXPECT_EQ(live(), "[508/1000] 508 killed, 0 not, 25% of the work, 1:20 so far, about 4 min left");
  lines.testingAdvanced(now, 1);
  EXPECT_EQ(live(), "");
  judge(492, 0);
  EXPECT_THAT(printed, ElementsAre("[1000/1000] 1000 killed, 0 not, in 80 s"));
}

TEST_F(OnTerminal, ShowsInnerWorkAfterTheOuter) {
  lines.mutantsQueued(now, 2);
  begin(3);
  doItems(1, 40);
  EXPECT_EQ(live(), "[0/2] 0 killed, 0 not, 0:40 so far; Building: 1 of 3 steps, 0:40 so far");
  end();
  EXPECT_EQ(live(), "[0/2] 0 killed, 0 not, 0:40 so far");
  EXPECT_THAT(printed, IsEmpty());
}

TEST_F(InLog, QuickWorkLeavesNoLine) {
  for (int piece = 0; piece < 3; ++piece) {
    begin(29);
    doItems(29, 1);
    end();
  }
  wait(100);
  EXPECT_THAT(printed, IsEmpty());
}

TEST_F(InLog, SpeaksWhileNothingReports) {
  begin(std::nullopt);
  wait(50);
  lines.linePrinted(now);
  wait(35);
  end();
  EXPECT_THAT(printed, ElementsAre("Building: 0:30 so far", "Building: 1:20 so far",
                                   "Building: ended after 85 s"));
}

TEST_F(InLog, SlowsToALineAMinute) {
  begin(4200);
  doItems(600, 1);
  printed.clear();
  doItems(3600, 1);
  EXPECT_EQ(printed.size(), 60U);
}

TEST_F(InLog, GivesTheFirstAndLastVerdictAndSpeaksBetween) {
  lines.mutantsQueued(now, 100);
  judge(99, 0);
  judge(1, 31);
  EXPECT_THAT(printed, ElementsAre("[1/100] 1 killed, 0 not, 0:00 so far",
                                   "[99/100] 99 killed, 0 not, 0:30 so far",
                                   "[100/100] 100 killed, 0 not, in 31 s"));
}

} // namespace
} // namespace guimut

#include "Campaign/Admission.h"
#include "Platform/Load.h"

#include <gtest/gtest.h>

#include <atomic>
#include <future>

namespace guimut {
namespace {

TEST(Admission, ARunBeyondTheCoresBeginsWhenOneIsIdle) {
  Admission admission(1, [idle = 0.0]() mutable { return ++idle; });
  const Admission::Ticket first = admission.enter({});
  auto second = std::async(std::launch::async, [&] { admission.enter({}); });
  EXPECT_EQ(second.wait_for(std::chrono::minutes(1)), std::future_status::ready);
  admission.leave(first);
}

TEST(Admission, RunsThatAreOverdueMakeRoomForMore) {
  Admission admission(1, [idle = 0.0]() mutable { return ++idle; });
  const Admission::Ticket first = admission.enter(0);
  admission.enter({});
  auto third = std::async(std::launch::async, [&] { admission.enter({}); });
  EXPECT_EQ(third.wait_for(std::chrono::minutes(1)), std::future_status::ready);
  admission.leave(first);
}

TEST(Admission, BesideARunThatHangsTheNextFollowsTheLastAtOnce) {
  unsigned looks = 0;
  Admission admission(1, [&] { return ++looks; });
  admission.enter(0);
  admission.leave(admission.enter({}));
  looks = 0;
  admission.leave(admission.enter(0));
  EXPECT_EQ(looks, 0U);
  admission.enter({});
  EXPECT_GT(looks, 0U) << "a run that hung leaves no core to the next";
}

void expectToWaitForAnEnd(unsigned runs, double idlePerLook) {
  std::atomic<unsigned> looks = 0;
  Admission admission(1, [&] {
    ++looks;
    looks.notify_all();
    return looks * idlePerLook;
  });
  Admission::Ticket last;
  for (unsigned run = 0; run < runs; ++run)
    last = admission.enter({});
  looks = 0;
  std::atomic<bool> hasBegun = false;
  auto second = std::async(std::launch::async, [&] {
    admission.enter({});
    hasBegun = true;
  });
  for (unsigned seen = 0; seen < 3; seen = looks)
    looks.wait(seen);
  EXPECT_FALSE(hasBegun);
  admission.leave(last);
  second.wait();
  EXPECT_TRUE(hasBegun);
}

TEST(Admission, OnBusyCoresARunWaitsForAnotherToEnd) { expectToWaitForAnEnd(1, 0); }

TEST(Admission, AThirdRunOfACoreNeedsALongerIdleSpell) { expectToWaitForAnEnd(2, 0.25); }

TEST(Admission, ACoreHasAtMostFourRunsThatAreOnTime) { expectToWaitForAnEnd(4, 1); }

TEST(Admission, TheSystemTellsHowLongItsCoresHaveBeenIdle) { EXPECT_GT(idleCoreSeconds(), 0); }

} // namespace
} // namespace guimut

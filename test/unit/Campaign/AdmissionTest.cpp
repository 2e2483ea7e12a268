#include "Campaign/Admission.h"
#include "Platform/Load.h"

#include <gtest/gtest.h>

#include <atomic>
#include <future>

namespace guimut {
namespace {

TEST(Admission, ARunBeyondTheCoresBeginsWhenOneIsIdle) {
  Admission admission(1, [idle = 0.0]() mutable { return ++idle; });
  admission.enter();
  auto second = std::async(std::launch::async, [&] { admission.enter(); });
  EXPECT_EQ(second.wait_for(std::chrono::minutes(1)), std::future_status::ready);
  admission.leave();
}

TEST(Admission, OnBusyCoresItWaitsForAnotherToEnd) {
  std::atomic<unsigned> looks = 0;
  Admission admission(1, [&] {
    ++looks;
    looks.notify_all();
    return 5.0;
  });
  admission.enter();
  std::atomic<bool> hasBegun = false;
  auto second = std::async(std::launch::async, [&] {
    admission.enter();
    hasBegun = true;
  });
  for (unsigned seen = 0; seen < 3; seen = looks)
    looks.wait(seen);
  EXPECT_FALSE(hasBegun);
  admission.leave();
  second.wait();
  EXPECT_TRUE(hasBegun);
}

TEST(Admission, TheSystemTellsHowLongItsCoresHaveBeenIdle) { EXPECT_GT(idleCoreSeconds(), 0); }

} // namespace
} // namespace guimut

#include "Probe/Core/Recorder.h"
#include "Protocol/Verbs.h"

#include <gtest/gtest.h>

namespace guimut::probe {
namespace {

struct CountingReader : WidgetReader {
  void readPixels(Snapshot &, ReadLevel) override {}
  Snapshot readAll(ReadLevel) override {
    ++readings;
    return {};
  }

  unsigned readings = 0;
};

TEST(Recorder, SeldomReadsAnUnchangedGuiForACheckInATightLoop) {
  // A recorder lives as long as its process.
  static auto &reader = *new CountingReader;
  static auto &recorder = *new Recorder("qt6", reader);
  for (int pass = 0; pass < 10000; ++pass)
    recorder.record({.verb = verb::check, .at = "pixels.cpp:1"});
  EXPECT_GE(reader.readings, 32U);
  EXPECT_LT(reader.readings, 1000U);
}

} // namespace
} // namespace guimut::probe

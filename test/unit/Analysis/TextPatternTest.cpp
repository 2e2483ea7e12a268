#include "TraceSpec.h"

#include <gtest/gtest.h>

#include <ctime>
#include <random>

namespace guimut {
namespace {

TraceSpec labelled(TraceSpec::Values values, const char *property = "text") {
  const unsigned steps = values.size();
  return TraceSpec(steps).with("W/label", property, std::move(values));
}

bool isReal(const TraceSpec::Values &runs, const llvm::json::Value &candidate,
            const char *property = "text") {
  std::vector<TraceSpec> baseline;
  for (const llvm::json::Value &value : runs)
    baseline.push_back(labelled({value}, property));
  return compare(baseline, {labelled({candidate}, property)}).state == State::Differs;
}

TEST(TextPattern, AClockHidesNothingBesideIt) {
  const TraceSpec::Values runs = {"Saved 3 files at 09:59:58", "Saved 3 files at 09:59:59",
                                  "Saved 3 files at 10:00:01"};
  for (const char *property : {"text", "title", "toolTip", "plainText"}) {
    EXPECT_FALSE(isReal(runs, "Saved 3 files at 11:42:07", property));
    for (const char *text :
         {"FAILED 3 files at 11:42:07", "Saved 4 files at 11:42:07", "Saved 3 files at never",
          "Saved 3 files at 11:42:07 (failed)", "Not Saved 3 files at 11:42:07", "11:42:07", "",
          "Saved 3 files at 11:42:07*"})
      EXPECT_TRUE(isReal(runs, text, property)) << text;
  }
  EXPECT_TRUE(isReal({"10:00:01", "10:00:02"}, "Error 10:00:03"));
  EXPECT_EQ(compare({labelled({"3 at 0:01", "3 at 0:01"}), labelled({"3 at 0:01", "3 at 0:02"})},
                    {labelled({"4 at 0:01", "3 at 0:02"})})
                .state,
            State::Differs);
  EXPECT_TRUE(isReal({"Saved at 10:00", "Saved at 10:00"}, "FAILED at 10:00"));
  EXPECT_TRUE(isReal({"保存于10:00:01", "保存于10:00:02"}, "失败于10:00:03"));
}

TEST(TextPattern, NorDoesAnIdOrARandomWord) {
  EXPECT_TRUE(isReal({"Order 4711: 3 items", "Order 9032: 3 items"}, "Order 1234: 2 items"));
  EXPECT_TRUE(isReal({"Job a3f9 done", "Job 77c1 done"}, "Job 0b1e failed"));
  EXPECT_TRUE(isReal({"Wrote /tmp/app-XkQpLm.txt", "Wrote /tmp/app-a8Bn2c.txt"},
                     "Lost /tmp/app-QQwert.txt"));
  EXPECT_TRUE(isReal({"Welcome kim", "Welcome lee", "Welcome max"}, "Goodbye ada"));
  EXPECT_TRUE(isReal({"Tip: keep it dry", "Tip: never run with scissors"}, "Error: sit down"));
  EXPECT_TRUE(isReal({"Done in 12 ms", "Done in 15 ms"}, "Aborted in 9 ms"));
}

TEST(TextPattern, HoldsForTheItemsOfAList) {
  using Items = llvm::json::Array;
  const TraceSpec::Values runs = {Items{"Opened 10:00:01", "Ready"},
                                  Items{"Opened 10:00:02", "Ready"}};
  EXPECT_FALSE(isReal(runs, Items{"Opened 10:00:09", "Ready"}, "items"));
  EXPECT_TRUE(isReal(runs, Items{"Opened 10:00:09", "Broken"}, "items"));
  EXPECT_TRUE(isReal(runs, Items{"Opened 10:00:09"}, "items"));
  EXPECT_FALSE(isReal({Items{"a", "b", "c", "d", "e", "f"}, Items{"a", "b", "c", "d", "f", "e"}},
                      Items{"f", "e", "d", "c", "b", "a"}, "items"));
}

TEST(TextPattern, WhatVariesMayTakeAnyForm) {
  const char *const cases[][3] = {
      {"Took 998 ms", "Took 999 ms", "Took 1.2 s"},
      {"Up 58s", "Up 59s", "Up 1m 2s"},
      {"Up 58 seconds", "Up 59 seconds", "Up 1 minute, 1 second"},
      {"Free 998 KB", "Free 999 KB", "Free 1.1 MB"},
      {"Score 7", "Score 12", "Score -1,024.5"},
      {"2 files were read", "3 files were read", "1 file was read"},
      {"Rolled 3 and 4", "Rolled 3 and 6", "Rolled 1 and 2"},
      {"Id 1234", "Id 9876", "Id beef"},
      {"At 11:59:58 a.m. CET", "At 11:59:59 a.m. CET", "At 12:00:00 p.m. CEST"},
      {"Mo, 31. Dez. 2029 23:59:58", "Mo, 31. Dez. 2029 23:59:59", "Mo, 1. Jan. 2030 00:00:00"},
      {"wtorek, 31 marca 2026 23:59", "wtorek, 31 marca 2026 23:58", "środa, 1 kwietnia 2026 0:00"},
      {"The quick fox", "The lazy dog", "A red hen sat"},
      {"", "Saved at 10:00", "anything"},
  };
  for (const auto &[one, other, candidate] : cases)
    EXPECT_FALSE(isReal({one, other}, candidate)) << candidate;
}

TEST(TextPattern, ADateMayRollOver) {
  constexpr time_t newYear = 1'893'456'000;
  for (const char *format :
       {"%c", "%A, %B %e, %Y at %I:%M:%S %p", "%d-%b-%Y %T", "%FT%TZ", "%D %r", "%a %d %b, %T",
        "%m/%d %T", "%A %T", "%T on %A the %dth of %B", "%Y%m%d_%H%M%S", "%s", "%T (%a)"}) {
    const auto at = [&](time_t when) {
      char text[100];
      tm parts{};
      strftime(text, sizeof text, format, gmtime_r(&when, &parts));
      return std::string(text);
    };
    const TraceSpec::Values runs = {"Saved " + at(newYear - 2), "Saved " + at(newYear - 1)};
    for (const time_t later : {newYear, newYear + 130 * 86'400 + 13 * 3600}) {
      EXPECT_FALSE(isReal(runs, "Saved " + at(later))) << at(later);
      EXPECT_TRUE(isReal(runs, "Lost " + at(later))) << at(later);
    }
  }
}

TEST(TextPattern, NoonIsNoiseWhereTheRepeatsAgree) {
  constexpr int64_t noon = 20'000 * 86'400 + 12 * 3600;
  const TraceSpec morning = labelled({"Saved at 11:59 AM"}).recordedAt(noon - 30);
  EXPECT_EQ(compare({morning, morning}, {labelled({"Saved at 12:00 PM"}).recordedAt(noon)}).state,
            State::Same);
  EXPECT_EQ(compare({morning, morning}, {labelled({"Lost at 12:00 PM"}).recordedAt(noon)}).state,
            State::Differs);
}

TEST(TextPattern, ProgressMayBeAheadOrBehindButNotStuck) {
  const std::vector baseline = {labelled({"Idle", "Loading 40%", "Done"}),
                                labelled({"Idle", "Loading 65%", "Done"})};
  EXPECT_EQ(compare(baseline, {labelled({"Idle", "Done", "Done"})}).state, State::Same);
  EXPECT_EQ(compare(baseline, {labelled({"Idle", "Idle", "Done"})}).state, State::Same);
  EXPECT_EQ(compare(baseline, {labelled({"Idle", "Stalled 9%", "Done"})}).state, State::Differs);
  EXPECT_EQ(compare({labelled({"Idle", "Saved 10:01"}), labelled({"Idle", "Saved 10:02"})},
                    {labelled({"Idle", "Idle"})})
                .state,
            State::Differs);
}

TEST(TextPattern, RandomTextsAreNoise) {
  std::mt19937 random(1);
  const auto drawn = [&](llvm::StringRef pattern, llvm::StringRef letters) {
    std::string text = pattern.str();
    for (char &letter : text)
      letter = letter == '_' ? letters[random() % letters.size()] : letter;
    return text;
  };
  const std::pair<const char *, const char *> kinds[] = {
      {"Id ________-____-4___-____-____________", "0123456789abcdef"},
      {"Key ____ made", "0123456789abcdef"},
      {"Token ________________==", "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOP0123456789+/"},
      {"In /tmp/tmp________/a.txt", "abcdefghijklmnopqrstuvwxyz0123456789_"},
      {"Code ______ at 10:00:0_", "0123456789"},
      {"___ ___ ___", "abcdefghijklmnopqrstuvwxyz"},
      {"________________", "abcdefghijklmnopqrstuvwxyzABCDEF0123456789 .,:-!"},
  };
  for (const auto &[pattern, letters] : kinds)
    for (int round = 0; round < 30; ++round) {
      const TraceSpec::Values runs = {drawn(pattern, letters), drawn(pattern, letters),
                                      drawn(pattern, letters)};
      const std::string candidate = drawn(pattern, letters);
      EXPECT_FALSE(isReal(runs, candidate))
          << llvm::formatv("{0}", llvm::json::Value(runs)).str() << candidate;
    }
}

} // namespace
} // namespace guimut

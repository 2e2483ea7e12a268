#include "TraceSpec.h"

#include <gmock/gmock.h>

#include <cmath>

namespace guimut {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TraceSpec showing(TraceSpec::Values texts) {
  const unsigned steps = texts.size();
  return TraceSpec(steps).with("W/label", "text", std::move(texts));
}

State stateOf(const std::vector<TraceSpec> &baseline, const TraceSpec &candidate) {
  return compare(baseline, {candidate}).state;
}

TEST(Noise, IsWhereTheRepeatsDisagree) {
  const Comparison result =
      compare({showing({"a"}), showing({"b"}), showing({"b"})}, {showing({"c"})});
  EXPECT_EQ(result.state, State::Same);
  ASSERT_THAT(namesOf(result.mismatches), ElementsAre("~W/label.text"));
  EXPECT_NEAR(result.mismatches[0].repeatEntropy, std::log(3) - 2 * std::log(2) / 3, 1e-9);
}

TEST(Noise, IsUnknownWithOneRunOrThePapersModel) {
  EXPECT_EQ(stateOf({showing({"a"})}, showing({"c"})), State::Differs);
  EXPECT_THAT(compare({showing({"a"})}, {showing({"c"})}).unrepeatedTests, ElementsAre("test"));
  EXPECT_EQ(compare({showing({"a"}), showing({"b"})}, {showing({"c"})},
                    {.model = AnalysisOptions::Model::Paper})
                .state,
            State::Differs);
}

TEST(Noise, AtOneStepDoesNotHideAWrongDigitAtAnother) {
  const Comparison result =
      compare({showing({"0", "17", "17", "17", "42"}), showing({"0", "23", "23", "23", "42"})},
              {showing({"0", "5", "5", "5", "43"})});
  ASSERT_THAT(realOf(result), ElementsAre("W/label.text"));
  EXPECT_EQ(result.mismatches[0].step, 4U);
  EXPECT_EQ(result.mismatches[0].actual, "\"43\"");
}

TEST(Noise, ASlowUpdateMayBeLateButNotWrongOrLost) {
  const std::vector baseline = {showing({"0", "42", "42", "42", "42"}),
                                showing({"0", "0", "42", "42", "42"})};
  EXPECT_EQ(stateOf(baseline, showing({"0", "0", "0", "42", "42"})), State::Same);
  EXPECT_EQ(stateOf(baseline, showing({"0", "43", "43", "43", "43"})), State::Differs);
  EXPECT_EQ(stateOf(baseline, showing({"0", "0", "0", "0", "0"})), State::Differs);
}

TEST(Noise, ASlowUpdateIsKnownFromAnotherTest) {
  const TraceSpec late = TraceSpec(4).with("W/banner", "y", {-81, -81, -81, 0});
  const TraceSpec early = late.with("W/banner", "y", {-81, 0});
  const Traces own = tracesOf({late, late});
  Baseline dropped({});
  dropped.addAndDrop(tracesOf({late.named("other"), early.named("other")}));

  EXPECT_EQ(stateOf({late, late}, early), State::Differs);
  EXPECT_EQ(stateOf({late, late, late.named("other"), early.named("other")}, early), State::Same);
  EXPECT_EQ(dropped.withDropped(own).compare(tracesOf({early})).state, State::Same);
  EXPECT_EQ(dropped.withDropped(own).compare(tracesOf({late.with("W/banner", "y", {-81})})).state,
            State::Differs);
}

TEST(Noise, AClockIsNoiseWhereTheRepeatsHappenToAgree) {
  const std::vector baseline = {showing({"0:01", "0:01", "0:01"}),
                                showing({"0:01", "0:01", "0:02"})};
  EXPECT_EQ(stateOf(baseline, showing({"0:07", "0:07", "0:08"})), State::Same);
  EXPECT_EQ(stateOf(baseline, showing({"", "", ""})), State::Differs);
}

TEST(Noise, AClockIsKnownFromAnotherTest) {
  const TraceSpec quick = showing({"0:01"}).named("quick");
  EXPECT_EQ(stateOf({quick, quick, showing({"0:02"}), showing({"0:03"})},
                    showing({"0:04"}).named("quick")),
            State::Same);
  EXPECT_EQ(stateOf({quick, quick}, showing({"0:04"}).named("quick")), State::Differs);
}

TEST(Noise, ACounterOfTicksIsNoise) {
  EXPECT_EQ(
      stateOf({showing({"0", "0", "0", "1", "1", "2"}), showing({"0", "0", "1", "1", "1", "2"})},
              showing({"0", "1", "1", "2", "2", "3"})),
      State::Same);
  // A count of clicks that is slow to show, and then doubled.
  EXPECT_EQ(stateOf({showing({"0", "1", "2", "3"}), showing({"0", "0", "2", "3"})},
                    showing({"0", "2", "4", "6"})),
            State::Differs);
}

TEST(Noise, TheTimeOfDayIsNoiseThoughAllRepeatsAgree) {
  constexpr int64_t noon = 20'000 * 86'400 + 12 * 3600;
  const TraceSpec original = showing({"Saved 3 at 12:00:01"}).recordedAt(noon);
  auto later = [&](const char *text) { return showing({text}).recordedAt(noon + 600); };
  EXPECT_EQ(stateOf({original, original}, later("Saved 3 at 12:10:01")), State::Same);
  EXPECT_EQ(stateOf({original, original}, later("Saved 4 at 12:10:01")), State::Differs);
  EXPECT_EQ(stateOf({original, original}, later("Saved 3 at 12:20:01")), State::Differs);
  const TraceSpec inMinutes = showing({"12:00"}).recordedAt(noon + 40);
  EXPECT_EQ(stateOf({inMinutes, inMinutes}, later("12:10")), State::Same);
}

TEST(Noise, AFreshRunSettlesADoubtfulCase) {
  const Baseline baseline(tracesOf({showing({"Monday"}), showing({"Monday"})}));
  const Traces candidate = tracesOf({showing({"Tuesday"})});
  EXPECT_THAT(baseline.compare(candidate).doubtfulTests, ElementsAre("test"));
  EXPECT_EQ(baseline.withRepeats(candidate).compare(candidate).state, State::Same);
  EXPECT_EQ(baseline.withRepeats(tracesOf({showing({"Monday"})})).compare(candidate).state,
            State::Differs);
  EXPECT_EQ(baseline.compare(tracesOf({showing({"Tuesday"}), showing({"Monday"})})).state,
            State::Same);
}

TEST(Noise, TestsWhoseTracesAreDroppedStillTellWhatVaries) {
  const TraceSpec steady = showing({"Saved 3 at 12:00:01"}).with("W/logo", "pixels", {"aa"});
  const Traces own = tracesOf({steady, steady});
  const Traces others =
      tracesOf({steady.named("other"),
                showing({"Saved 3 at 12:00:02"}).with("W/logo", "pixels", {"bb"}).named("other")});
  Traces all = own;
  all.insert(all.end(), others.begin(), others.end());
  Baseline dropped({});
  dropped.addAndDrop(own);
  dropped.addAndDrop(others);

  for (const auto &[text, state] : {std::pair("Saved 3 at 17:30:05", State::Same),
                                    std::pair("Saved 4 at 17:30:05", State::Differs)}) {
    const Traces candidate = tracesOf({showing({text}).with("W/logo", "pixels", {"cc"})});
    EXPECT_EQ(Baseline(own).compare(candidate).state, State::Differs);
    const Comparison found = dropped.withDropped(own).withRepeats(own).compare(candidate);
    const Comparison expected = Baseline(all).withRepeats(own).compare(candidate);
    EXPECT_EQ(found.state, state);
    ASSERT_EQ(namesOf(found.mismatches), namesOf(expected.mismatches));
    EXPECT_GT(found.mismatches.front().entropy, 0);
    EXPECT_EQ(found.mismatches.front().entropy, expected.mismatches.front().entropy);
  }
}

TEST(Noise, AChangeThatOnlyComesLateIsInDoubt) {
  const TraceSpec original = TraceSpec(5).with("W/banner", "y", {-81, 0});
  const TraceSpec late = original.with("W/banner", "y", {-81, -81, -81, -81, 0});
  EXPECT_THAT(compare({original, original}, {late}).doubtfulTests, ElementsAre("test"));
  EXPECT_EQ(compare({original, original, late}, {late, late}).state, State::Same);
}

TEST(Noise, ADisabledButtonIsBeyondDoubt) {
  const TraceSpec original = TraceSpec(2).with("W/ok", "enabled", {true});
  const Comparison result =
      compare({original, original}, {original.with("W/ok", "enabled", {false})});
  EXPECT_EQ(result.state, State::Differs);
  EXPECT_THAT(result.doubtfulTests, IsEmpty());
}

TraceSpec rowWith(const char *text, int width, int neighbourX) {
  return TraceSpec()
      .with("W/label", "text", {text})
      .with("W/label", "width", {width})
      .with("W/label", "height", {20})
      .with("W/label", "pixels", {width})
      .with("W/ok", "x", {neighbourX})
      .with("W/ok", "y", {5})
      .with("W", "width", {neighbourX + 50})
      .with("W", "pixels", {text})
      .with("Other/ok", "x", {5});
}

TEST(Noise, ARandomLabelTakesItsSizeAndItsNeighboursAlong) {
  const std::vector baseline = {rowWith("abc", 30, 40), rowWith("abd", 30, 40)};
  const TraceSpec wider = rowWith("mmm", 45, 55);
  EXPECT_EQ(stateOf(baseline, wider), State::Same);
  EXPECT_THAT(realOf(compare(baseline, {wider.with("W/ok", "x", {155})})), ElementsAre("W/ok.x"));
  EXPECT_THAT(realOf(compare(baseline, {wider.with("W/ok", "y", {9})})), ElementsAre("W/ok.y"));
  EXPECT_THAT(realOf(compare(baseline, {wider.with("W/label", "height", {60})})),
              ElementsAre("W/label.height"));
  EXPECT_THAT(realOf(compare(baseline, {wider.with("Other/ok", "x", {9})})),
              ElementsAre("Other/ok.x"));
}

TEST(Noise, AnAnimationPushesItsNeighboursWhileItRuns) {
  const auto slidingIn = [](int height, TraceSpec::Values formY) {
    return TraceSpec(2)
        .with("W/banner", "height", {height, 81})
        .with("W/form", "y", std::move(formY));
  };
  // The form is centred, so rounding hides from the baseline that it moves too.
  const std::vector baseline = {slidingIn(6, {172, 209}), slidingIn(7, {172, 209})};
  EXPECT_EQ(stateOf(baseline, slidingIn(12, {175, 209})), State::Same);
  EXPECT_EQ(stateOf(baseline, slidingIn(12, {190, 209})), State::Differs);
  EXPECT_EQ(stateOf(baseline, slidingIn(12, {175, 212})), State::Differs);
}

TEST(Noise, ABlinkingCursorIsNoiseAtEveryStepOfItsWidget) {
  auto blinking = [](TraceSpec::Values pixels) {
    return TraceSpec(3).with("W/edit", "pixels", std::move(pixels)).with("W/logo", "pixels", {7});
  };
  const std::vector baseline = {blinking({1, 1, 0}), blinking({1, 1, 1})};
  EXPECT_EQ(stateOf(baseline, blinking({0, 0, 0})), State::Same);
  EXPECT_THAT(realOf(compare(baseline, {blinking({0, 0, 0}).with("W/logo", "pixels", {8})})),
              ElementsAre("W/logo.pixels"));
}

TEST(Noise, PixelsThatWereNotReadAreNoMismatch) {
  const TraceSpec original = showing({"a", "a"}).with("W/label", "pixels", {nullptr, 1});
  EXPECT_THAT(compare({original}, {original.with("W/label", "pixels", {2, nullptr})}).mismatches,
              IsEmpty());
}

TEST(Noise, TheWindowManagerGivesFocusAndPlacesWindows) {
  const TraceSpec original = TraceSpec(2)
                                 .with("W", "x", {0})
                                 .with("W/name", "focus", {true})
                                 .with("D", "x", {10})
                                 .with("D/yes", "focus", {true})
                                 .with("D/no", "focus", {false});
  const std::vector baseline = {
      original, original.with("W/name", "focus", {false, true}).with("W", "x", {1})};
  const TraceSpec inactive = original.with("D/yes", "focus", {false}).with("D", "x", {300});
  EXPECT_EQ(stateOf(baseline, inactive), State::Same);
  EXPECT_EQ(stateOf(baseline, inactive.with("D/no", "focus", {true})), State::Differs);
  EXPECT_EQ(stateOf({original, original}, inactive), State::Differs);
}

TEST(Noise, AStepThatOnlySomeRepeatsHaveMayComeOrNot) {
  const TraceSpec plain =
      TraceSpec({"click W/a", "click W/b", "final"}).with("W/a", "text", {"1", "2"});
  const TraceSpec tipFirst = TraceSpec({"click W/a", "show Tip", "click W/b", "final"})
                                 .with("W/a", "text", {"1", "1", "2"})
                                 .with("Tip", "text", {nullptr, "hint", nullptr});
  const TraceSpec tipLater = TraceSpec({"click W/a", "click W/b", "show Tip", "final"})
                                 .with("W/a", "text", {"1", "2"})
                                 .with("Tip", "text", {nullptr, nullptr, "hint", nullptr});
  for (const std::vector<TraceSpec> &baseline : {std::vector{plain, tipFirst}, {tipFirst, plain}}) {
    for (const TraceSpec &candidate : {plain, tipFirst, tipLater})
      EXPECT_EQ(stateOf(baseline, candidate), State::Same);
    EXPECT_THAT(realOf(compare(baseline, {plain.with("W/a", "text", {"1", "3"})})),
                ElementsAre("W/a.text"));
  }
  EXPECT_THAT(realOf(compare({tipFirst, tipFirst}, {plain})), ElementsAre("Tip.exists"));
  EXPECT_THAT(realOf(compare({plain, plain}, {tipFirst})), ElementsAre("Tip.exists"));
}

TEST(Noise, HowOftenATestPollsDoesNotMatter) {
  const TraceSpec quick =
      TraceSpec({"click W/a", "check", "final"}).with("W/a", "text", {"busy", "done"});
  const TraceSpec slow = TraceSpec({"click W/a", "check", "check", "final"})
                             .with("W/a", "text", {"busy", "busy", "done"});
  EXPECT_THAT(compare({quick, quick}, {slow}).mismatches, IsEmpty());
  EXPECT_THAT(compare({slow, slow}, {quick}).mismatches, IsEmpty());
}

TEST(Noise, AWidgetWithARandomNameIsStillCompared) {
  auto tab = [](const std::string &name, bool enabled) {
    return TraceSpec().with("W/" + name, "x", {1}).with("W/" + name + "/ok", "enabled", {enabled});
  };
  const std::vector baseline = {tab("tab_af", true), tab("tab_9c", true)};
  EXPECT_THAT(compare(baseline, {tab("tab_e1", true)}).mismatches, IsEmpty());
  EXPECT_THAT(realOf(compare(baseline, {tab("tab_e1", false)})),
              ElementsAre("W/tab_af/ok.enabled"));
}

TEST(Noise, ARandomNumberOfRowsIsNoise) {
  auto rows = [](int count) {
    TraceSpec spec = TraceSpec().with("W/title", "text", {"List"});
    for (int row = 0; row < count; ++row)
      spec = spec.with("W/QLabel#" + std::to_string(row), "text", {"row"});
    return spec;
  };
  EXPECT_EQ(stateOf({rows(3), rows(4)}, rows(1)), State::Same);
  EXPECT_EQ(stateOf({rows(3), rows(4)}, rows(7)), State::Same);
  EXPECT_EQ(stateOf({rows(3), rows(4)}, rows(3).without("W/title")), State::Differs);
}

TEST(Noise, AProcessThatOnlySomeRepeatsStartMayBeMissing) {
  const TraceSpec first = showing({"a"}).named("test", "app#0");
  const TraceSpec second = TraceSpec().with("Helper", "title", {"b"}).named("test", "app#1");
  EXPECT_EQ(stateOf({first, first, second}, first), State::Same);
  EXPECT_THAT(realOf(compare({first, first, second, second}, {first})),
              ElementsAre("Helper.exists"));
  EXPECT_THAT(realOf(compare({first, first}, {first, second})), ElementsAre("Helper.exists"));
}

} // namespace
} // namespace guimut

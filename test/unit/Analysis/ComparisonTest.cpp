#include "TraceSpec.h"

#include <gmock/gmock.h>

namespace guimut {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

TEST(Comparison, WhatStoppedATestRanksBeforeWhatItLeftUndone) {
  const TraceSpec original = TraceSpec({"show Main", "click Main/ok", "final"})
                                 .with("Main", "title", {"Main"})
                                 .with("Main/ok", "width", {80})
                                 .with("Main/done", "visible", {true});
  const TraceSpec stopped = TraceSpec({"show Main", "final"})
                                .with("Main", "title", {"Main"})
                                .with("Main/ok", "width", {0})
                                .with("Main/done", "visible", {true, false});
  EXPECT_EQ(realOf(compare({original, original}, {stopped})).front(), "Main/ok.width");
}

TEST(Pairing, KnowsOtherHarnessesWaysOfNumbering) {
  for (const std::string spelling : {"QLabel#?", "QLabel[?]", "QLabel_?", "QLabel?", "?"}) {
    auto path = [&](int index) {
      return "W/" + std::string(spelling).replace(spelling.find('?'), 1, std::to_string(index));
    };
    auto labels = [&](const std::vector<const char *> &texts) {
      TraceSpec spec;
      for (const auto [index, text] : llvm::enumerate(texts))
        spec = spec.with(path(index), "class", {"QLabel"}).with(path(index), "text", {text});
      return spec;
    };
    EXPECT_THAT(realOf(compare({labels({"a", "b", "c"})}, {labels({"b", "c"})})),
                ElementsAre(path(0) + ".exists"));
  }
}

TEST(Pairing, TrustsNamesThatEndInANumber) {
  const TraceSpec original =
      TraceSpec().with("W/label_1", "text", {"a"}).with("W/label_2", "text", {"b"});
  EXPECT_THAT(realOf(compare({original}, {TraceSpec().with("W/label_1", "text", {"b"})})),
              ElementsAre("W/label_2.exists", "W/label_1.text"));
}

TEST(Pairing, TellsEmptyFieldsApartByWhatTheyComeToShow) {
  const TraceSpec original = TraceSpec(2)
                                 .with("W/QLineEdit#0", "text", {"", "Ada"})
                                 .with("W/QLineEdit#1", "text", {"", "secret"});
  EXPECT_THAT(
      realOf(compare({original}, {TraceSpec(2).with("W/QLineEdit#0", "text", {"", "secret"})})),
      ElementsAre("W/QLineEdit#0.exists"));
}

TEST(Pairing, TellsContainersApartByWhatTheyHold) {
  const TraceSpec original = TraceSpec()
                                 .with("W/QFrame#0", "x", {0})
                                 .with("W/QFrame#0/ok", "text", {"OK"})
                                 .with("W/QFrame#1", "x", {9})
                                 .with("W/QFrame#1/help", "text", {"Help"});
  const Comparison result =
      compare({original},
              {TraceSpec().with("W/QFrame#0", "x", {0}).with("W/QFrame#0/help", "text", {"Help"})});
  ASSERT_THAT(realOf(result), ElementsAre("W/QFrame#0.exists"));
  EXPECT_THAT(namesOf(result.mismatches[0].consequences),
              ElementsAre("W/QFrame#0/ok.exists", "W/QFrame#1.x"));
}

TEST(Pairing, FollowsSiblingsThatAreRenumberedMidway) {
  const TraceSpec original =
      TraceSpec(2).with("W/QLabel#0", "text", {"a"}).with("W/QLabel#1", "text", {"b"});
  const Comparison result = compare(
      {original},
      {original.with("W/QLabel#0", "text", {"a", "b"}).with("W/QLabel#1", "text", {"b", nullptr})});
  ASSERT_THAT(realOf(result), ElementsAre("W/QLabel#0.exists"));
  EXPECT_EQ(result.mismatches[0].step, 1U);
}

TEST(Pairing, TakesWindowsInAnyOrder) {
  auto dialogs = [](const char *first, const char *second) {
    return TraceSpec().with("QDialog#0", "title", {first}).with("QDialog#1", "title", {second});
  };
  EXPECT_EQ(compare({dialogs("Find", "About")}, {dialogs("About", "Find")}).state, State::Same);
}

TEST(Pairing, TakesProgramsOfDifferentNamesForEachOther) {
  const TraceSpec window = TraceSpec().with("W", "title", {"a"});
  EXPECT_EQ(compare({window.named("t", "old#0")}, {window.named("t", "new#0")}).state, State::Same);
}

TEST(Pairing, ACandidateThatStopsEarlyDiffers) {
  const Comparison result =
      compare({TraceSpec(4).with("W", "title", {"a"})}, {TraceSpec(2).with("W", "title", {"a"})});
  ASSERT_THAT(realOf(result), ElementsAre(".step"));
  EXPECT_EQ(result.mismatches[0].event, "event 2");
}

TEST(Pairing, NothingInCommonIsUnknown) {
  const TraceSpec one = TraceSpec().with("A/ok", "text", {"OK"});
  EXPECT_EQ(compare({one}, {one.named("other")}).state, State::Unknown);
  EXPECT_EQ(compare({one}, {TraceSpec().with("B/ok", "text", {"OK"})}).state, State::Unknown);
  EXPECT_EQ(compare({TraceSpec()}, {TraceSpec()}).state, State::Unknown);
  EXPECT_EQ(compare({one}, {}).state, State::Unknown);
}

TEST(Folding, AWrongDigitGoesBeforeItsSteadierRendering) {
  const TraceSpec original = TraceSpec(3)
                                 .with("W/display", "text", {"1", "12", "42"})
                                 .with("W/display", "width", {50})
                                 .with("W/display", "pixels", {0})
                                 .with("W/unit", "x", {60});
  const Comparison result =
      compare({original, original}, {original.with("W/display", "text", {"1", "12", "420"})
                                         .with("W/display", "width", {50, 50, 60})
                                         .with("W/display", "pixels", {0, 0, 1})
                                         .with("W/unit", "x", {60, 60, 70})});
  ASSERT_THAT(realOf(result), ElementsAre("W/display.text"));
  EXPECT_THAT(namesOf(result.mismatches[0].consequences),
              ElementsAre("W/display.width", "W/unit.x", "W/display.pixels"));
}

TEST(Folding, LeavesWhatCameFirstOrLiesInAnotherWindow) {
  const TraceSpec original = TraceSpec(2)
                                 .with("W/gone", "x", {1})
                                 .with("W/early", "x", {2})
                                 .with("W/late", "x", {3})
                                 .with("D/ok", "x", {4});
  const Comparison result = compare({original}, {original.with("W/gone", "x", {1, nullptr})
                                                     .with("W/early", "x", {20})
                                                     .with("W/late", "x", {3, 30})
                                                     .with("D/ok", "x", {4, 40})});
  ASSERT_THAT(realOf(result), ElementsAre("W/gone.exists", "W/early.x", "D/ok.x"));
  EXPECT_THAT(namesOf(result.mismatches[0].consequences), ElementsAre("W/late.x"));
}

TEST(Folding, AMarkedWidgetIsTheCauseOfItsParentsGrowth) {
  const TraceSpec original = TraceSpec().with("W", "width", {100}).with("W/ok", "width", {80});
  const TraceSpec grown = TraceSpec().with("W", "width", {200}).with("W/ok", "width", {180});
  EXPECT_THAT(realOf(compare({original}, {grown})), ElementsAre("W.width"));
  const Comparison marked = compare({original}, {grown.marking("W/ok")});
  EXPECT_THAT(realOf(marked), ElementsAre("W/ok.width"));
  EXPECT_THAT(marked.affectedWidgets, ElementsAre("W/ok"));
}

TEST(Folding, ThePapersModelFoldsNothing) {
  const TraceSpec original = TraceSpec().with("W/gone", "y", {0}).with("W/next", "y", {20});
  EXPECT_THAT(realOf(compare({original}, {TraceSpec().with("W/next", "y", {0})},
                             {.model = AnalysisOptions::Model::Paper})),
              UnorderedElementsAre("W/gone.exists", "W/next.y"));
}

TEST(Options, NarrowWhatIsCompared) {
  const TraceSpec original = TraceSpec({"click W/a", "check", "close W", "final"})
                                 .with("W/a", "text", {"a", "a", "a", nullptr})
                                 .with("W/b", "text", {"b", "b", "b", nullptr})
                                 .with("D/c", "text", {"c", "c", "c", nullptr});
  const TraceSpec changed = original.with("W/a", "text", {"a", "x", "a", nullptr})
                                .with("W/b", "text", {"x", "b", "b", nullptr})
                                .with("D/c", "text", {"x", "x", "x", nullptr});
  using Scope = AnalysisOptions::Scope;
  EXPECT_THAT(realOf(compare({original}, {changed}, {.scope = Scope::Widget})),
              ElementsAre("W/a.text"));
  EXPECT_THAT(realOf(compare({original}, {changed}, {.scope = Scope::Window})),
              ElementsAre("W/b.text", "W/a.text"));
  EXPECT_THAT(realOf(compare({original}, {changed}, {.steps = AnalysisOptions::Steps::Last})),
              ElementsAre("D/c.text"));
}

TEST(Redundancy, MutantsWithTheSameRealMismatchesShareAKey) {
  auto run = [](const char *id, bool enabled, const char *text) {
    return TraceSpec()
        .with("W/id", "text", {id})
        .with("W/ok", "enabled", {enabled})
        .with("W/ok", "text", {text});
  };
  auto key = [&](const TraceSpec &mutant) {
    return redundancyKey(
        compare({run("a", true, "OK"), run("b", true, "OK")}, {mutant}).mismatches);
  };
  EXPECT_EQ(key(run("c", false, "OK")), key(run("d", false, "OK")));
  EXPECT_NE(key(run("c", false, "OK")), key(run("c", false, "Go")));
  EXPECT_EQ(key(run("c", true, "OK")), "");
}

} // namespace
} // namespace guimut

#include "Explore/Expectations.h"
#include "Explore/Phrases.h"
#include "Explore/Reduction.h"
#include "Explore/Steadying.h"
#include "Explore/UserValues.h"

#include "llvm/ADT/StringExtras.h"

#include <gtest/gtest.h>

#include <random>

namespace guimut {
namespace {

TEST(DenyList, MatchesWholeWords) {
  EXPECT_TRUE(hasPhrase("Main/actionPrintPreview", "print"));
  EXPECT_TRUE(hasPhrase("S&hut Down...", "shut down"));
  EXPECT_TRUE(hasPhrase("Main/delete_account", "Delete Account"));
  EXPECT_TRUE(hasPhrase("M+", "+"));
  EXPECT_FALSE(hasPhrase("Fingerprint", "print"));
  EXPECT_FALSE(hasPhrase("anything", ""));
}

GuiEvent click(const std::string &name) { return {"click", "Main/" + name}; }

GuiEvent expectText(const std::string &text, const std::string &name = "status") {
  return {.verb = "expect", .path = "Main/" + name, .expected = {{"text", text}}};
}

/// As in "a status.text=1 b".
std::string spelt(llvm::ArrayRef<GuiEvent> steps) {
  std::vector<std::string> words;
  for (const GuiEvent &step : steps) {
    words.push_back(step.path.substr(step.path.rfind('/') + 1));
    for (const auto &[name, value] : step.expected)
      words.back().append(".").append(name).append("=").append(value);
  }
  return llvm::join(words, " ");
}

std::string spelt(const std::vector<NamedTest> &tests) {
  return llvm::join(
      llvm::map_range(tests, [](const NamedTest &one) { return spelt(one.test.steps); }), " | ");
}

/// Each widget is a path, its facts and its properties.
LiveState changed(LiveState state,
                  const std::vector<std::tuple<const char *, unsigned, const char *>> &widgets) {
  llvm::json::Array changes;
  for (const auto &[path, facts, properties] : widgets)
    changes.push_back(llvm::json::Object{{"path", path},
                                         {"class", "W"},
                                         {"facts", facts},
                                         {"properties", cantFail(llvm::json::parse(properties))}});
  state.apply(
      llvm::json::Object{{"widgets", std::move(changes)}, {"removed", llvm::json::Array()}});
  return state;
}

const LiveState &mainWindow() {
  static const LiveState state =
      changed({}, {{"Main", remote::Shown, R"({"title": "T", "width": 9})"},
                   {"Main/group", remote::Shown, R"({"enabled": true})"},
                   {"Main/group/ok", remote::Shown, R"({"enabled": true, "text": "OK"})"},
                   {"Main/bar", remote::Shown | remote::Helper, R"({"value": 0})"},
                   {"Main/status", remote::Shown, R"({"text": "Ready"})"},
                   {"Main/banner", 0, R"({"text": "Saved"})"}});
  return state;
}

TEST(Expectations, TellWhatAPersonWouldSeeOnce) {
  EXPECT_EQ(spelt(changesBetween({}, mainWindow())), "Main.title=T ok.text=OK status.text=Ready");
  const LiveState disabled =
      changed(mainWindow(), {{"Main", remote::Shown, R"({"width": 10})"},
                             {"Main/group", remote::Shown, R"({"enabled": false})"},
                             {"Main/group/ok", remote::Shown, R"({"enabled": false})"},
                             {"Main/bar", remote::Shown | remote::Helper, R"({"value": 1})"},
                             {"Main/banner", 0, R"({"text": "Unseen"})"}});
  EXPECT_EQ(spelt(changesBetween(mainWindow(), disabled)), "group.enabled=false");
  const LiveState hidden =
      changed(mainWindow(), {{"Main/group", 0, "{}"}, {"Main/group/ok", 0, "{}"}});
  EXPECT_EQ(spelt(changesBetween(mainWindow(), hidden)), "group.visible=false");
}

TEST(Expectations, HaveAMessageOnlyIfItIsSureToBeSeenAndNeverItsLeaving) {
  const LiveState first =
      changed(mainWindow(), {{"Main/banner", remote::Shown, "{}"},
                             {"Main/status", remote::Shown, R"({"text": "Busy"})"}});
  const LiveState last = changed(
      first, {{"Main/banner", 0, "{}"}, {"Main/status", remote::Shown, R"({"text": "Done"})"}});
  EXPECT_EQ(spelt(expectationsOf({mainWindow(), first, last, /*firstIsSteady=*/true})),
            "status.text=Busy banner.text=Saved status.text=Done");
  EXPECT_EQ(spelt(expectationsOf({mainWindow(), first, last, /*firstIsSteady=*/false})),
            "status.text=Done");
}

TEST(Expectations, HaveTheLeavingOfWhatFadesOutAtOnce) {
  const LiveState shown = changed(mainWindow(), {{"Main/banner", remote::Shown, "{}"}});
  EventObservation seen{shown, shown, changed(shown, {{"Main/banner", 0, "{}"}})};
  EXPECT_EQ(spelt(expectationsOf(seen)), "");
  seen.finished = seen.last;
  EXPECT_EQ(spelt(expectationsOf(seen)), "banner.visible=false");
}

TEST(Expectations, WantBackAControlThatWasLockedForAWhile) {
  const LiveState locked =
      changed(mainWindow(), {{"Main/group/ok", remote::Shown, R"({"enabled": false})"}});
  EXPECT_EQ(spelt(expectationsOf(
                {mainWindow(), locked, mainWindow(), true, /*possibleEventsChanged=*/true})),
            "ok.enabled=false ok.enabled=true");
}

TEST(Expectations, NeedTheWidgetShownUnlessTheySayOtherwise) {
  const auto problem = [](const std::string &name, std::vector<ExpectedValue> expected) {
    const auto unmet =
        unmetValues({.verb = "expect", .path = "Main/" + name, .expected = std::move(expected)},
                    mainWindow(), mainWindow());
    return unmet.empty() ? "" : unmet.front().describe();
  };
  EXPECT_EQ(problem("banner", {{"text", "Saved"}}), "the widget is hidden, expected shown");
  EXPECT_EQ(problem("banner", {{"text", "Saved"}, {"visible", "false"}}), "");
  EXPECT_EQ(problem("absent", {{"visible", "false"}}), "");
  EXPECT_EQ(problem("absent", {{"visible", "false"}, {"text", ""}}), "the widget is missing");
  EXPECT_EQ(problem("bar", {{"value", "0.0"}}), "");
  EXPECT_EQ(problem("bar", {{"value", "1"}}), "value is 0, expected 1");
  EXPECT_EQ(problem("status", {{"checked", "false"}}), R"(checked is "", expected false)");
}

TEST(Selection, DropsWhatAddsNoEventEdgeOrExpectation) {
  const std::vector<NamedTest> all = {{{{click("a"), expectText("1"), click("b"), click("a")}}},
                                      {{{click("a"), expectText("1"), click("b")}}},
                                      {{{click("a"), expectText("2"), click("b")}}}};
  std::vector<NamedTest> tests = all;
  dropWhatAddsNothing(tests, 2);
  EXPECT_EQ(spelt(tests), "a status.text=1 b a | a status.text=2");
  dropWhatAddsNothing(tests = all, 1);
  EXPECT_EQ(spelt(tests), "a status.text=1 b | a status.text=2");
}

TEST(Selection, SpellsOutEachMessageBoxOnce) {
  const auto box = [](const char *opener, const char *title) {
    const std::string role = expectationRole::appears;
    return NamedTest{
        {{click(opener),
          {.verb = "expect", .path = "Box#0", .role = role, .expected = {{"title", title}}},
          {.verb = "expect", .path = "Box#0/cancel", .role = role}}}};
  };
  std::vector<NamedTest> tests = {box("a", "Save"), box("b", "Quit"), box("c", "Quit")};
  thinExpectations(tests);
  EXPECT_EQ(spelt(tests),
            "a Box#0.title=Save cancel | b Box#0.title=Quit cancel | c Box#0.title=Quit");
}

TEST(Selection, RepeatsLittleAndNamesATestForWhatIsNewInIt) {
  const std::vector<GuiEvent> opening = {click("open"), expectText("1", "one"),
                                         expectText("2", "two")};
  std::vector<NamedTest> tests = {{{opening}}, {{opening}}, {{opening}, /*isWalk=*/true}};
  tests[1].test.steps.insert(tests[1].test.steps.end(), {click("saveAll"), click("../Quit")});
  thinExpectations(tests);
  EXPECT_EQ(spelt(tests),
            "open one.text=1 two.text=2 | open one.text=1 saveAll Quit | open one.text=1");
  nameTests(tests);
  EXPECT_EQ(tests[0].name, "click-open");
  EXPECT_EQ(tests[1].name, "click-save-all-to-quit");
  EXPECT_EQ(tests[2].name, "walk-click-open");
}

TEST(Steadying, DropsEverywhereWhatFailedOnceAndEndsATestAtItsCrash) {
  std::vector<NamedTest> tests = {
      {{{click("toss"), expectText("heads"), click("a"), expectText("1")}}},
      {{{click("toss"), expectText("tails"), click("b"), click("c"), click("d")}}}};
  std::vector<Condition> conditions;
  const auto round = [&](llvm::ArrayRef<const GuiTest *> replayed, Condition condition, bool) {
    conditions.push_back(condition);
    std::vector<std::optional<ReplayResult>> results(replayed.size(), ReplayResult());
    if (conditions.size() == 3)
      results = {ReplayResult{{{.step = 1, .problem = "", .unmet = {{"text", "heads", "tails"}}}}},
                 ReplayResult{{{.step = 3, .problem = "", .kind = Response::Crashed}}}};
    return results;
  };
  SteadyingCounts counts;
  cantFail(keepWhatRepeats(tests, round, counts));
  EXPECT_EQ(spelt(tests), "toss a status.text=1 | toss b");
  EXPECT_EQ(counts.cutSteps, 2U);
  EXPECT_EQ(counts.droppedValues, 2U);
  // The test that was cut had three more, and the one that still expects the status twelve.
  EXPECT_EQ(conditions.size(), 18U);
  EXPECT_TRUE(llvm::is_contained(conditions, Condition::Loaded));
}

TEST(Steadying, DropsTheOtherValuesOfAWidgetWithARandomOne) {
  const GuiEvent meter{
      .verb = "expect", .path = "Main/meter", .expected = {{"value", "41"}, {"toolTip", "weak"}}};
  std::vector<NamedTest> tests = {{{{click("generate"), meter, expectText("done")}}}};
  size_t rounds = 0;
  const auto round = [&](llvm::ArrayRef<const GuiTest *>, Condition, bool) {
    std::vector<std::optional<ReplayResult>> results = {ReplayResult()};
    if (++rounds == 1)
      results[0]->failures = {{.step = 1, .problem = "", .unmet = {{"value", "41", "43"}}}};
    return results;
  };
  SteadyingCounts counts;
  cantFail(keepWhatRepeats(tests, round, counts));
  EXPECT_EQ(spelt(tests), "generate status.text=done");
}

TEST(Steadying, DropsAllValuesOfAWidgetThatIsMostlyRandom) {
  for (const auto &[steady, left] : {std::pair(3, 0), std::pair(4, 4)}) {
    std::vector<NamedTest> tests(1);
    for (int event = 0; event < 3 + steady; ++event)
      llvm::append_range(tests[0].test.steps,
                         std::array{click(std::to_string(event)), expectText("7")});
    size_t rounds = 0;
    const auto round = [&](llvm::ArrayRef<const GuiTest *>, Condition, bool) {
      std::vector<std::optional<ReplayResult>> results = {ReplayResult()};
      ++rounds;
      for (size_t step = 1; rounds == 1 && step < 6; step += 2)
        results[0]->failures.push_back(
            {.step = step, .problem = "", .unmet = {{"text", "7", "8"}}});
      return results;
    };
    SteadyingCounts counts;
    cantFail(keepWhatRepeats(tests, round, counts));
    EXPECT_EQ(llvm::count_if(tests[0].test.steps, std::mem_fn(&GuiEvent::isExpectation)), left);
  }
}

/// The first replay finds the token random. The value at that step of the second test then differs
/// only in the tenth round. Gives what is left, and how often each test ran.
std::string steadiedWithRareValue(std::vector<NamedTest> tests, size_t step) {
  std::vector<size_t> replays(tests.size());
  size_t rounds = 0;
  const auto round = [&](llvm::ArrayRef<const GuiTest *> replayed, Condition, bool) {
    std::vector<std::optional<ReplayResult>> results;
    ++rounds;
    for (const GuiTest *test : replayed) {
      const size_t index =
          llvm::find_if(tests, [&](const NamedTest &one) { return &one.test == test; }) -
          tests.begin();
      ++replays[index];
      ReplayResult &result = results.emplace_back().emplace();
      if ((index == 0 && rounds == 1) || (index == 1 && rounds == 10))
        result.failures = {{.step = index ? step : 1, .problem = "", .unmet = {{"text", "", ""}}}};
    }
    return results;
  };
  SteadyingCounts counts;
  cantFail(keepWhatRepeats(tests, round, counts));
  return spelt(tests) + " after " + llvm::join(llvm::map_range(replays, llvm::itostr), ",");
}

TEST(Steadying, ReplaysAValueBesideARandomOneUntilItDiffers) {
  const GuiEvent token = expectText("8f", "token"), grade = expectText("good", "grade");
  EXPECT_EQ(steadiedWithRareValue({{{{click("new"), token}}},
                                   {{{click("new"), grade, expectText("done")}}},
                                   {{{click("new"), grade}}},
                                   {{{click("other"), expectText("ok")}}}},
                                  1),
            "new | new status.text=done | new | other status.text=ok after 3,15,3,3");
}

TEST(Steadying, ReplaysAValueOfAWidgetThatWasUnsteadyAfterAnotherEvent) {
  EXPECT_EQ(steadiedWithRareValue(
                {{{{click("slow"), expectText("713 ms")}}},
                 {{{click("clear"), expectText(""), click("quick"), expectText("1 ms")}}}},
                3),
            "slow | clear status.text= quick after 3,15");
}

TEST(Steadying, DropsADateOnlyWhereItIs) {
  std::vector<NamedTest> tests = {{{{click("info"), expectText("Monday")}}},
                                  {{{click("info"), expectText("No file")}}}};
  const auto round = [&](llvm::ArrayRef<const GuiTest *> replayed, Condition condition, bool) {
    std::vector<std::optional<ReplayResult>> results(replayed.size(), ReplayResult());
    if (condition == Condition::OtherTimeZone)
      results[0]->failures = {{.step = 1, .problem = "", .unmet = {{"text", "Monday", "Tuesday"}}}};
    return results;
  };
  SteadyingCounts counts;
  cantFail(keepWhatRepeats(tests, round, counts));
  EXPECT_EQ(spelt(tests), "info | info status.text=No file");
}

TEST(Reduction, LeavesOnlyTheStepsThatAnIncidentNeeds) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 200; ++trial) {
    std::vector<GuiEvent> steps, needed;
    for (int step = 0, count = 1 + static_cast<int>(random() % 25); step < count; ++step) {
      steps.push_back(click(std::to_string(step)));
      if (random() % 6 == 0 || step + 1 == count)
        needed.push_back(steps.back());
    }
    const auto happens = [&](const std::vector<GuiEvent> &tried) {
      return llvm::all_of(needed,
                          [&](const GuiEvent &step) { return llvm::is_contained(tried, step); });
    };
    ASSERT_EQ(spelt(fewestSteps(steps, happens)), spelt(needed));
  }
}

TEST(UserValues, TakeTheFieldsThatTheyNameAndKeepSecretsOut) {
  const UserValues values = cantFail(UserValues::read(std::vector<std::string>{
      "name=Ada", "name=Bo", "last name=King", "Main/code=1234", "token=t0k3n"}));
  const LiveState state = changed({}, {{"Main/code", remote::PasswordField, "{}"}});
  std::vector<std::string> typed;
  for (const GuiEvent &event : values.applyTo({{"type", "Main/nameEdit", "x"},
                                               {"type", "Main/nameEdit", "y"},
                                               {"type", "Main/QLineEdit#0", "x", "", "&Last name:"},
                                               {"type", "Main/code", "x"},
                                               {"type", "Main/apiToken", "x"},
                                               {"type", "Name/filename", "x"},
                                               {"click", "Main/name"}},
                                              state))
    typed.push_back(event.value);
  EXPECT_EQ(llvm::join(typed, ","), "Ada,Bo,King,$SECRET(Main/code),$SECRET(token),x,");
}

TEST(UserValues, TellThePartsOfAReusedWidgetApartByWhatHoldsThem) {
  const UserValues values = cantFail(UserValues::read(std::vector<std::string>{"password=a"}));
  std::vector<std::string> typed;
  for (const GuiEvent &event : values.applyTo({{"type", "Main/enterPassword/passwordEdit", "x"},
                                               {"type", "Main/repeatPassword/passwordEdit", "x"},
                                               {"type", "Main/keyFile/passwordEdit", "x"},
                                               {"type", "Main/proxy/password", "x"}},
                                              LiveState()))
    typed.push_back(event.value);
  EXPECT_EQ(llvm::join(typed, ","), "$SECRET(password),$SECRET(password),x,$SECRET(password)");
}

} // namespace
} // namespace guimut

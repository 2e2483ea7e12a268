#include "Explore/Planner.h"
#include "Explore/UserValues.h"

#include "llvm/ADT/Sequence.h"

#include <gtest/gtest.h>

#include <random>

namespace guimut {
namespace {

/// A GUI as a state machine: for each state, where each possible event leads. -1 is a quit.
using Machine = std::vector<std::map<EventId, int>>;

/// An event may be possible in several states, so the graph shows ways that are shut.
Machine randomMachine(std::mt19937 &random, unsigned events) {
  Machine machine(1 + random() % 6);
  for (auto &state : machine)
    for (unsigned count = 1 + random() % 4; count > 0; --count)
      state[random() % events] = random() % 8 ? static_cast<int>(random() % machine.size()) : -1;
  return machine;
}

EventPath possibleIn(const Machine &machine, int state) {
  EventPath possible;
  if (state >= 0)
    for (const auto &[event, target] : machine[state])
      possible.push_back(event);
  return possible;
}

std::vector<EventPath> planRuns(const Machine &machine, unsigned events, unsigned length) {
  FlowGraph graph;
  for (unsigned event = 0; event < events; ++event)
    graph.add({"click", std::to_string(event)});
  Planner planner(graph, length, /*stepsPerRun=*/20);
  std::vector<EventPath> runs;
  do {
    EventPath &run = runs.emplace_back();
    planner.begin(possibleIn(machine, 0));
    for (int state = 0; state >= 0;) {
      const std::optional<EventId> event = planner.choose();
      if (!event)
        break;
      state = machine[state].at(*event);
      run.push_back(*event);
      planner.advance(*event, possibleIn(machine, state));
    }
  } while (!planner.isDone() && runs.size() < 10000);
  EXPECT_TRUE(planner.isDone());
  return runs;
}

TEST(Planner, WalksEveryPathThatWasSeenToBePossible) {
  constexpr unsigned events = 8;
  std::mt19937 random(1);
  for (unsigned trial = 0; trial < 600; ++trial) {
    const Machine machine = randomMachine(random, events);
    const unsigned length = 1 + trial % 3;
    std::set<EventPath> offered, walked;
    for (const EventPath &run : planRuns(machine, events, length)) {
      int state = 0;
      for (size_t done = 0; state >= 0; state = machine[state].at(run[done++])) {
        for (const EventId next : done + 1 < length ? EventPath() : possibleIn(machine, state)) {
          EventPath path = llvm::ArrayRef(run).take_front(done).take_back(length - 1);
          path.push_back(next);
          offered.insert(path);
          if (done < run.size() && next == run[done])
            walked.insert(path);
        }
        if (done == run.size())
          break;
      }
    }
    ASSERT_EQ(walked, offered) << "trial " << trial;
  }
}

/// A GUI whose possible events follow from those performed so far.
using Program = std::function<std::vector<GuiEvent>(const std::vector<GuiEvent> &performed)>;

FlowGraph walk(const Program &program, unsigned *length = nullptr) {
  FlowGraph graph;
  Planner planner(graph, std::nullopt, /*stepsPerRun=*/10);
  int runs = 0;
  do {
    std::vector<GuiEvent> performed;
    const auto possible = [&] {
      EventPath ids;
      for (const GuiEvent &event : program(performed))
        ids.push_back(graph.add(event));
      return ids;
    };
    planner.begin(possible());
    while (const std::optional<EventId> id = planner.choose()) {
      performed.push_back(graph.nodes[*id].event);
      planner.advance(*id, possible(), /*openedWindow=*/performed.back().path.ends_with("asks"));
    }
  } while (!planner.isDone() && ++runs < 1000);
  EXPECT_TRUE(planner.isDone());
  if (length)
    *length = planner.length();
  return graph;
}

GuiEvent typing(const std::string &field, const std::string &value, const char *role) {
  return {.verb = "type", .path = "Form/" + field, .value = value, .role = role};
}

std::string lastTyped(const std::vector<GuiEvent> &performed, const std::string &field) {
  std::string text;
  for (const GuiEvent &event : performed)
    if (event.path == "Form/" + field)
      text = event.value;
  return text;
}

/// Pressing OK ends the form, well or badly.
Program formWith(const std::vector<GuiEvent> &fields,
                 const std::function<bool(const std::vector<GuiEvent> &)> &isValid) {
  return [=](const std::vector<GuiEvent> &performed) -> std::vector<GuiEvent> {
    const GuiEvent ok{"click", "Form/ok"};
    if (llvm::is_contained(performed, ok))
      return {{"click", isValid(performed) ? "Behind/button" : "Error/button"}};
    std::vector<GuiEvent> events = {ok};
    llvm::append_range(events, fields);
    return events;
  };
}

TEST(Planner, FillsAllFieldsOfALongFormBeforeItSubmits) {
  std::vector<GuiEvent> fields;
  for (int field = 0; field < 30; ++field) {
    fields.push_back(typing(std::to_string(field), "valid", remote::role::fill));
    fields.push_back(typing(std::to_string(field), "too long", remote::role::boundary));
  }
  const FlowGraph graph = walk(formWith(fields, [](const auto &performed) {
    return llvm::all_of(llvm::seq(0, 30), [&](int field) {
      return lastTyped(performed, std::to_string(field)) == "valid";
    });
  }));
  EXPECT_TRUE(graph.find({"click", "Behind/button"}));
}

TEST(Planner, FirstSubmitsWithTheUsersValuesAlone) {
  const FlowGraph graph = walk(formWith(
      {typing("keyFile", "made up", remote::role::fill), typing("password", "right", givenRole)},
      [](const auto &performed) {
        return lastTyped(performed, "password") == "right" &&
               lastTyped(performed, "keyFile").empty();
      }));
  EXPECT_TRUE(graph.find({"click", "Behind/button"}));
  EXPECT_TRUE(graph.find({"click", "Error/button"}));
}

TEST(Planner, GivesEachAnswerToEachQuestion) {
  std::set<std::string> answered;
  walk([&](const std::vector<GuiEvent> &performed) -> std::vector<GuiEvent> {
    if (performed.size() % 2 == 1)
      return {{"answer", "Box", "yes"}, {"answer", "Box", "no"}};
    if (!performed.empty())
      answered.insert(performed.end()[-2].path + performed.back().value);
    std::vector<GuiEvent> events;
    for (const int button : llvm::seq(0, 300))
      events.push_back({"click", "Main/" + std::to_string(button) + "asks"});
    return events;
  });
  EXPECT_EQ(answered.size(), 600U);
}

TEST(Planner, TriesAnEventWithNoEffectOnceMoreInAnotherRun) {
  FlowGraph graph;
  const EventPath possible = {graph.add({"trigger", "Main/save"}),
                              graph.add({"key", "Main", "Ctrl+S"})};
  Planner planner(graph, 1, /*stepsPerRun=*/10);
  std::vector<EventPath> runs;
  do {
    runs.emplace_back();
    for (planner.begin(possible); const std::optional<EventId> id = planner.choose();) {
      runs.back().push_back(*id);
      planner.advance(*id, possible);
      if (*id == possible.back())
        planner.noteNoEffect();
    }
  } while (!planner.isDone() && runs.size() < 5);
  EXPECT_EQ(runs, (std::vector<EventPath>{possible, {possible.back()}}));
}

TEST(Planner, SelectsBeforeTheSecondTryAndLeavesWithUnsavedChanges) {
  FlowGraph graph;
  const EventId quit = graph.add({"trigger", "Main/quit"}),
                bold = graph.add({"click", "Main/bold"}),
                select = graph.add({"click", "Main/sheet"});
  const EventPath possible = {quit, bold, select};
  Planner planner(graph, 1, /*stepsPerRun=*/10);
  planner.notePreparing(graph.add({"click", "Main/sheetOfOtherTab"}));
  planner.notePreparing(select);
  std::vector<EventPath> runs;
  do {
    EventPath &run = runs.emplace_back();
    for (planner.begin(possible); const std::optional<EventId> id = planner.choose();) {
      const bool hasSelection = llvm::is_contained(run, select);
      run.push_back(*id);
      planner.advance(*id, *id == quit ? EventPath() : possible);
      if (*id == quit)
        break;
      if (*id == bold && hasSelection)
        planner.noteUnsavedChanges();
      else if (*id == bold)
        planner.noteNoEffect();
    }
  } while (!planner.isDone() && runs.size() < 5);
  EXPECT_EQ(runs, (std::vector<EventPath>{{bold, select, quit}, {select, bold, quit}}));
}

TEST(Planner, TriesEachItemButOnlyOneTextAgainBesideADrawing) {
  FlowGraph graph;
  const EventId red = graph.add({"select", "Main/colour", "0"}),
                blue = graph.add({"select", "Main/colour", "1"}),
                word = graph.add({"type", "Main/name", "a"}),
                number = graph.add({"type", "Main/name", "1"}),
                select = graph.add({"click", "Main/sheet"});
  const EventPath possible = {red, blue, word, number, select};
  Planner planner(graph, 1, /*stepsPerRun=*/10);
  planner.notePreparing(select);
  std::vector<EventPath> runs;
  do {
    EventPath &run = runs.emplace_back();
    for (planner.begin(possible); const std::optional<EventId> id = planner.choose();) {
      run.push_back(*id);
      planner.advance(*id, possible);
      if (*id != select)
        planner.noteOnlyOwnEffect();
    }
  } while (!planner.isDone() && runs.size() < 5);
  EXPECT_EQ(runs, (std::vector<EventPath>{{word, number, select, red, blue},
                                          {select, word, select, red, select, blue}}));
}

TEST(Planner, TriesAnIdleShortcutAgainWithADocumentAndWithTwoTabs) {
  FlowGraph graph;
  const EventId key = graph.add({"key", "Main", "Ctrl+F"}),
                open = graph.add({"click", "Main/open"}),
                edit = graph.add({"trigger", "Main/edit"}), add = graph.add({"click", "Main/add"}),
                tab = graph.add({"select", "Main/tabs", "1"});
  // The states are: empty, with a document, and with two.
  const std::vector<EventPath> possible = {{key, open}, {key, edit, add}, {key, edit, tab}};
  Planner planner(graph, 1, /*stepsPerRun=*/10);
  std::vector<size_t> statesOfKey;
  do {
    size_t state = 0;
    for (planner.begin(possible[0]); const std::optional<EventId> id = planner.choose();) {
      state += *id == open || *id == add;
      planner.advance(*id, possible[state]);
      if (*id == add)
        planner.noteSecondTab(tab);
      if (*id == key) {
        statesOfKey.push_back(state);
        planner.noteNoEffect();
      }
    }
  } while (!planner.isDone() && planner.now().run < 5);
  EXPECT_EQ(statesOfKey, (std::vector<size_t>{0, 1, 2}));
}

TEST(Planner, WalksPairsByDefaultOnlyInASmallGraph) {
  for (const auto &[buttons, expected] : {std::pair(31, 2U), std::pair(32, 1U)}) {
    std::vector<GuiEvent> events;
    for (const int button : llvm::seq(0, buttons))
      events.push_back({"click", "Main/" + std::to_string(button)});
    unsigned length = 0;
    walk([&](const auto &) { return events; }, &length);
    EXPECT_EQ(length, expected);
  }
}

TEST(FlowGraph, AnEventIsTheSameWhicheverHashEndsItsLongLabel) {
  const auto click = [](char letter, const std::string &hash) {
    return GuiEvent{"click", "W/Board#0", "",
                    std::string(traceFormat::longestText, letter) + traceFormat::cutMark + hash};
  };
  FlowGraph graph;
  const EventId id = graph.add(click('a', "1)"));
  EXPECT_EQ(graph.find(click('a', "2)")), id);
  EXPECT_FALSE(graph.find(click('b', "1)")));
}

} // namespace
} // namespace guimut

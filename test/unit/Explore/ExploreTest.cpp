#include "Explore/Explore.h"
#include "Explore/Planner.h"
#include "Explore/TestFile.h"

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

TEST(TestFile, KeepsAnyText) {
  const std::vector<std::string> pieces = {"a",  " ",    ": ", " #", "\n", "\t", "\"",  "'", "\\",
                                           "é",  "null", "~",  "- ", "{",  "&",  "*",   "%", "\r",
                                           "😀", "!",    "0",  "|",  ",",  "?",  "\x01"};
  std::mt19937 random(1);
  const auto randomText = [&] {
    std::string text;
    for (unsigned count = random() % 4; count > 0; --count)
      text += pieces[random() % pieces.size()];
    return text;
  };
  for (int trial = 0; trial < 2000; ++trial) {
    const GuiTest test{
        {{"type", randomText() + pieces[trial % pieces.size()], randomText(), randomText()},
         {"select", "a", "3"}},
        trial % 2 == 0};
    const std::string yaml = testToYaml(test, randomText());
    llvm::Expected<SavedTest> read = parseTest(yaml, "test.yaml");
    ASSERT_TRUE(bool(read)) << toString(read.takeError()) << "\n" << yaml;
    ASSERT_TRUE(read->test.steps == test.steps && read->test.quits == test.quits) << yaml;
  }
}

TEST(DenyList, MatchesWholeWords) {
  EXPECT_TRUE(hasPhrase("Main/actionPrintPreview", "print"));
  EXPECT_TRUE(hasPhrase("S&hut Down...", "shut down"));
  EXPECT_TRUE(hasPhrase("Main/delete_account", "Delete Account"));
  EXPECT_TRUE(hasPhrase("M+", "+"));
  EXPECT_FALSE(hasPhrase("Fingerprint", "print"));
  EXPECT_FALSE(hasPhrase("anything", ""));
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

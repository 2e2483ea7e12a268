// lib/Explore makes tests for a program that has none. It starts the program with the probe in it
// (Session.h), performs the events that the probe offers (Explorer.h, Planner.h), and learns from
// the answers which event can follow which (FlowGraph.h) and what each changes (Expectations.h).
// The runs are cut down to a suite (Selection.h), of which only what repeats is kept (Steadying.h).
// Each test is saved as a file (TestFile.h) that Replay.h performs again.
//
// The program runs in a sandbox with folders of its own, and events that match the deny list are
// never performed. A saved test checks what a person could read; sizes, places and pixels are left
// to lib/Analysis, which compares the traces of two replays.
#pragma once

#include "Explore/FlowGraph.h"
#include "Explore/Steadying.h"
#include "Explore/UserValues.h"
#include "Platform/Display.h"

namespace guimut {

struct Exploration;

struct ExploreOptions {
  static constexpr unsigned greatestLength = 4;

  /// Tests cover every path of so many events. See Planner for what none means.
  std::optional<unsigned> length;
  /// A test goes beyond this only to reach a path that lies deeper, or to fill a form.
  unsigned stepsPerTest = 20;
  unsigned walks = 3;
  unsigned seed = 1;
  /// In seconds, for exploring and for replaying the tests.
  double budget = 120;
  /// How many replays run at once.
  std::optional<unsigned> jobs;
  /// Events whose path or text has one of these words or phrases are never performed.
  std::vector<std::string> denied = {"print",   "shut down", "shutdown", "reboot",
                                     "log out", "logout",    "suspend",  "uninstall",
                                     "send",    "upload",    "buy",      "purchase"};
  UserValues values;
  /// They lie in the program's working folder, and are chosen in its file dialogs.
  std::vector<fs::path> sampleFiles;
  DisplayOptions display;
  /// Hears of the work so far, and of what goes on.
  std::function<void(const Exploration &, llvm::StringRef activity)> onProgress;
};

/// A crash or a hang, and the fewest steps that lead to it.
struct Incident {
  std::string kind;
  std::string problem;
  /// Empty if it happened while the program started.
  GuiTest test;
  bool happenedAgain = true;

  /// As in "crash: click Main/ok: the program was ended by signal 6".
  std::string describe() const;
};

/// "quit", "crash" or "hang"; or "" for a program that still runs.
const char *endingOf(Response::Kind kind);

struct Exploration {
  FlowGraph graph;
  /// Each widget as it first was, by its path.
  std::map<std::string, llvm::json::Value> widgets;
  /// The windows that were ever shown.
  std::set<std::string> windows;
  std::vector<NamedTest> tests;
  std::vector<Incident> incidents;
  std::set<GuiEvent> denied;
  std::vector<fs::path> sampleFiles;
  /// Those of the user's values that name no field.
  std::vector<std::string> unusedKeys;
  SteadyingCounts steadying;
  unsigned length = 1;
  bool ranOutOfTime = false;
  bool wasInterrupted = false;
};

/// Presses everything, on displays of its own. An interrupt gives what has been found so far.
llvm::Expected<Exploration> explore(Application application, const ExploreOptions &options);

/// As in "27 events (27 performed) and 729 edges in 1 window; 729 of 729 paths of length 2
/// covered".
std::string describeCoverage(const Exploration &exploration);

/// As in "The tests work 27 of 27 controls, and expect 300 values".
std::string describeSuite(const Exploration &exploration);

/// What replaying the tests took from them.
std::string describeSteadying(const SteadyingCounts &counts);

/// Replaces gui.json, graph.json, graph.dot, tests/ and incidents/ in the folder.
llvm::Error saveExploration(const Exploration &exploration, const fs::path &folder);

} // namespace guimut

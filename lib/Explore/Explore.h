// lib/Explore makes tests for a program that has none. It starts the program with the probe in it
// (Session.h), performs the events that the probe offers (Planner.h), and learns from the answers
// which event can follow which (FlowGraph.h). Each run is saved as a test (TestFile.h) that
// Replay.h performs again.
//
// The program runs in a sandbox with folders of its own, and events that match the deny list are
// never performed. A saved test has worked once, step by step. It checks only that its steps can be
// performed: what the program shows is left to lib/Analysis, which compares the traces of two
// replays.
#pragma once

#include "Explore/FlowGraph.h"
#include "Explore/Session.h"
#include "Platform/Display.h"

namespace guimut {

struct Exploration;

struct ExploreOptions {
  static constexpr unsigned greatestLength = 4;

  /// Tests cover every path of so many events.
  unsigned length = 2;
  /// A test goes beyond this only to reach a path that lies deeper.
  unsigned stepsPerTest = 100;
  unsigned walks = 3;
  unsigned seed = 1;
  /// In seconds.
  double budget = 120;
  /// Events whose path or text has one of these words or phrases are never performed.
  std::vector<std::string> denied = {"print",   "shut down", "shutdown", "reboot",
                                     "log out", "logout",    "suspend",  "uninstall",
                                     "send",    "upload",    "buy",      "purchase"};
  DisplayOptions display;
  /// Hears of the work so far after each test.
  std::function<void(const Exploration &)> onProgress;
};

/// A crash or a hang, and the steps that led to it.
struct Incident {
  std::string kind;
  std::string problem;
  /// Empty if it happened while the program started.
  GuiTest test;

  /// As in "crash: click Main/ok: the program was ended by signal 6".
  std::string describe() const;
};

struct Exploration {
  FlowGraph graph;
  /// Each widget as it first was, by its path.
  std::map<std::string, llvm::json::Value> widgets;
  /// The windows that were ever shown.
  std::set<std::string> windows;
  std::vector<GuiTest> tests, walks;
  std::vector<Incident> incidents;
  std::set<GuiEvent> denied;
  unsigned length = 0;
  bool ranOutOfTime = false;
  bool wasInterrupted = false;
};

/// Presses everything, on a display of its own. An interrupt gives what has been found so far.
llvm::Expected<Exploration> explore(Application application, const ExploreOptions &options);

/// As in "27 events (27 performed) and 729 edges in 1 window; 729 of 729 paths of length 2
/// covered".
std::string describeCoverage(const Exploration &exploration);

/// Replaces gui.json, graph.json, graph.dot, tests/ and incidents/ in the folder.
llvm::Error saveExploration(const Exploration &exploration, const fs::path &folder);

/// Whether the text has the phrase as whole words, in any case; a capital starts a word too.
bool hasPhrase(llvm::StringRef text, llvm::StringRef phrase);

} // namespace guimut

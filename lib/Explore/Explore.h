#pragma once

#include "Explore/FlowGraph.h"
#include "Explore/Session.h"

namespace guimut {

inline constexpr const char *explorationWarning =
    "Exploring presses everything. The program has a throwaway home and working folder and its own\n"
    "display, but it can still reach the network, devices, other programs and all your other files.";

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
};

/// A crash or a hang, and the steps that led to it.
struct Incident {
  std::string kind;
  std::string problem;
  GuiTest test;
};

struct Exploration {
  FlowGraph graph;
  /// Each widget as it first was, by its path.
  std::map<std::string, llvm::json::Value> widgets;
  std::vector<GuiTest> tests, walks;
  std::vector<Incident> incidents;
  std::set<GuiEvent> denied;
  /// How many paths of the wanted length the tests cover.
  size_t coveredPaths = 0;
  bool ranOutOfTime = false;
};

/// Presses everything, on a display of its own.
llvm::Expected<Exploration> explore(Application application, const ExploreOptions &options);

/// Replaces gui.json, graph.json, graph.dot, tests/ and incidents/ in the folder.
llvm::Error saveExploration(const Exploration &exploration, const fs::path &folder);

/// Whether the text has the phrase as whole words, in any case; a capital starts a word too.
bool hasPhrase(llvm::StringRef text, llvm::StringRef phrase);

} // namespace guimut

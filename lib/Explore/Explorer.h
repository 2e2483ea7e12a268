#pragma once

#include "Explore/EventWatcher.h"
#include "Explore/Explore.h"
#include "Explore/Planner.h"

#include <random>

namespace guimut {

/// Walks the GUI, run after run. It adds to an Exploration the graph, the widgets, the incidents
/// and each run as a test that expects all that changed.
class Explorer {
public:
  Explorer(const ExploreOptions &options, Exploration &result);

  /// Stops in time for the tests to be replayed within the budget, each so many times over.
  llvm::Error walk(const Application &application, double costOfReplays);

  /// Those that the program has had in its fields.
  std::set<std::string> passwords;
  EventWatcher watcher;

private:
  bool hasTime(double shareOfBudget) const;
  llvm::Expected<std::unique_ptr<Session>> startSession(const Application &application,
                                                        GuiTest &test);
  bool isInCopy(const GuiEvent &event, const LiveState &state) const;
  bool isAllowed(const GuiEvent &event, const LiveState &state);
  EventPath learnEvents(const Session &session);
  void learnWidgets(const EventObservation &seen);
  void followUpHiddenRows(EventId event, const LiveState &before, const LiveState &after);
  void noteSecondTabs(const LiveState &before, const LiveState &after);
  void noteApplyButtons(const LiveState &before, const LiveState &after, const EventPath &possible);
  void giveHints(EventId event, const GuiTest &test, const LiveState &before,
                 const Session &session);
  llvm::Expected<bool> extend(GuiTest &test, const GuiEvent &event, Session &session);
  void noteEffectOfLast(const GuiTest &test);
  llvm::Error coverPaths(const Application &application, double shareOfBudget);
  llvm::Error walkAtRandom(const Application &application, std::mt19937 &random);

  const ExploreOptions &options;
  Exploration &result;
  const std::chrono::steady_clock::time_point began = std::chrono::steady_clock::now();
  double costOfReplays = 0;
  Planner planner;
  std::map<GuiEvent, std::set<std::string>> labels;
  std::map<GuiEvent, unsigned> failureCounts;
  /// A list that has been seen only without rows: the event that showed it, and the moment at which
  /// it got some out of sight.
  struct EmptyList {
    std::optional<EventId> shownBy;
    std::optional<Planner::Origin> filledAt;
  };
  std::map<std::string, EmptyList> emptyLists;
  /// Those that have been seen disabled, and so wait for an edit.
  std::set<std::string> applyButtons;
};

} // namespace guimut

#pragma once

#include "Explore/FlowGraph.h"

#include <deque>

namespace guimut {

/// Chooses events, run after run, until every path up to a length has been walked. It plans while
/// the program runs, so each run is a test that is known to work, and one run covers many paths.
/// The single events come first, newest first, which makes a depth-first walk of the GUI.
class Planner {
public:
  Planner(FlowGraph &graph, unsigned length, unsigned stepsPerRun);

  /// Starts a run in which these events are possible.
  void begin(const EventPath &possible);
  /// The event to perform; nothing if the run should end.
  std::optional<EventId> choose();
  /// The chosen event was performed, and now these are possible: none if the program ended.
  void advance(EventId event, const EventPath &possible);
  /// The event is never chosen again.
  void exclude(EventId event);

  bool isDone() const { return shortestPending() == 0; }

private:
  /// A path that is not yet covered, and the shortest known run up to its last event.
  struct Goal {
    size_t run;
    size_t steps;
    bool triedByGraph = false;
    bool triedByRun = false;
  };
  using Goals = std::map<EventPath, Goal>;

  void notePossible(const EventPath &possible);
  unsigned shortestPending() const;
  /// The run's last `count` events, then `next`.
  EventPath tailWith(size_t count, EventId next) const;
  std::optional<EventId> chooseDirectly(unsigned length) const;
  void planByGraph(Goals &goals);
  void planByRun(Goals &goals);

  FlowGraph &graph;
  const unsigned longest, stepsPerRun;
  /// By length.
  std::vector<Goals> pending;
  std::vector<std::set<EventPath>> covered;
  std::set<EventId> excluded;
  /// For each event, how many events had been performed when it was discovered.
  std::vector<size_t> discoveries;
  size_t performedCount = 0;

  /// The last one is under way.
  std::vector<EventPath> runs;
  EventPath possibleNow;
  std::deque<EventId> plan;
  size_t stepLimit = 0;
};

} // namespace guimut

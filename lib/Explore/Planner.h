#pragma once

#include "Explore/FlowGraph.h"

#include <deque>

namespace guimut {

/// Chooses events, run after run, until every path up to a length has been walked. It plans while
/// the program runs, so each run is a test that is known to work, and one run covers many paths.
/// The single events come first, newest first, which makes a depth-first walk of the GUI. Among
/// them are the attempts: a button after its form was filled, and each answer to each question.
class Planner {
public:
  /// A moment of a run: after so many of its steps.
  struct Origin {
    size_t run, steps;
    auto operator<=>(const Origin &) const = default;
  };

  /// With no length it is 2 for a small graph, and otherwise 1: the pairs of a large one would be
  /// more than anybody reviews.
  Planner(FlowGraph &graph, std::optional<unsigned> length, unsigned stepsPerRun);

  /// Starts a run in which these events are possible.
  void begin(const EventPath &possible);
  /// The event to perform; nothing if the run should end.
  std::optional<EventId> choose();
  /// The chosen event was performed, and now these are possible: none if the program ended.
  void advance(EventId event, const EventPath &possible, bool openedWindow = false);
  /// Wants the event performed again, after the step that led to that moment.
  void addFollowUp(Origin moment, EventId event);
  /// The last event changed nothing, perhaps because another had done the same. If this was its
  /// first time, it gets another in a later run, right after a preparing event of its window.
  void noteNoEffect();
  /// The same for an edit that shows only in its own widget. It gets another only if there is a
  /// preparing event, and only once for each widget or item.
  void noteOnlyOwnEffect();
  /// A button that edits enable is shown now, with these edits beside it, one for each widget. The
  /// first edit hides whether the others would enable it too, so each gets a try while it is
  /// disabled.
  void noteApplyButton(const EventPath &edits, bool isEnabled);
  /// After this event others may have an effect that they lacked.
  void notePreparing(EventId event) { preparing.insert(event); }
  /// The program shows unsaved changes now, so what leaves the document is worth another try.
  void noteUnsavedChanges();
  /// A window has got a second tab, which this event selects. Its idle shortcuts may switch tabs.
  void noteSecondTab(EventId selection);
  /// The event is never chosen again.
  void exclude(EventId event);

  bool isDone() const {
    return shortestPending() == 0 && secondTimes.empty() && firstEdits.empty();
  }
  unsigned length() const;
  Origin now() const { return {runs.size() - 1, runs.back().events.size()}; }

private:
  /// A path that is not yet covered, and the earliest moment at which its last event was possible.
  struct Goal {
    Origin origin;
    bool triedByGraph = false;
    bool triedByRun = false;
  };
  using Goals = std::map<EventPath, Goal>;
  /// An event that is wanted in a certain state, whether or not it has been performed in another.
  struct Attempt {
    EventId event;
    EventId witness;
    /// The witness must be possible too, be the last that opened a window, or have been performed;
    /// or it must be possible for a second try; or there must be unsaved changes, or an Apply
    /// button.
    enum { Beside, Answering, After, Again, Unsaved, FirstEdit } kind;
    auto operator<=>(const Attempt &) const = default;
  };
  /// What has been tried to get back to an origin, since a goal was last reached there.
  struct Return {
    EventPath chain;
    bool triedUnderWay = false, triedFromStart = false, needsWholeRun = false;
  };
  /// Where an event was first possible, and where it was first performed.
  struct FirstTime {
    Origin possible, performed;
  };
  struct Run {
    EventPath events;
    /// Before each event, and after the last.
    std::vector<std::set<EventId>> possible;
    std::vector<bool> openedWindow;
  };

  const GuiEvent &eventOf(EventId id) const { return graph.nodes[id].event; }
  void notePossible(const EventPath &possible);
  void noteReached(Origin origin);
  void addAttempt(Attempt attempt);
  bool isReady(const Attempt &attempt) const;
  unsigned shortestPending() const;
  /// The run's last `count` events, then `next`.
  EventPath tailWith(size_t count, EventId next) const;

  std::optional<EventId> preparingBeside(EventId event) const;
  std::optional<std::pair<Attempt, Origin>> whereMenusOfferMore(EventId event,
                                                                Origin firstTime) const;
  void beginSecondTimes();
  void planPreparing(const Attempt &attempt);
  std::optional<EventId> lastTypedInto(EventId field) const;
  void planNewForms();
  void planSingleEvent();
  std::optional<EventId> choosePath(unsigned length) const;
  void addStepsThatEnable(const Run &run, size_t step, std::set<size_t> &steps) const;
  std::set<Origin> originsOfSingleEvents();
  void planReturnUnderWay();
  void planReturnFromStart();
  void planLeavingDialog();
  void planByGraph(Goals &goals);
  void planByRun(Goals &goals);
  void planFromStart(llvm::ArrayRef<EventId> events);

  FlowGraph &graph;
  const unsigned longest, stepsPerRun;
  const bool lengthIsGiven;
  bool hasBegunPairs = false;
  /// By length.
  std::vector<Goals> pending;
  std::vector<std::set<EventPath>> covered;
  std::map<Attempt, Origin> pendingAttempts;
  /// They begin when no other single event is left.
  std::map<EventId, FirstTime> secondTimes;
  std::map<EventId, Origin> firstEdits;
  /// By the event that selects it.
  std::map<EventId, Origin> secondTabs;
  /// Where the last event was first possible, if it had not been performed before.
  std::optional<Origin> originOfLast;
  std::set<Attempt> knownAttempts;
  std::map<Origin, Return> returns;
  std::set<EventId> excluded, preparing;
  std::set<std::string> editedTwice, editedBesideApply;
  /// For each event, how many events had been performed when it was discovered.
  std::vector<size_t> discoveries;
  size_t performedCount = 0;

  /// The last one is under way.
  std::vector<Run> runs;
  EventPath possibleNow;
  std::optional<EventId> lastOpener;
  std::optional<Origin> lastUnsaved, lastWithApply;
  bool wasApplyEnabled = false;
  std::deque<EventId> plan;
  size_t stepLimit = 0;
  unsigned leavesInRow = 0;
};

} // namespace guimut

#pragma once

#include "Explore/Expectations.h"
#include "Explore/Session.h"

namespace guimut {

/// Watches what an event sets off: timers, animations and workers. Waiting is slow, so it learns
/// which of them make a difference, and which change the GUI for ever, as a clock does.
class EventWatcher {
public:
  /// The session has just answered the event, or has started if there is none. The program may
  /// end while it is watched.
  llvm::Expected<EventObservation> observe(Session &session, LiveState before,
                                           const GuiEvent *event);

  /// Whether the expectation's property has been seen to change with no cause.
  bool changesByItself(const GuiEvent &expectation) const {
    return everChanging.contains(subjectOf(expectation));
  }

private:
  struct Record {
    unsigned fruitlessWaits = 0;
    bool madeDifference = false;
    bool isEndless = false;
  };

  std::vector<GuiEvent> newsSince(const LiveState &earlier, const Session &session) const;
  llvm::Error awaitLastTick(Session &session);
  bool isWorthWaiting(const PendingWork &work, const GuiEvent *event);
  llvm::Error awaitWork(Session &session, const LiveState &before, const GuiEvent *event);

  std::map<PendingWork, Record> records;
  /// For each event that woke a worker, whether waiting for that made a difference.
  std::map<GuiEvent, bool> workerResults;
  std::set<std::pair<std::string, std::string>> everChanging;
};

} // namespace guimut

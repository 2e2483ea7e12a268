#include "Explore/EventWatcher.h"

#include "Explore/Replay.h"

namespace guimut {

static constexpr int momentOfWait = 40;

std::vector<GuiEvent> EventWatcher::newsSince(const LiveState &earlier,
                                              const Session &session) const {
  std::vector<GuiEvent> changes = changesBetween(earlier, session.state());
  llvm::erase_if(changes, [this](const GuiEvent &change) { return changesByItself(change); });
  return changes;
}

/// A repeating timer has changed something. If it does so again it drives a progress bar, which
/// ends, or a clock, which does not.
llvm::Error EventWatcher::awaitLastTick(Session &session) {
  LiveState earlier = session.state();
  if (llvm::Error error = session.finishStep())
    return error;
  if (newsSince(earlier, session).empty())
    return llvm::Error::success();
  const auto began = std::chrono::steady_clock::now();
  while (session.response().isRunning()) {
    earlier = session.state();
    if (llvm::Error error =
            session.wait(remote::shortTimer + momentOfWait, remote::shortTimer, remote::shortTimer))
      return error;
    const std::vector<GuiEvent> news = newsSince(earlier, session);
    if (secondsSince(began) * 1000 > longestAwaitedTimer)
      for (const GuiEvent &change : news)
        everChanging.insert(subjectOf(change));
    if (newsSince(earlier, session).empty())
      break;
  }
  return llvm::Error::success();
}

bool EventWatcher::isWorthWaiting(const PendingWork &work, const GuiEvent *event) {
  constexpr unsigned mostFruitlessWaits = 3;
  const Record &record = records[work];
  if (work.kind == remote::worker) {
    const auto known = workerResults.find(event ? *event : GuiEvent());
    return known != workerResults.end() ? known->second
                                        : record.fruitlessWaits < 2 * mostFruitlessWaits;
  }
  if (work.kind == remote::repeatingTimer || record.isEndless ||
      work.milliseconds <= remote::shortTimer || work.milliseconds > longestAwaitedTimer)
    return false;
  // An animation cannot be held, so it would end in the middle of some later step.
  return work.kind == remote::animation || record.madeDifference ||
         record.fruitlessWaits < mostFruitlessWaits;
}

llvm::Error EventWatcher::awaitWork(Session &session, const LiveState &before,
                                    const GuiEvent *event) {
  constexpr double longestWaitForWorker = 1.5, longestWait = 2 * longestAwaitedTimer / 1000.0 + 0.5;
  const auto began = std::chrono::steady_clock::now();
  const LiveState start = session.state();
  const std::vector<GuiEvent> possible = session.response().events;
  std::set<PendingWork> awaited;
  LiveState halfway = start;
  for (bool waits = true; waits && session.response().isRunning();) {
    waits = false;
    const double waited = secondsSince(began);
    for (const PendingWork &work : session.response().pending) {
      if (!isWorthWaiting(work, event))
        continue;
      awaited.insert(work);
      if (work.kind == remote::worker)
        waits |= waited < longestWaitForWorker;
      else if (waited < longestWait)
        waits = true;
      else
        records[work].isEndless = true;
    }
    if (waited < longestWait / 2)
      halfway = session.state();
    // A clock or a countdown stands still, or its ticks would pass for the event's doing.
    if (llvm::Error error =
            waits ? session.wait(momentOfWait, longestAwaitedTimer, remote::shortTimer)
                  : llvm::Error::success())
      return error;
  }
  if (llvm::any_of(awaited, [this](const PendingWork &work) { return records[work].isEndless; }))
    for (const GuiEvent &change : newsSince(halfway, session))
      everChanging.insert(subjectOf(change));
  const bool madeDifference =
      !awaited.empty() && (session.response().events != possible ||
                           llvm::any_of(newsSince(start, session), [&](const GuiEvent &change) {
                             return !isLeaving(change, before);
                           }));
  for (const PendingWork &work : awaited) {
    Record &record = records[work];
    record.madeDifference |= madeDifference;
    record.fruitlessWaits = madeDifference ? 0 : record.fruitlessWaits + 1;
    if (work.kind == remote::worker)
      workerResults[event ? *event : GuiEvent()] |= madeDifference;
  }
  return awaited.empty() ? llvm::Error::success() : session.finishStep();
}

llvm::Expected<EventObservation> EventWatcher::observe(Session &session, LiveState before,
                                                       const GuiEvent *event) {
  const Response &response = session.response();
  const auto isPending = [&](const char *kind) {
    return llvm::is_contained(llvm::map_range(response.pending, std::mem_fn(&PendingWork::kind)),
                              kind);
  };
  EventObservation seen{std::move(before), session.state(), {}};
  // Timers run freely until the first window is there.
  seen.firstIsSteady = event && !isPending(remote::animation) && !isPending(remote::worker);
  const std::vector<GuiEvent> possible = response.events;
  if (llvm::Error error = session.finishStep())
    return error;
  seen.finished = session.state();
  if (isPending(remote::repeatingTimer) && !newsSince(seen.first, session).empty())
    if (llvm::Error error = awaitLastTick(session))
      return error;
  if (llvm::Error error = awaitWork(session, seen.before, event))
    return error;
  seen.last = session.state();
  seen.possibleEventsChanged = response.events != possible;
  return seen;
}

} // namespace guimut

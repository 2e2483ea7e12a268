#include "Explore/Planner.h"

#include "Explore/Forms.h"
#include "Explore/UserValues.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

Planner::Planner(FlowGraph &graph, std::optional<unsigned> length, unsigned stepsPerRun)
    : graph(graph), longest(length.value_or(2)), stepsPerRun(stepsPerRun), lengthIsGiven(length),
      pending(longest + 1), covered(longest + 1) {}

unsigned Planner::length() const {
  if (lengthIsGiven || hasBegunPairs)
    return longest;
  // Within one window a pair costs one step, and order is all that there is to test.
  constexpr size_t mostEdges = 100, mostEdgesInOneWindow = 1000;
  const bool opensWindows =
      llvm::any_of(graph.nodes, [](const FlowGraph::Node &node) { return !node.opens.empty(); });
  return graph.edgeCount() <= (opensWindows ? mostEdges : mostEdgesInOneWindow) ? longest : 1;
}

EventPath Planner::tailWith(size_t count, EventId next) const {
  EventPath path = llvm::ArrayRef(runs.back().events).take_back(count);
  path.push_back(next);
  return path;
}

void Planner::notePossible(const EventPath &possible) {
  discoveries.resize(graph.nodes.size(), performedCount);
  possibleNow = possible;
  llvm::erase_if(possibleNow, [this](EventId event) { return excluded.contains(event); });
  runs.back().possible.emplace_back(possibleNow.begin(), possibleNow.end());
  const Origin origin = now();
  for (unsigned length = 1; length <= std::min<size_t>(longest, origin.steps + 1); ++length)
    for (const EventId event : possibleNow) {
      const EventPath path = tailWith(length - 1, event);
      if (covered[length].contains(path))
        continue;
      Goal &goal = pending[length].try_emplace(path, Goal{origin}).first->second;
      if (origin.steps < goal.origin.steps)
        goal.origin = origin;
    }
}

void Planner::begin(const EventPath &possible) {
  runs.emplace_back();
  if (shortestPending() != 1)
    beginSecondTimes();
  plan.clear();
  lastOpener.reset();
  leavesInRow = 0;
  stepLimit = stepsPerRun;
  graph.initial.insert(possible.begin(), possible.end());
  notePossible(possible);
}

void Planner::noteReached(Origin origin) {
  leavesInRow = 0;
  if (const auto known = returns.find(origin); known != returns.end())
    known->second.triedUnderWay = known->second.triedFromStart = false;
}

void Planner::addAttempt(Attempt attempt) {
  // A wizard has some pages, but a list that grows would have no end of them.
  constexpr int mostForms = 8;
  const auto isForm = [&](const Attempt &known) {
    return known.event == attempt.event && known.kind == Attempt::Beside;
  };
  if ((attempt.kind != Attempt::Beside || llvm::count_if(knownAttempts, isForm) < mostForms) &&
      knownAttempts.insert(attempt).second)
    pendingAttempts.emplace(attempt, now());
}

void Planner::addFollowUp(Origin moment, EventId event) {
  const Attempt attempt{event, runs[moment.run].events[moment.steps - 1], Attempt::After};
  if (!excluded.contains(event) && knownAttempts.insert(attempt).second)
    pendingAttempts.emplace(attempt, moment);
}

bool Planner::isReady(const Attempt &attempt) const {
  const Run &run = runs.back();
  if (!run.possible.back().contains(attempt.event))
    return false;
  return attempt.kind == Attempt::FirstEdit   ? lastWithApply == now()
         : attempt.kind == Attempt::Unsaved   ? lastUnsaved == now()
         : attempt.kind == Attempt::Answering ? lastOpener == attempt.witness
         : attempt.kind == Attempt::After     ? llvm::is_contained(run.events, attempt.witness)
                                              : run.possible.back().contains(attempt.witness);
}

void Planner::advance(EventId event, const EventPath &possible, bool openedWindow) {
  originOfLast.reset();
  if (const auto goal = pending[1].find({event}); goal != pending[1].end())
    noteReached(originOfLast.emplace(goal->second.origin));
  for (unsigned length = 1; length <= std::min<size_t>(longest, now().steps + 1); ++length) {
    const EventPath path = tailWith(length - 1, event);
    covered[length].insert(path);
    pending[length].erase(path);
  }
  runs.back().events.push_back(event);
  runs.back().openedWindow.push_back(openedWindow);
  ++performedCount;
  graph.nodes[event].performed = true;
  graph.nodes[event].next.insert(possible.begin(), possible.end());
  const size_t knownBefore = discoveries.size();
  notePossible(possible);

  // One question's buttons are the events of every other's too.
  constexpr size_t mostEventsOfQuestion = 8;
  if (openedWindow)
    lastOpener = event;
  if (openedWindow && possibleNow.size() <= mostEventsOfQuestion &&
      eventOf(event).verb != verb::key)
    for (const EventId answer : possibleNow)
      if (const std::string &name = eventOf(answer).verb;
          (name == verb::click || name == verb::answer || name == verb::chooseFile) &&
          !seemsToCancel(eventOf(answer)))
        addAttempt({answer, event, Attempt::Answering});
  // A button that has led to a new page may lead to another.
  if (const auto novel = llvm::find_if(possibleNow, [&](EventId id) { return id >= knownBefore; });
      novel != possibleNow.end() && !openedWindow && seemsToSubmit(eventOf(event)) &&
      llvm::is_contained(possibleNow, event) && fieldsNear(event, possibleNow, graph).empty())
    addAttempt({event, *novel, Attempt::Beside});
}

void Planner::exclude(EventId event) {
  excluded.insert(event);
  for (Goals &goals : pending)
    std::erase_if(goals, [=](const auto &goal) { return llvm::is_contained(goal.first, event); });
  std::erase_if(pendingAttempts, [=](const auto &attempt) {
    return attempt.first.event == event || attempt.first.witness == event;
  });
  secondTimes.erase(event);
  secondTabs.erase(event);
  firstEdits.erase(event);
}

unsigned Planner::shortestPending() const {
  if (!pendingAttempts.empty())
    return 1;
  for (unsigned pathLength = 1; pathLength <= longest; ++pathLength)
    if (!pending[pathLength].empty())
      return pathLength == 1 || pathLength <= length() ? pathLength : 0;
  return 0;
}

/// What was typed there since the field came into view.
std::optional<EventId> Planner::lastTypedInto(EventId field) const {
  const Run &run = runs.back();
  for (size_t step = run.events.size(); step-- > 0;) {
    const GuiEvent &event = eventOf(run.events[step]);
    if (event.verb == verb::type && event.path == eventOf(field).path)
      return run.events[step];
    if (run.events[step] == lastOpener && event.window() != eventOf(field).window())
      break;
  }
  return std::nullopt;
}

/// A form is submitted with all its fields filled. If that could spoil it, as a made-up name of a
/// key file would, it is first submitted with the user's values alone, or with what it came with.
void Planner::planNewForms() {
  for (const EventId button : possibleNow) {
    const EventPath fields =
        seemsToSubmit(eventOf(button)) ? fieldsNear(button, possibleNow, graph) : EventPath();
    const size_t knownBefore = knownAttempts.size();
    if (!fields.empty())
      addAttempt({button, fields.front(), Attempt::Beside});
    if (knownAttempts.size() == knownBefore ||
        llvm::any_of(fields, [this](EventId field) { return lastTypedInto(field).has_value(); }))
      continue;
    const bool hasGiven =
        llvm::any_of(fields, [this](EventId field) { return eventOf(field).role == givenRole; });
    llvm::copy_if(fields, std::back_inserter(plan), [&](EventId field) {
      return eventOf(field).role == (hasGiven ? givenRole : remote::role::fill);
    });
    if (plan.size() < fields.size())
      return plan.push_back(button);
    plan.clear();
  }
}

void Planner::planSingleEvent() {
  // Of those that were found together: fields, other controls, what may hide them, and what ends.
  const auto rankOf = [](const GuiEvent &event) {
    return fillsField(event)                      ? 6
           : event.role == remote::role::boundary ? 4
           : seemsToCancel(event)                 ? 0
           : seemsToSubmit(event)                 ? 2
           : seemsToClose(event)                  ? 1
           : event.verb == verb::select           ? 3
                                                  : 5;
  };
  std::map<EventId, size_t> wanted;
  for (const EventId event : possibleNow)
    if (pending[1].contains({event}))
      wanted[event] = discoveries[event];
  for (const auto &[attempt, origin] : pendingAttempts)
    if (isReady(attempt))
      wanted[attempt.event] = std::max(discoveries[attempt.event], discoveries[attempt.witness]);
  const auto priority = [&](const auto &entry) {
    const FlowGraph::Node &node = graph.nodes[entry.first];
    return std::tuple(node.ending.empty(), entry.second, rankOf(node.event));
  };
  const auto best = std::ranges::max_element(wanted, {}, priority);
  if (best == wanted.end())
    return;
  const EventId event = best->first;
  // A form is not left half filled.
  if (now().steps >= stepLimit &&
      (now().steps >= 2 * stepLimit || !fillsField(eventOf(runs.back().events.back())) ||
       !fillsField(eventOf(event))))
    return;
  const auto isReached = [&](const auto &entry) {
    if (entry.first.event != event || !isReady(entry.first))
      return false;
    noteReached(entry.second);
    planPreparing(entry.first);
    return true;
  };
  if (std::erase_if(pendingAttempts, isReached) > 0 && seemsToSubmit(eventOf(event)))
    llvm::copy_if(fieldsNear(event, possibleNow, graph), std::back_inserter(plan),
                  [this](EventId field) { return lastTypedInto(field) != field; });
  plan.push_back(event);
}

std::optional<EventId> Planner::choosePath(unsigned length) const {
  if (now().steps + 1 < length)
    return std::nullopt;
  const Goals &goals = pending[length];
  const auto priority = [&](EventId event) {
    const EventPath start = tailWith(length - 2, event);
    const auto onward = goals.lower_bound(start);
    const bool leadsOn =
        onward != goals.end() && std::equal(start.begin(), start.end(), onward->first.begin());
    return std::tuple(graph.nodes[event].ending.empty(), leadsOn, discoveries[event]);
  };
  std::optional<EventId> best;
  for (const EventId event : possibleNow)
    if (goals.contains(tailWith(length - 1, event)) && (!best || priority(event) > priority(*best)))
      best = event;
  return best;
}

std::optional<EventId> Planner::choose() {
  for (;;) {
    // One field may lock another, and Apply locks itself.
    while (plan.size() > 1 &&
           (fillsField(eventOf(plan.front())) || seemsToApply(eventOf(plan.front()))) &&
           !llvm::is_contained(possibleNow, plan.front()))
      plan.pop_front();
    if (!plan.empty() && llvm::is_contained(possibleNow, plan.front())) {
      const EventId event = plan.front();
      plan.pop_front();
      return event;
    }
    plan.clear();
    planNewForms();
    const unsigned length = shortestPending();
    if (plan.empty() && length == 1)
      planSingleEvent();
    if (!plan.empty())
      continue;
    if (length == 0 || now().steps >= stepLimit)
      return std::nullopt;
    if (length == 1 && now().steps == 0) {
      planReturnFromStart();
    } else if (length == 1) {
      planReturnUnderWay();
    } else {
      hasBegunPairs = true;
      if (const std::optional<EventId> event = choosePath(length))
        return event;
      planByGraph(pending[length]);
      if (plan.empty() && now().steps == 0)
        planByRun(pending[length]);
    }
    if (plan.empty() && now().steps > 0)
      return std::nullopt;
  }
}

} // namespace guimut

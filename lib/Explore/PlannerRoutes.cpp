// How the planner gets to a goal that is not possible now.
#include "Explore/Planner.h"

#include "Explore/Forms.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

/// Adds the step, the one that made its event possible, and so on back to the start.
void Planner::addStepsThatEnable(const Run &run, size_t step, std::set<size_t> &steps) const {
  if (!steps.insert(step).second)
    return;
  const EventId event = run.events[step];
  // The first time that it was possible, unless its window was opened again later.
  std::optional<size_t> since;
  for (size_t moment = 0; moment <= step; ++moment)
    if (run.possible[moment].contains(event) &&
        (!since || (!run.possible[moment - 1].contains(event) && run.openedWindow[moment - 1])))
      since = moment;
  if (since > 0)
    addStepsThatEnable(run, *since - 1, steps);
  const GuiEvent &performed = eventOf(event);
  if (!seemsToSubmit(performed) && performed.verb != verb::type && performed.verb != verb::enter)
    return;
  // What was typed into its form, and the earlier pages of a wizard.
  std::set<std::string> fields = {performed.verb == verb::type ? performed.path : ""};
  for (size_t earlier = step; earlier-- > since.value_or(0);) {
    const GuiEvent &other = eventOf(run.events[earlier]);
    if ((run.events[earlier] == event && performed.verb != verb::type) ||
        (other.verb == verb::type && other.window() == performed.window() &&
         run.possible[step].contains(run.events[earlier]) && fields.insert(other.path).second))
      addStepsThatEnable(run, earlier, steps);
  }
}

std::set<Planner::Origin> Planner::originsOfSingleEvents() {
  std::set<Origin> origins;
  for (const auto &[path, goal] : pending[1])
    origins.insert(goal.origin);
  for (const auto &[attempt, origin] : pendingAttempts)
    origins.insert(origin);
  for (const Origin &origin : origins)
    if (const auto [known, isNew] = returns.try_emplace(origin); isNew && origin.steps > 0) {
      std::set<size_t> steps;
      addStepsThatEnable(runs[origin.run], origin.steps - 1, steps);
      for (const size_t step : steps)
        known->second.chain.push_back(runs[origin.run].events[step]);
    }
  return origins;
}

/// Joins the chain that is nearest to its end.
void Planner::planReturnUnderWay() {
  Return *nearest = nullptr;
  llvm::ArrayRef<EventId> shortest;
  for (const Origin &origin : originsOfSingleEvents()) {
    Return &way = returns[origin];
    const llvm::ArrayRef<EventId> chain = way.chain;
    size_t joint = way.triedUnderWay || way.needsWholeRun ? 0 : chain.size();
    while (joint > 0 && !llvm::is_contained(possibleNow, chain[joint - 1]))
      --joint;
    while (joint > 1 && llvm::is_contained(possibleNow, chain[joint - 2]) &&
           (eventOf(chain[joint - 2]).verb == verb::type || chain[joint - 2] == chain[joint - 1]))
      --joint;
    if (joint > 0 && (!nearest || chain.size() - joint + 1 < shortest.size())) {
      nearest = &way;
      shortest = chain.drop_front(joint - 1);
    }
  }
  if (!nearest)
    return planLeavingDialog();
  if (now().steps + shortest.size() >= stepLimit)
    return;
  nearest->triedUnderWay = true;
  plan.assign(shortest.begin(), shortest.end());
}

/// That is quicker than a new start.
void Planner::planLeavingDialog() {
  constexpr unsigned mostInRow = 3;
  std::optional<EventId> best;
  const auto priority = [this](EventId id) {
    return std::pair(seemsToCancel(eventOf(id)), eventOf(id).verb != verb::close);
  };
  for (const EventId id : possibleNow)
    if (const FlowGraph::Node &node = graph.nodes[id];
        node.performed && node.ending.empty() &&
        (node.closes.contains(node.event.window().str()) || seemsToCancel(node.event)) &&
        (!best || priority(id) > priority(*best)))
      best = id;
  if (best && leavesInRow++ < mostInRow && now().steps + 2 < stepLimit)
    plan = {*best};
}

void Planner::planFromStart(llvm::ArrayRef<EventId> events) {
  plan.assign(events.begin(), events.end());
  stepLimit = std::max(stepLimit, plan.size() + stepsPerRun / 2 + 1);
}

/// Tries the chain, and then all of the run. Should even that fail, the program is not
/// deterministic there, and the goals are given up.
void Planner::planReturnFromStart() {
  const Origin origin = *originsOfSingleEvents().begin();
  Return &way = returns[origin];
  if (std::exchange(way.triedFromStart, true) &&
      (std::exchange(way.needsWholeRun, true) || way.chain.size() == origin.steps)) {
    std::erase_if(pending[1], [&](const auto &goal) { return goal.second.origin == origin; });
    std::erase_if(pendingAttempts, [&](const auto &attempt) { return attempt.second == origin; });
    return;
  }
  planFromStart(way.needsWholeRun ? llvm::ArrayRef(runs[origin.run].events).take_front(origin.steps)
                                  : llvm::ArrayRef(way.chain));
}

/// The graph merges all states, so the way that it shows may turn out to be shut.
void Planner::planByGraph(Goals &goals) {
  std::map<EventId, std::optional<EventId>> cameFrom;
  std::deque<EventId> frontier(possibleNow.begin(), possibleNow.end());
  for (const EventId event : possibleNow)
    cameFrom[event] = std::nullopt;
  for (; !frontier.empty(); frontier.pop_front()) {
    const EventId event = frontier.front();
    for (auto goal = goals.lower_bound({event}); goal != goals.end() && goal->first[0] == event;
         ++goal)
      if (!std::exchange(goal->second.triedByGraph, true)) {
        plan.assign(goal->first.begin(), goal->first.end());
        for (auto before = cameFrom[event]; before; before = cameFrom[*before])
          plan.push_front(*before);
        return;
      }
    if (graph.nodes[event].ending.empty())
      for (const EventId next : graph.nodes[event].next)
        if (!excluded.contains(next) && cameFrom.try_emplace(next, event).second)
          frontier.push_back(next);
  }
}

/// Repeats the run in which a longer path was seen to be possible, once.
void Planner::planByRun(Goals &goals) {
  auto &[path, goal] = *goals.begin();
  if (std::exchange(goal.triedByRun, true)) {
    goals.erase(goals.begin());
    return;
  }
  planFromStart(llvm::ArrayRef(runs[goal.origin.run].events).take_front(goal.origin.steps));
  plan.push_back(path.back());
}

} // namespace guimut

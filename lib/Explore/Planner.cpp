#include "Explore/Planner.h"

#include "Protocol/Verbs.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

Planner::Planner(FlowGraph &graph, unsigned length, unsigned stepsPerRun)
    : graph(graph), longest(length), stepsPerRun(stepsPerRun), pending(length + 1),
      covered(length + 1) {}

EventPath Planner::tailWith(size_t count, EventId next) const {
  EventPath path(runs.back().end() - static_cast<ptrdiff_t>(count), runs.back().end());
  path.push_back(next);
  return path;
}

void Planner::notePossible(const EventPath &possible) {
  discoveries.resize(graph.nodes.size(), performedCount);
  possibleNow = possible;
  llvm::erase_if(possibleNow, [this](EventId event) { return excluded.contains(event); });
  const size_t steps = runs.back().size();
  for (unsigned length = 1; length <= std::min<size_t>(longest, steps + 1); ++length)
    for (const EventId event : possibleNow) {
      const EventPath path = tailWith(length - 1, event);
      if (covered[length].contains(path))
        continue;
      Goal &goal = pending[length].try_emplace(path, Goal{runs.size() - 1, steps}).first->second;
      if (steps < goal.steps) {
        goal.run = runs.size() - 1;
        goal.steps = steps;
      }
    }
}

void Planner::begin(const EventPath &possible) {
  runs.emplace_back();
  plan.clear();
  stepLimit = stepsPerRun;
  graph.initial.insert(possible.begin(), possible.end());
  notePossible(possible);
}

void Planner::advance(EventId event, const EventPath &possible) {
  for (unsigned length = 1; length <= std::min<size_t>(longest, runs.back().size() + 1); ++length) {
    const EventPath path = tailWith(length - 1, event);
    covered[length].insert(path);
    pending[length].erase(path);
  }
  runs.back().push_back(event);
  ++performedCount;
  graph.nodes[event].performed = true;
  graph.nodes[event].next.insert(possible.begin(), possible.end());
  notePossible(possible);
}

void Planner::exclude(EventId event) {
  excluded.insert(event);
  for (Goals &goals : pending)
    std::erase_if(goals, [=](const auto &goal) { return llvm::is_contained(goal.first, event); });
}

unsigned Planner::shortestPending() const {
  for (unsigned length = 1; length <= longest; ++length)
    if (!pending[length].empty())
      return length;
  return 0;
}

/// A guess that only saves time: a window that is closed early must be opened again.
static bool seemsToClose(const GuiEvent &event) {
  std::string words = llvm::StringRef(event.caption.empty() ? event.path : event.caption).lower();
  llvm::erase(words, '&');
  const llvm::StringRef name = llvm::StringRef(words).substr(words.rfind('/') + 1);
  return event.verb == verb::close || event.verb == verb::enter || name == "ok" ||
         llvm::any_of(std::array{"okbutton", "cancel", "close", "quit", "exit"},
                      [&](const char *word) { return name.contains(word); });
}

std::optional<EventId> Planner::chooseDirectly(unsigned length) const {
  if (runs.back().size() + 1 < length)
    return std::nullopt;
  const Goals &goals = pending[length];
  const auto priority = [&](EventId event) {
    const FlowGraph::Node &node = graph.nodes[event];
    if (length == 1)
      return std::tuple(node.ending.empty(), !seemsToClose(node.event), discoveries[event]);
    const EventPath start = tailWith(length - 2, event);
    const auto onward = goals.lower_bound(start);
    const bool leadsOn =
        onward != goals.end() && std::equal(start.begin(), start.end(), onward->first.begin());
    return std::tuple(node.ending.empty(), leadsOn, discoveries[event]);
  };
  std::optional<EventId> best;
  for (const EventId event : possibleNow)
    if (goals.contains(tailWith(length - 1, event)) && (!best || priority(event) > priority(*best)))
      best = event;
  return best;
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

/// Repeats the run in which a goal was seen to be possible. Should even that fail, the program is
/// not deterministic there, and the goal is given up.
void Planner::planByRun(Goals &goals) {
  auto &[path, goal] = *goals.begin();
  if (std::exchange(goal.triedByRun, true)) {
    goals.erase(goals.begin());
    return;
  }
  plan.assign(runs[goal.run].begin(), runs[goal.run].begin() + static_cast<ptrdiff_t>(goal.steps));
  plan.push_back(path.back());
  stepLimit = std::max(stepLimit, plan.size() + stepsPerRun / 2);
}

std::optional<EventId> Planner::choose() {
  for (;;) {
    if (!plan.empty() && llvm::is_contained(possibleNow, plan.front())) {
      const EventId event = plan.front();
      plan.pop_front();
      return event;
    }
    plan.clear();
    const unsigned length = shortestPending();
    if (length == 0 || runs.back().size() >= stepLimit)
      return std::nullopt;
    if (const std::optional<EventId> event = chooseDirectly(length))
      return event;
    planByGraph(pending[length]);
    if (plan.empty() && !runs.back().empty())
      return std::nullopt;
    if (plan.empty())
      planByRun(pending[length]);
  }
}

} // namespace guimut

#include "Explore/Explore.h"

#include "Support/Text.h"

#include "llvm/Support/FormatVariadic.h"

namespace guimut {

std::string Incident::describe() const {
  return kind + ": " + (test.steps.empty() ? "at the start" : test.steps.back().describe()) +
         ": the program " + problem;
}

static size_t countCoveredPaths(const Exploration &exploration) {
  std::set<EventPath> covered;
  for (const GuiTest &test : llvm::concat<const GuiTest>(exploration.tests, exploration.walks)) {
    EventPath path;
    for (const GuiEvent &step : test.steps) {
      const EventId id = *exploration.graph.find(step);
      // A walk may come upon an edge that the graph lacks.
      if (!path.empty() && !exploration.graph.nodes[path.back()].next.contains(id))
        path.clear();
      if (path.size() == exploration.length)
        path.erase(path.begin());
      path.push_back(id);
      if (path.size() == exploration.length)
        covered.insert(path);
    }
  }
  return covered.size();
}

std::string describeCoverage(const Exploration &exploration) {
  const FlowGraph &graph = exploration.graph;
  const size_t performed = std::ranges::count(graph.nodes, true, &FlowGraph::Node::performed);
  return llvm::formatv(
      "{0} ({1} performed) and {2} in {3}; {4} of {5:F0} paths of length {6} "
      "covered{7}",
      counted(graph.nodes.size(), "event"), performed, counted(graph.edgeCount(), "edge"),
      counted(exploration.windows.size(), "window"), countCoveredPaths(exploration),
      graph.pathCount(exploration.length), exploration.length,
      exploration.ranOutOfTime ? " when the budget ran out" : "");
}

} // namespace guimut

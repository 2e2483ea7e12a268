#include "Explore/Explore.h"

#include "Support/Text.h"

#include "llvm/Support/FormatVariadic.h"

namespace guimut {

std::string Incident::describe() const {
  return kind + ": " + (test.steps.empty() ? "at the start" : test.steps.back().describe()) +
         ": the program " + problem + (happenedAgain ? "" : " (not again when replayed)");
}

static size_t countCoveredPaths(const Exploration &exploration) {
  std::set<EventPath> covered;
  for (const NamedTest &one : exploration.tests) {
    EventPath path;
    for (const GuiEvent &step : one.test.events()) {
      // A repaired step is no event of the graph, and a walk may come upon an edge that it lacks.
      const std::optional<EventId> id = exploration.graph.find(step);
      if (!id || (!path.empty() && !exploration.graph.nodes[path.back()].next.contains(*id)))
        path.clear();
      if (!id)
        continue;
      if (path.size() == exploration.length)
        path.erase(path.begin());
      path.push_back(*id);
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

std::string describeSuite(const Exploration &exploration) {
  std::set<std::string> controls, worked;
  for (const FlowGraph::Node &node : exploration.graph.nodes)
    controls.insert(node.event.path);
  size_t values = 0;
  for (const NamedTest &one : exploration.tests)
    for (const GuiEvent &step : one.test.steps)
      if (step.isExpectation())
        values += std::max<size_t>(step.expected.size(), 1);
      else
        worked.insert(step.path);
  return llvm::formatv("The tests work {0} of {1}, and expect {2}", worked.size(),
                       counted(controls.size(), "control"), counted(values, "value"));
}

std::string describeSteadying(const SteadyingCounts &counts) {
  std::string text =
      llvm::formatv("Replayed at least {0} times: {1} repaired, {2} cut, {3} dropped",
                    std::size(steadyingConditions), counted(counts.repairedSteps, "step"),
                    counts.cutSteps, counted(counts.droppedValues, "unsteady value"));
  if (counts.droppedTests > 0)
    text +=
        "; " + counted(counts.droppedTests, "test") + " left out, as unsteady or for lack of time";
  if (counts.uncheckedTests > 0)
    text += "; " + counted(counts.uncheckedTests, "test") +
            " kept unchecked and without expectations, because of the interrupt";
  return text;
}

} // namespace guimut

#pragma once

#include "Explore/Event.h"
#include "Support/Files.h"

#include <map>
#include <set>

namespace guimut {

/// An event's place in its graph, which is the order of discovery.
using EventId = unsigned;
using EventPath = std::vector<EventId>;

/// The event-flow graph: x leads to y if y was possible right after x, in any state that was seen.
class FlowGraph {
public:
  struct Node {
    GuiEvent event;
    std::set<EventId> next = {};
    std::set<std::string> opens = {}, closes = {};
    bool performed = false;
    /// "quit", "crash" or "hang", if it ever did that.
    std::string ending = {};
  };

  /// The event's id, which is new if the event is.
  EventId add(const GuiEvent &event);
  std::optional<EventId> find(const GuiEvent &event) const;

  size_t edgeCount() const;
  /// How many paths of so many events there are.
  double pathCount(unsigned length) const;

  std::vector<Node> nodes;
  /// What is possible when the program has started.
  std::set<EventId> initial;

private:
  std::map<GuiEvent, EventId> ids;
};

llvm::json::Value toJSON(const FlowGraph &graph);
llvm::Expected<FlowGraph> readGraph(const fs::path &file);
std::string toGraphviz(const FlowGraph &graph);

/// How two graphs differ, a line for each event and edge; none if they are the same model. The
/// edges of an event that only one has are left out, and so are those of one that was never tried.
std::vector<std::string> compareGraphs(const FlowGraph &baseline, const FlowGraph &candidate);

} // namespace guimut

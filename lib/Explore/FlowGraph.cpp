#include "Explore/FlowGraph.h"

#include "Model/Json.h"
#include "Support/Error.h"

#include "llvm/ADT/StringExtras.h"

#include <numeric>

namespace guimut {

EventId FlowGraph::add(const GuiEvent &event) {
  const auto [known, isNew] = ids.try_emplace(event, nodes.size());
  if (isNew)
    nodes.push_back({event});
  return known->second;
}

std::optional<EventId> FlowGraph::find(const GuiEvent &event) const {
  const auto known = ids.find(event);
  return known == ids.end() ? std::nullopt : std::optional(known->second);
}

size_t FlowGraph::edgeCount() const { return static_cast<size_t>(pathCount(2)); }

double FlowGraph::pathCount(unsigned length) const {
  std::vector<double> from(nodes.size(), 1);
  while (length-- > 1) {
    std::vector<double> longer(nodes.size());
    for (const auto &[id, node] : llvm::enumerate(nodes))
      for (const EventId next : node.next)
        longer[id] += from[next];
    from = std::move(longer);
  }
  return std::accumulate(from.begin(), from.end(), 0.0);
}

llvm::json::Value toJSON(const FlowGraph &graph) {
  using llvm::json::Array;
  Array events;
  for (const auto &[id, node] : llvm::enumerate(graph.nodes)) {
    events.push_back(node.event);
    llvm::json::Object &event = *events.back().getAsObject();
    event["id"] = id;
    event["performed"] = node.performed;
    event["next"] = Array(node.next);
    if (!node.opens.empty())
      event["opens"] = Array(node.opens);
    if (!node.closes.empty())
      event["closes"] = Array(node.closes);
    if (!node.ending.empty())
      event["ending"] = node.ending;
  }
  return llvm::json::Object{{"format", "guimut-graph"},
                            {"version", 1},
                            {"initial", Array(graph.initial)},
                            {"events", std::move(events)}};
}

static bool fromJSON(const llvm::json::Value &value, FlowGraph::Node &node, llvm::json::Path path) {
  llvm::json::ObjectMapper fields(value, path);
  EventPath next;
  std::vector<std::string> opens, closes;
  if (!fromJSON(value, node.event, path) || !fields.map("next", next) ||
      !fields.map("performed", node.performed) || !fields.mapOptional("opens", opens) ||
      !fields.mapOptional("closes", closes) || !fields.mapOptional("ending", node.ending))
    return false;
  node.next = {next.begin(), next.end()};
  node.opens = {opens.begin(), opens.end()};
  node.closes = {closes.begin(), closes.end()};
  return true;
}

static llvm::Expected<FlowGraph> parseGraph(llvm::StringRef text) {
  text.consume_front("\xef\xbb\xbf");
  llvm::Expected<llvm::json::Value> value = llvm::json::parse(text);
  if (!value)
    return value.takeError();
  const llvm::json::Object *object = value->getAsObject();
  if (!object || object->getString("format") != "guimut-graph" ||
      object->getInteger("version") != 1)
    return makeError("not a guimut-graph of version 1");
  llvm::json::Path::Root root("graph");
  llvm::json::ObjectMapper fields(*value, root);
  std::vector<FlowGraph::Node> nodes;
  EventPath initial;
  if (!fields.map("events", nodes) || !fields.map("initial", initial))
    return root.getError();
  FlowGraph graph;
  graph.initial = {initial.begin(), initial.end()};
  for (const FlowGraph::Node &node : nodes) {
    const EventId id = graph.add(node.event);
    graph.nodes[id] = node;
  }
  const auto dangles = [&](const std::set<EventId> &ids) {
    return !ids.empty() && *ids.rbegin() >= nodes.size();
  };
  if (graph.nodes.size() != nodes.size() || dangles(graph.initial) ||
      llvm::any_of(nodes, [&](const FlowGraph::Node &node) { return dangles(node.next); }))
    return makeError("an event is listed twice, or an edge leads to none");
  return graph;
}

llvm::Expected<FlowGraph> readGraph(const fs::path &file) {
  llvm::Expected<std::string> text = readFile(file);
  if (!text)
    return text.takeError();
  llvm::Expected<FlowGraph> graph = parseGraph(*text);
  if (!graph)
    return makeError(file.string() + ": " + toString(graph.takeError()));
  return graph;
}

static std::string quotedForGraphviz(llvm::StringRef text) {
  std::string quoted = "\"";
  for (const char letter : text)
    quoted += letter == '\n'                    ? "\\n"
              : letter == '"' || letter == '\\' ? std::string{'\\', letter}
                                                : std::string{letter};
  return quoted + '"';
}

std::string toGraphviz(const FlowGraph &graph) {
  std::map<std::string, std::vector<EventId>> byWindow;
  for (const auto &[id, node] : llvm::enumerate(graph.nodes))
    byWindow[llvm::StringRef(node.event.path).split('/').first.str()].push_back(id);
  std::string text;
  llvm::raw_string_ostream out(text);
  out << "digraph events {\n  node [shape=box];\n";
  for (const auto &[window, ids] : byWindow) {
    out << "  subgraph cluster_" << ids.front() << " {\n    label=" << quotedForGraphviz(window)
        << ";\n";
    for (const EventId id : ids) {
      const FlowGraph::Node &node = graph.nodes[id];
      out << "    " << id << " [label=" << quotedForGraphviz(node.event.describe())
          << (graph.initial.contains(id) ? ", style=bold" : "")
          << (node.ending.empty() ? "" : ", color=red") << "];\n";
    }
    out << "  }\n";
  }
  for (const auto &[id, node] : llvm::enumerate(graph.nodes))
    if (!node.next.empty())
      out << "  " << id << " -> {"
          << llvm::join(
                 llvm::map_range(node.next, [](EventId next) { return std::to_string(next); }), " ")
          << "};\n";
  return text + "}\n";
}

/// Adds what `graph` has and `other` lacks.
static void listOnlyIn(const FlowGraph &graph, const FlowGraph &other, const std::string &kind,
                       std::vector<std::string> &lines) {
  for (const FlowGraph::Node &node : graph.nodes)
    if (!other.find(node.event))
      lines.push_back(kind + " event: " + node.event.describe());
  const auto listEdges = [&](const std::string &from, const std::set<EventId> &next,
                             const std::set<EventId> &otherNext) {
    for (const EventId id : next)
      if (const auto counterpart = other.find(graph.nodes[id].event);
          counterpart && !otherNext.contains(*counterpart))
        lines.push_back(kind + " edge: " + from + " -> " + graph.nodes[id].event.describe());
  };
  listEdges("start", graph.initial, other.initial);
  for (const FlowGraph::Node &node : graph.nodes) {
    const std::optional<EventId> id = other.find(node.event);
    if (!id || !other.nodes[*id].performed)
      continue;
    const FlowGraph::Node &counterpart = other.nodes[*id];
    const std::string name = node.event.describe();
    listEdges(name, node.next, counterpart.next);
    for (const std::string &window : node.opens)
      if (!counterpart.opens.contains(window))
        lines.push_back((llvm::Twine(kind) + " window: " + name + " opens " + window).str());
    if (!node.ending.empty() && node.ending != counterpart.ending)
      lines.push_back((llvm::Twine(kind) + " " + node.ending + ": " + name).str());
  }
}

std::vector<std::string> compareGraphs(const FlowGraph &baseline, const FlowGraph &candidate) {
  std::vector<std::string> lines;
  listOnlyIn(baseline, candidate, "missing", lines);
  listOnlyIn(candidate, baseline, "extra", lines);
  return lines;
}

} // namespace guimut

#include "Explore/Explore.h"
#include "Explore/TestFile.h"

#include "llvm/Support/FormatVariadic.h"

namespace guimut {

static llvm::json::Value describeGui(const Exploration &exploration) {
  std::map<std::string, llvm::json::Array> widgets, openers;
  for (const auto &[path, widget] : exploration.widgets)
    widgets[llvm::StringRef(path).split('/').first.str()].push_back(widget);
  for (const FlowGraph::Node &node : exploration.graph.nodes)
    for (const std::string &window : node.opens)
      openers[window].push_back(node.event);
  llvm::json::Array windows;
  for (auto &[path, contents] : widgets)
    windows.push_back(llvm::json::Object{
        {"path", path}, {"opened_by", std::move(openers[path])}, {"widgets", std::move(contents)}});
  return llvm::json::Object{{"format", "guimut-gui"},
                            {"version", 1},
                            {"windows", std::move(windows)},
                            {"denied", llvm::json::Array(exploration.denied)}};
}

llvm::Error saveExploration(const Exploration &exploration, const fs::path &folder) {
  std::map<std::string, std::string> files{
      {"gui.json", llvm::formatv("{0:2}\n", describeGui(exploration))},
      {"graph.json", llvm::formatv("{0:2}\n", toJSON(exploration.graph))},
      {"graph.dot", toGraphviz(exploration.graph)}};
  const auto name = [](llvm::StringRef stem, size_t index) -> std::string {
    return llvm::formatv("{0}-{1,0+4}.yaml", stem, index + 1);
  };
  for (const auto &[index, test] : llvm::enumerate(exploration.tests))
    files[name("tests/paths", index)] = testToYaml(test, "Covers paths of the event-flow graph.");
  for (const auto &[index, test] : llvm::enumerate(exploration.walks))
    files[name("tests/walk", index)] = testToYaml(test, "A random walk.");
  for (const auto &[index, incident] : llvm::enumerate(exploration.incidents))
    files[name("incidents/" + incident.kind, index)] =
        testToYaml(incident.test, incident.describe());
  removeTree(folder / "tests");
  removeTree(folder / "incidents");
  for (const auto &[path, text] : files)
    if (llvm::Error error = writeFile(folder / path, text))
      return error;
  return llvm::Error::success();
}

} // namespace guimut

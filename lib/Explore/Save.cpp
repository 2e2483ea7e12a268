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
  std::map<fs::path, fs::path> copies;
  const auto add = [&](const fs::path &stem, const GuiTest &test, const std::string &comment) {
    files[stem.string() + ".yaml"] = testToYaml(test, comment);
    for (const GuiEvent &step : test.steps)
      for (const fs::path &sample : exploration.sampleFiles)
        if (step.verb == verb::chooseFile && step.value == sample.filename())
          copies[stem.parent_path() / chosenFilesFolder / sample.filename()] = sample;
  };
  for (const NamedTest &one : exploration.tests)
    add("tests/" + one.name, one.test, one.purpose);
  for (const auto &[index, incident] : llvm::enumerate(exploration.incidents))
    add(llvm::formatv("incidents/{0}-{1,0+4}", incident.kind, index + 1).str(), incident.test,
        incident.describe());
  // A sample may lie among the files of the last exploration.
  for (const auto &[copy, sample] : copies)
    if (llvm::Error error = readFile(sample).moveInto(files[copy]))
      return error;
  removeTree(folder / "tests");
  removeTree(folder / "incidents");
  for (const auto &[path, text] : files)
    if (llvm::Error error = writeFile(folder / path, text))
      return error;
  return llvm::Error::success();
}

} // namespace guimut

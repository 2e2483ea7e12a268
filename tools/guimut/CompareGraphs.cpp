#include "Command.h"

#include "Explore/FlowGraph.h"
#include "Support/Text.h"

namespace guimut {

static llvm::Expected<FlowGraph> readGraphIn(const fs::path &path) {
  return readGraph(fs::is_directory(path) ? path / "graph.json" : path);
}

static llvm::Expected<int> runCompareGraphs(const std::string &oldPath,
                                            const std::string &newPath) {
  llvm::Expected<FlowGraph> baseline = readGraphIn(oldPath);
  if (!baseline)
    return baseline.takeError();
  llvm::Expected<FlowGraph> candidate = readGraphIn(newPath);
  if (!candidate)
    return candidate.takeError();
  const std::vector<std::string> differences = compareGraphs(*baseline, *candidate);
  for (const std::string &line : differences)
    llvm::outs() << line << "\n";
  if (differences.empty())
    llvm::outs() << "The models are equivalent: " << counted(baseline->nodes.size(), "event")
                 << ", " << counted(baseline->edgeCount(), "edge") << "\n";
  else
    llvm::outs() << "The models differ in " << counted(differences.size(), "place") << "\n";
  return !differences.empty();
}

void defineCompareGraphs(Command &command) {
  auto paths = std::make_shared<std::pair<std::string, std::string>>();
  command.describe("Say whether two event-flow graphs are the same model; exit 1 if not",
                   "  guimut explore -o old -- old/app\n"
                   "  guimut explore -o new -- new/app\n"
                   "  guimut compare-graphs old new");
  command.required("BASELINE", paths->first, "A graph.json, or the folder that explore wrote");
  command.required("CANDIDATE", paths->second, "The same, of the other version");
  command.action = [paths](const auto &) { return runCompareGraphs(paths->first, paths->second); };
}

} // namespace guimut

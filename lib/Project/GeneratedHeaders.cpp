#include "Project/GeneratedHeaders.h"

#include "Scan/ProjectFiles.h"
#include "Scan/ToolkitScanner.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {

std::set<std::string> GeneratedHeaders::includedOf(std::set<std::string> names) const {
  std::set<std::string> included;
  for (const std::string &file : llvm::make_first_range(files)) {
    if (names.empty())
      break;
    if (!isSource(file) || llvm::none_of(project.settings.paths, [&](const std::string &path) {
          return path == "." || isWithin(file, path);
        }))
      continue;
    const std::string text = readFileOrEmpty(workspace.unmutated(file));
    for (llvm::StringRef line : llvm::split(text, '\n'))
      if (line.ltrim().starts_with("#") && line.contains("include")) {
        const llvm::StringRef name = line.substr(line.find_first_of("<\"") + 1);
        included.insert(
            names.extract(fs::path(name.take_front(name.find_first_of(">\"")).str()).filename()));
      }
  }
  return included;
}

std::set<std::string> GeneratedHeaders::foresee(Forms forms) const {
  const std::optional<BuildGraph> graph = BuildGraph::read(
      project.database ? project.database->parent_path() : workspace.buildFolder());
  std::set<std::string> names, stale;
  if (graph)
    for (const GeneratedFile &file : graph->generatedFiles())
      if (const std::string name = file.path.filename();
          kindOfFile(name) == FileKind::Header &&
          (forms == Forms::All || markupOfHeader(name).empty() ||
           !graph->compilesFor(file.target))) {
        names.insert(name);
        if (!file.isUpToDate())
          stale.insert(name);
      }
  if (project.database && asked.empty() && includedOf(std::move(stale)).empty())
    return {};
  return includedOf(std::move(names));
}

llvm::Expected<bool> GeneratedHeaders::generate(const std::set<std::string> &names) {
  if (names.empty())
    return false;
  llvm::Expected<std::optional<BuildGraph>> graph = workspace.graph();
  if (!graph)
    return graph.takeError();
  std::vector<std::string> targets;
  std::set<fs::path> paths;
  if (*graph)
    for (const auto &[target, path, inputs] : (*graph)->generatedFiles())
      if (names.contains(path.filename()) && asked.insert(path).second) {
        targets.push_back(target);
        paths.insert(path);
      }
  if (targets.empty())
    return false;
  llvm::Expected<Ending> ending = workspace.build(targets);
  if (!ending)
    return ending.takeError();
  if (ending->succeeded())
    made.merge(paths);
  return true;
}

} // namespace guimut

#include "Project/MutantTrees.h"

#include "Config/Properties.h"
#include "Emit/Emit.h"
#include "Emit/Tree.h"
#include "Emit/TreeWriter.h"
#include "Model/MutantJson.h"
#include "Model/Work.h"
#include "Support/Error.h"

#include "llvm/Support/FormatVariadic.h"

namespace guimut {

namespace json = llvm::json;

static llvm::Error writeMutant(const Project &project, const Mutant &mutant,
                               llvm::ArrayRef<std::string> copiedFiles, TreeWriter &trees) {
  const fs::path folder = project.output / "mutants" / mutant.id;
  llvm::Expected<Overlay> overlay = emitMutant(project.root, mutant);
  if (!overlay)
    return overlay.takeError();
  llvm::Expected<std::string> patch = formatPatch(project.root, *overlay);
  if (!patch)
    return patch.takeError();
  if (llvm::Error failure = writeFile(folder / "mutant.patch", *patch))
    return failure;
  for (const std::string &file : copiedFiles)
    if (llvm::Error failure = copyProjectFile(project.root, file, folder / "tree"))
      return failure;
  return trees.write(*overlay, folder / "tree");
}

static void removeMutants(const Project &project, Observer &observer) {
  const Work work(observer, "Removing the old mutants");
  fs::remove_all(project.output / "mutants");
}

llvm::Error writeMutants(const Project &project, const Catalogue &catalogue, bool full,
                         Observer &observer) {
  removeMutants(project, observer);
  Work work(observer, "Writing", "mutants", catalogue.mutants.size());
  std::vector<std::string> copiedFiles;
  if (full)
    if (llvm::Error failure =
            listOwnFiles(project.root, project.output, project.products()).moveInto(copiedFiles))
      return failure;
  TreeWriter trees;
  for (const Mutant &mutant : catalogue.mutants) {
    if (llvm::Error failure = writeMutant(project, mutant, copiedFiles, trees))
      return failure;
    work.finishItem();
  }
  return writeFile(project.output / "mutants.json", formatCatalogue(catalogue));
}

llvm::Error checkOutMutant(const Project &project, const Mutant &mutant, const fs::path &folder) {
  if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder)))
    return makeError(folder.string() + " holds other files; name a new or empty folder");
  llvm::Expected<Overlay> overlay = emitMutant(project.root, mutant);
  if (!overlay)
    return overlay.takeError();
  llvm::Expected<std::vector<std::string>> files =
      listOwnFiles(project.root, project.output, project.products());
  if (!files)
    return files.takeError();
  for (const std::string &file : *files)
    if (llvm::Error failure = copyProjectFile(project.root, file, folder))
      return failure;
  if (llvm::Error failure = writeFile(folder / checkoutMarker, mutant.id + "\n"))
    return failure;
  return writeOverlay(*overlay, folder);
}

llvm::Error rememberScan(const Project &project) {
  json::Object scan{{"format", "guimut-scan"},
                    {"version", 1},
                    {"root", project.root.lexically_relative(project.output).native()},
                    {"database", project.database
                                     ? project.database->lexically_relative(project.root).native()
                                     : ""}};
  visitSettings<SavedWithScan>(project.settings,
                               [&](llvm::StringRef key, const auto &field) { scan[key] = field; });
  return writeFile(project.output / "scan.json",
                   llvm::formatv("{0:1}\n", json::Value(std::move(scan))).str());
}

llvm::Expected<std::optional<Project>> recallScan(const fs::path &output) {
  const fs::path file = output / "scan.json";
  if (!fs::exists(file))
    return std::nullopt;
  llvm::Expected<std::string> text = readFile(file);
  if (!text)
    return text.takeError();
  llvm::Expected<json::Value> scan = json::parse(*text);
  if (!scan)
    return makeError(file.string() + ": " + toString(scan.takeError()));
  json::Path::Root problem;
  json::ObjectMapper fields(*scan, problem);
  Project project;
  std::string root;
  std::string database;
  bool intact = fields && fields.map("root", root);
  visitSettings<SavedWithScan>(project.settings, [&](llvm::StringLiteral key, auto &field) {
    intact = intact && fields.map(key, field);
  });
  if (!intact || !fields.map("database", database))
    return makeError(file.string() + ": " + toString(problem.getError()));
  project.output = output;
  project.root = realPath(output / root);
  if (!database.empty())
    project.database = project.root / database;
  return project;
}

} // namespace guimut

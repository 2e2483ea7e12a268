#include "ScanOptions.h"
#include "Scanning.h"

#include "Project/MutantTrees.h"
#include "Report/Terminal.h"
#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/Support/raw_ostream.h"

namespace guimut {

/// Unless the command line says what to scan, the scan is the one that gave the user the id.
static llvm::Expected<Project> projectForCheckout(const ScanOptions &options,
                                                  const std::vector<std::string> &flags) {
  llvm::Expected<Project> project = openProject(options, flags);
  if (!project)
    return project;
  project->settings.operators.clear();
  if (!options.paths.empty() || options.buildFolder || !flags.empty())
    return project;
  llvm::Expected<std::optional<Project>> earlier = recallScan(project->output);
  if (!earlier)
    return earlier.takeError();
  if (!*earlier)
    return project;
  (*earlier)->jobs = project->jobs;
  return **earlier;
}

static llvm::Expected<int> checkOut(Project project, const std::string &id,
                                    const std::string &folder) {
  project.settings.only = {id};
  llvm::Expected<ScanOutcome> scanned = scanProject(project);
  if (!scanned)
    return scanned.takeError();
  std::vector<std::string> ids;
  const std::vector<Mutant> &mutants = scanned->catalogue.mutants;
  ids.reserve(mutants.size());
  for (const Mutant &mutant : mutants)
    ids.push_back(mutant.id);
  llvm::Expected<std::string> whole = completeId(id, ids, project.root);
  if (!whole)
    return whole.takeError();
  const Mutant &mutant = *std::ranges::find(mutants, *whole, &Mutant::id);
  if (llvm::Error failure = checkOutMutant(project, mutant, folder))
    return failure;
  llvm::outs() << "Wrote " << mutant.id << " (" << printable(mutant.description) << ") to "
               << folder << "\n";
  return Done;
}

void defineCheckout(Command &command) {
  struct Options : ScanOptions {
    std::string id;
    std::string folder;
  };
  auto options = std::make_shared<Options>();
  command.describe("Write the whole source tree of one mutant",
                   "  guimut checkout REW-3f9a1c2e ../mutant");
  command.required("ID", options->id, "The mutant, as `guimut list` names it");
  command.required("DIR", options->folder, "A new or empty folder");
  addScanOptions(command, *options);
  command.action = [=](const std::vector<std::string> &flags) -> llvm::Expected<int> {
    llvm::Expected<Project> project = projectForCheckout(*options, flags);
    return project ? checkOut(*project, options->id, options->folder) : project.takeError();
  };
}

} // namespace guimut

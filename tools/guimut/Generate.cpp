#include "Progress.h"
#include "ScanOptions.h"
#include "Scanning.h"

#include "Project/MutantTrees.h"
#include "Support/OutputFolder.h"
#include "Support/Text.h"

#include "llvm/Support/raw_ostream.h"

namespace guimut {

static llvm::Expected<int> generate(const Project &project, bool full) {
  if (llvm::Error failure = claimOutputFolder(project.output))
    return failure;
  llvm::Expected<ScanOutcome> scanned = scanProject(project);
  if (!scanned)
    return scanned.takeError();
  Catalogue &catalogue = scanned->catalogue;
  skipIgnoredMutants(catalogue);
  Progress progress(/*quiet=*/false);
  if (llvm::Error failure = writeMutants(project, catalogue, full, progress))
    return failure;
  if (llvm::Error failure = rememberScan(project))
    return failure;
  llvm::outs() << "Wrote " << counted(catalogue.mutants.size(), "mutant") << " to "
               << fs::proximate(project.output / "mutants").native() << "\n"
               << summariseSkipped(catalogue);
  return scanned->complete() ? Done : Trouble;
}

void defineGenerate(Command &command) {
  auto options = std::make_shared<ScanOptions>();
  auto full = std::make_shared<bool>();
  command.describe("Write each mutant as a patch and a tree (the default command)",
                   "  guimut --op=REW src/\n"
                   "  guimut generate --op=removing,AAL --full -p build src/");
  command.flag("--full", *full, "Put the whole project in each tree, not just what changes");
  addScanOptions(command, *options);
  command.action = [=](const std::vector<std::string> &flags) -> llvm::Expected<int> {
    llvm::Expected<Project> project = openProject(*options, flags);
    return project ? generate(*project, *full) : project.takeError();
  };
}

} // namespace guimut

#include "ScanOptions.h"
#include "Scanning.h"

#include "Model/MutantJson.h"
#include "Support/Installation.h"
#include "Support/OutputFolder.h"
#include "Support/Text.h"

#include "llvm/Support/raw_ostream.h"

namespace guimut {

static llvm::Expected<int> writeSchemata(const Project &project, bool standalone) {
  if (llvm::Error failure = claimOutputFolder(project.output))
    return failure;
  llvm::Expected<ScanOutcome> scanned = scanProject(project);
  if (!scanned)
    return scanned.takeError();
  Catalogue &catalogue = scanned->catalogue;
  skipIgnoredMutants(catalogue);
  const EffectLinkage linkage = standalone ? EffectLinkage::Inline : scanned->linkage;
  llvm::Expected<Overlay> overlay = emitSchemata(project.root, catalogue.mutants, linkage);
  if (!overlay)
    return overlay.takeError();
  const fs::path folder = project.output / "schemata";
  fs::remove_all(folder);
  if (llvm::Error failure = writeOverlay(*overlay, folder))
    return failure;
  if (llvm::Error failure = writeFile(project.output / "mutants.json", formatCatalogue(catalogue)))
    return failure;
  llvm::outs()
      << "Wrote " << counted(catalogue.mutants.size(), "mutant") << " to "
      << fs::proximate(folder).native()
      << "\nLay it over a copy of the project, build that, and run it with GUIMUT_MUTANT=ID"
      << (linkage == EffectLinkage::Loaded ? " GUIMUT_EFFECTS=" + libraryFolder().native() : "")
      << "\n";
  return scanned->complete() ? Done : Trouble;
}

void defineSchemata(Command &command) {
  auto options = std::make_shared<ScanOptions>();
  auto standalone = std::make_shared<bool>();
  command.describe("Write the files that hold all mutants at once, for a harness of your own",
                   "  guimut schemata src/");
  command.flag("--standalone", *standalone,
               "Compile the effects in, so that the build needs nothing of guimut's");
  addScanOptions(command, *options);
  command.action = [=](const std::vector<std::string> &flags) -> llvm::Expected<int> {
    llvm::Expected<Project> project = openProject(*options, flags);
    return project ? writeSchemata(*project, *standalone) : project.takeError();
  };
}

} // namespace guimut

#include "ScanOptions.h"
#include "Scanning.h"

#include "Model/MutantJson.h"
#include "Report/Terminal.h"
#include "Support/Text.h"

#include "llvm/Support/raw_ostream.h"

namespace guimut {

static std::string formatListing(const Catalogue &catalogue) {
  auto place = [](const Location &at) {
    return at.file + ":" + std::to_string(at.line) + ":" + std::to_string(at.column) + ": ";
  };
  std::string text;
  for (const Mutant &mutant : catalogue.mutants)
    text += printable(place(mutant.site->location) + mutant.id + " " + mutant.description) + "\n";
  for (const SkippedSite &site : catalogue.skipped)
    text += printable(place(site.location) + "skipped" +
                      (site.acronym.empty() ? "" : " " + site.acronym) + ": " + site.reason) +
            "\n";
  return text + counted(catalogue.mutants.size(), "mutant") + "\n" + summariseSkipped(catalogue);
}

void defineList(Command &command) {
  auto options = std::make_shared<ScanOptions>();
  auto format = std::make_shared<std::string>("text");
  command.describe("List the mutants, and the skipped sites with their reasons",
                   "  guimut list --op=REL src/\n"
                   "  guimut list --format=json dialog.cpp -- -DPRO_EDITION");
  command.choice("--format", {"text", "json"}, *format, "How to print them (default: text)");
  addScanOptions(command, *options);
  command.action = [=](const std::vector<std::string> &flags) -> llvm::Expected<int> {
    llvm::Expected<Project> project = openProject(*options, flags);
    if (!project)
      return project.takeError();
    llvm::Expected<ScanOutcome> scanned = scanProject(*project);
    if (!scanned)
      return scanned.takeError();
    skipIgnoredMutants(scanned->catalogue);
    llvm::outs() << (*format == "json" ? formatCatalogue : formatListing)(scanned->catalogue);
    return scanned->complete() ? Done : Trouble;
  };
}

} // namespace guimut

#include "ScanOptions.h"

#include "Report/Terminal.h"
#include "Support/Text.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/raw_ostream.h"

namespace guimut {

void addScanOptions(Command &command, ScanOptions &options) {
  command.group("Scanning");
  command.option("paths", "PATH", options.paths,
                 "Files and folders to mutate (default: the whole project)");
  command.option("--op", "LIST", options.operators,
                 "Acronyms or classes between commas (default: all)");
  command.option("-p,--build-folder", "DIR", options.buildFolder,
                 "The build folder with compile_commands.json; or end with -- FLAGS");
  command.option("-j,--jobs", "N", options.jobs, "How much to do at once (default: one per core)");
  command.option("-o,--output", "DIR", options.output, "The output folder (default: guimut.out)");
  command.takesTrailingWords = true;
}

static void showScanProgress(size_t done, size_t total) {
  if (TextStyle::forStandardError().columns > 0)
    llvm::errs() << "\r\x1b[K"
                 << (done < total ? llvm::formatv("Scanning: {0} of {1} files", done, total).str()
                                  : "");
}

llvm::Expected<ScanOutcome> scanProject(const Project &project,
                                        const std::optional<ConfiguredCopy> &copy) {
  llvm::Expected<ScanOutcome> outcome = buildCatalogue(project, copy, showScanProgress);
  if (!outcome)
    return outcome;
  for (const std::string &note : outcome->notes)
    llvm::errs() << "guimut: note: " << note << "\n";
  bool lacksHeader = false;
  for (const ParseFailure &failure : outcome->failures) {
    llvm::errs() << "guimut: error: " << failure.file << " does not parse, so it gets no mutants:\n"
                 << failure.diagnostics;
    lacksHeader |= llvm::StringRef(failure.diagnostics).contains("' file not found");
  }
  if (lacksHeader)
    llvm::errs()
        << "guimut: note: if the build generates a missing header, build first"
        << (project.database
                ? ""
                : ", then give -p BUILD_DIR; or give its folder after --, as in -- -Iinclude")
        << "\n";
  return outcome;
}

std::string summariseSkipped(const Catalogue &catalogue) {
  std::map<std::string, size_t> counts;
  for (const SkippedSite &site : catalogue.skipped)
    ++counts[(site.acronym.empty() ? "" : site.acronym + ": ") + site.reason];
  if (counts.empty())
    return "";
  std::string text = "Skipped " + counted(catalogue.skipped.size(), "site") + ":\n";
  for (const auto &[reason, count] : counts)
    text += llvm::formatv("{0,6}  {1}\n", count, reason);
  return text;
}

} // namespace guimut

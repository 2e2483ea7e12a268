#include "Scanning.h"

#include "Campaign/Building/Workspace.h"
#include "Report/Terminal.h"
#include "Support/OutputFolder.h"
#include "Support/Text.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/raw_ostream.h"

namespace guimut {

static llvm::raw_ostream &notes(bool quiet) { return quiet ? llvm::nulls() : llvm::errs(); }

static llvm::Expected<ScanOutcome> scanOnce(const Project &project, const Workspace *workspace,
                                            bool quiet) {
  std::optional<ConfiguredCopy> copy;
  if (workspace)
    copy = {workspace->sources(), workspace->buildFolder()};
  return buildCatalogue(project, copy, [quiet](size_t done, size_t total) {
    if (TextStyle::forStandardError().columns > 0)
      notes(quiet) << "\r\x1b[K"
                   << (done < total ? llvm::formatv("Scanning: {0} of {1} files", done, total).str()
                                    : "");
  });
}

static std::optional<std::string> missingHeader(const ScanOutcome &outcome) {
  for (const ParseFailure &failure : outcome.failures)
    if (const size_t end = failure.diagnostics.find("' file not found"); end != std::string::npos)
      return printable(llvm::StringRef(failure.diagnostics).take_front(end).rsplit('\'').second);
  return std::nullopt;
}

/// Only a build makes some headers. A campaign needs that build anyway.
static llvm::Expected<ScanOutcome> scanWithWorkspace(const Project &project, Workspace &workspace,
                                                     bool quiet) {
  llvm::Expected<ScanOutcome> outcome =
      scanOnce(project, project.database ? nullptr : &workspace, quiet);
  const std::optional<std::string> header = outcome ? missingHeader(*outcome) : std::nullopt;
  if (!header)
    return outcome;
  notes(quiet) << "guimut: note: " << *header
               << " is missing; building the copy, which may generate it"
               << (project.database ? " (build your own folder first to save this)\n" : "\n");
  if (llvm::Error failure = workspace.build().takeError())
    return failure;
  return scanOnce(project, &workspace, quiet);
}

static llvm::Expected<ScanOutcome> scanWithCMake(const Project &project, const std::string &header,
                                                 bool quiet) {
  llvm::Expected<BuildRecipe> recipe =
      makeRecipe(project.root, project.settings, project.buildFolder);
  if (!recipe)
    return recipe.takeError();
  notes(quiet) << "guimut: note: " << header
               << " is missing; asking CMake, in a copy of the project\n";
  if (llvm::Error failure = claimOutputFolder(project.output))
    return failure;
  llvm::Expected<FileDigests> files = digestProject(project.root, project.output);
  if (!files)
    return files.takeError();
  Workspace workspace({project.output}, project.output / "workspace" / "scan", *recipe,
                      project.jobs);
  workspace.recover();
  if (llvm::Error failure = workspace.sync(*files))
    return failure;
  if (llvm::Error failure = workspace.configure())
    return failure;
  return scanOnce(project, &workspace, quiet);
}

static llvm::Expected<ScanOutcome> scanAlone(const Project &project, bool quiet) {
  llvm::Expected<ScanOutcome> outcome = scanOnce(project, nullptr, quiet);
  const std::optional<std::string> header = outcome ? missingHeader(*outcome) : std::nullopt;
  if (!header || !needsCMakeForFlags(project))
    return outcome;
  std::optional<ScanOutcome> second = expectedToStdOptional(scanWithCMake(project, *header, quiet));
  if (second && second->failures.size() < outcome->failures.size())
    return std::move(*second);
  return outcome;
}

static bool cmakeKnowsFlags(const Project &project) {
  return project.settings.flags.empty() && project.settings.build.empty();
}

bool needsCMakeForFlags(const Project &project) {
  return !project.database && cmakeKnowsFlags(project);
}

llvm::Expected<ScanOutcome> scanProject(const Project &project, Workspace *workspace, bool quiet) {
  const bool mayBuild = workspace && cmakeKnowsFlags(project);
  llvm::Expected<ScanOutcome> outcome =
      mayBuild ? scanWithWorkspace(project, *workspace, quiet) : scanAlone(project, quiet);
  if (!outcome)
    return outcome;
  for (const std::string &note : outcome->notes)
    notes(quiet) << "guimut: note: " << note << "\n";
  for (const ParseFailure &failure : outcome->failures)
    llvm::errs() << "guimut: error: " << failure.file << " does not parse, so it gets no mutants:\n"
                 << failure.diagnostics;
  if (missingHeader(*outcome) && !mayBuild)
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

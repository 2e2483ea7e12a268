#include "Project/Scanning.h"

#include "Model/Work.h"
#include "Platform/Interrupt.h"
#include "Project/GeneratedHeaders.h"
#include "Project/MutantTrees.h"
#include "Support/Error.h"
#include "Support/OutputFolder.h"

namespace guimut {

static llvm::Expected<ScanOutcome> scanOnce(const Project &project, const Workspace *workspace,
                                            Observer &observer,
                                            const std::set<fs::path> &generated = {}) {
  std::optional<ConfiguredCopy> copy;
  if (workspace)
    copy = {workspace->sources(), workspace->buildFolder(), generated};
  return buildCatalogue(project, copy, observer);
}

static bool buildKnowsFlags(const Project &project) {
  return project.settings.flags.empty() && project.settings.build.empty();
}

/// Whether nothing but configuring a copy would give the real compiler flags.
static bool needsCopyForFlags(const Project &project) {
  return !project.database && buildKnowsFlags(project);
}

static std::optional<std::string> missingHeader(const ParseFailure &failure) {
  const size_t end = failure.diagnostics.find("' file not found");
  if (end == std::string::npos)
    return std::nullopt;
  return llvm::StringRef(failure.diagnostics).take_front(end).rsplit('\'').second.str();
}

static std::optional<std::string> missingHeader(const ScanOutcome &outcome) {
  for (const ParseFailure &failure : outcome.failures)
    if (std::optional<std::string> header = missingHeader(failure))
      return header;
  return std::nullopt;
}

/// Only a build makes some headers. They are made first if that can be foreseen, since the flags
/// of the copy make every parse stale. The whole build is the last resort.
static llvm::Expected<ScanOutcome> scanWithWorkspace(const Project &project, Workspace &workspace,
                                                     const FileDigests &files, Observer &observer) {
  GeneratedHeaders headers(project, workspace, files);
  bool scansCopy = !project.database;
  if (llvm::Expected<bool> made = headers.generate(headers.foresee(GeneratedHeaders::Forms::Cheap)))
    scansCopy |= *made;
  else
    return made.takeError();
  for (;; scansCopy = true) {
    llvm::Expected<ScanOutcome> outcome =
        scanOnce(project, scansCopy ? &workspace : nullptr, observer, headers.generated());
    if (!outcome || outcome->complete())
      return outcome;
    std::set<std::string> names = headers.foresee(GeneratedHeaders::Forms::All);
    for (const ParseFailure &failure : outcome->failures)
      if (const std::optional<std::string> header = missingHeader(failure))
        names.insert(fs::path(*header).filename());
    llvm::Expected<bool> made = headers.generate(names);
    if (!made)
      return made.takeError();
    if (*made)
      continue;
    const std::optional<std::string> header = missingHeader(*outcome);
    if (!header)
      return outcome;
    observer.note(*header + " is missing; building the copy, which may generate it" +
                  (project.database ? " (build your own folder first to save this)" : ""));
    if (llvm::Error failure = workspace.build().takeError())
      return failure;
    return scanOnce(project, &workspace, observer, headers.generated());
  }
}

static llvm::Expected<ScanOutcome>
scanConfiguredCopy(const Project &project, const std::string &header, Observer &observer) {
  llvm::Expected<BuildRecipe> recipe =
      makeRecipe(project.root, project.settings, project.buildFolder);
  if (!recipe)
    return recipe.takeError();
  observer.note(header + " is missing; asking " + recipe->system + ", in a copy of the project");
  if (llvm::Error failure = claimOutputFolder(project.output))
    return failure;
  llvm::Expected<FileDigests> files =
      digestProject(project.root, project.output, project.products());
  if (!files)
    return files.takeError();
  Workspace workspace({project.output}, project.output / "workspace" / "scan", *recipe,
                      project.jobs);
  workspace.reportTo(observer);
  workspace.recover();
  if (llvm::Error failure = workspace.sync(*files))
    return failure;
  if (llvm::Error failure = workspace.configure())
    return failure;
  return scanOnce(project, &workspace, observer);
}

static llvm::Expected<ScanOutcome> scanAlone(const Project &project, Observer &observer) {
  llvm::Expected<ScanOutcome> outcome = scanOnce(project, nullptr, observer);
  const std::optional<std::string> header = outcome ? missingHeader(*outcome) : std::nullopt;
  if (!header || !needsCopyForFlags(project))
    return outcome;
  std::optional<ScanOutcome> second =
      expectedToStdOptional(scanConfiguredCopy(project, *header, observer));
  if (second && second->failures.size() < outcome->failures.size())
    return std::move(*second);
  return outcome;
}

/// With a workspace, which holds `files`, a missing header has been looked for in its build.
static llvm::Expected<ScanOutcome> scanAndTell(const Project &project, Workspace *workspace,
                                               const FileDigests &files, Observer &observer) {
  llvm::Expected<ScanOutcome> outcome =
      workspace ? scanWithWorkspace(project, *workspace, files, observer)
                : scanAlone(project, observer);
  if (!outcome)
    return outcome;
  for (const std::string &note : outcome->notes)
    observer.note(note);
  std::string advice;
  if (missingHeader(*outcome) && !workspace)
    advice = std::string("if the build generates a missing header, build first") +
             (project.database
                  ? ""
                  : ", then give -p BUILD_DIR; or give its folder after --, as in -- -Iinclude");
  else if (workspace)
    advice = workspace->recipe().advice;
  for (const ParseFailure &failure : outcome->failures)
    observer.error(failure.file + " does not parse, so it gets no mutants:\n" + failure.diagnostics,
                   &failure == &outcome->failures.back() ? advice : "");
  return outcome;
}

llvm::Expected<ScanOutcome> scanProject(const Project &project, Observer &observer) {
  return scanAndTell(project, nullptr, {}, observer);
}

/// Whether a build file was saved, or a source added, since the user's build was configured.
static bool isBehindProject(const fs::path &root, const fs::path &database,
                            const FileDigests &files) {
  std::error_code absent;
  const fs::path build = database.parent_path();
  const fs::file_time_type configured = std::max(
      {fs::last_write_time(database, absent), fs::last_write_time(build / "build.ninja", absent),
       fs::last_write_time(build / "Makefile", absent)});
  const std::string commands = readFileOrEmpty(database);
  return llvm::any_of(llvm::make_first_range(files), [&](const std::string &file) {
    return fs::last_write_time(root / file, absent) > configured &&
           (isBuildFile(file) ||
            (isTranslationUnit(file) && !llvm::StringRef(commands).contains(file)));
  });
}

/// The scan must see what the copy will compile. The user's flags tell that unless they are for
/// another machine or out of date, as qmake's Makefiles may be without a sign.
static Project withFlagsThatFitCopy(Project project, const FileDigests &files) {
  if (buildKnowsFlags(project) && project.database &&
      (project.isCrossBuild || project.database->filename() == "Makefile" ||
       isBehindProject(project.root, *project.database, files)))
    project.database.reset();
  return project;
}

/// The scan reads the project itself, so it fits the copy only if no source was saved meanwhile.
llvm::Expected<ScannedCopy> copyAndScan(const Project &given, Workspace &workspace,
                                        Observer &observer) {
  constexpr unsigned mostScans = 3;
  const fs::path output = realPath(given.output);
  if (given.isCrossBuild && given.settings.build.empty())
    observer.note("your build is for another machine, so the copy is built for this one");
  for (unsigned scans = 0; scans < mostScans; ++scans) {
    std::string timesBefore, timesAfter;
    FileDigests files;
    if (llvm::Error failure =
            digestSourceTimes(given.root, output, given.products()).moveInto(timesBefore))
      return failure;
    {
      const Work reading(observer, "Reading the project");
      if (llvm::Error failure = digestProject(given.root, output, given.products()).moveInto(files))
        return failure;
    }
    if (llvm::Error failure = workspace.sync(files))
      return failure;
    const Project project = withFlagsThatFitCopy(given, files);
    if (needsCopyForFlags(project))
      if (llvm::Error failure = workspace.configure())
        return failure;
    observer.stage(scans == 0 ? "Scanning " + project.root.string()
                              : "A source was saved meanwhile; scanning again");
    // A scan has nothing to tidy up, so Ctrl-C may end it on the spot.
    releaseInterrupts();
    llvm::Expected<ScanOutcome> scan =
        scanAndTell(project, buildKnowsFlags(project) ? &workspace : nullptr, files, observer);
    catchInterrupts();
    llvm::Error unreadable =
        digestSourceTimes(project.root, output, project.products()).moveInto(timesAfter);
    if (unreadable || timesAfter != timesBefore) {
      consumeError(scan.takeError());
      if (unreadable)
        return unreadable;
      continue;
    }
    if (llvm::Error failure = scan ? rememberScan(given) : scan.takeError())
      return failure;
    return ScannedCopy{std::move(*scan), std::move(files)};
  }
  return makeError("the sources changed during each of " + llvm::Twine(mostScans) +
                   " scans; run again, and leave them alone until the build begins");
}

} // namespace guimut

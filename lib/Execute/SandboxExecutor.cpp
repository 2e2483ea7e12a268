#include "Execute/SandboxExecutor.h"

#include "Execute/TestSteps.h"
#include "Platform/Disk.h"
#include "Support/Error.h"
#include "Workspace/OwnBuild.h"

#include <fstream>

namespace guimut {

llvm::Expected<std::vector<Descriptor>> SandboxExecutor::lock(llvm::ArrayRef<std::string> names,
                                                              bool alone) const {
  // Taken in one order, so that no two tests wait for each other. Holding the queue keeps newcomers
  // from overtaking a serial test for ever.
  std::vector<std::pair<std::string, LockKind>> wanted;
  for (const std::string &name : std::set(names.begin(), names.end()))
    wanted.emplace_back(digest(name), LockKind::Exclusive);
  wanted.emplace_back("queue", LockKind::Exclusive);
  wanted.emplace_back("tests", alone ? LockKind::Exclusive : LockKind::Shared);
  std::vector<Descriptor> held;
  for (const auto &[name, kind] : wanted)
    if (llvm::Error failure = lockFile(layout.lock(name), kind).moveInto(held.emplace_back()))
      return failure;
  held.erase(held.end() - 2);
  return held;
}

/// Needs the workspace to itself. Gives whether there was anything to undo.
llvm::Expected<bool> SandboxExecutor::restore(const Workspace &workspace) const {
  llvm::Expected<bool> restored = workspace.snapshot().restore(Snapshot::Scope::Tests);
  if (restored && *restored)
    std::ofstream(layout.restorations(), std::ios::app) << '.';
  return restored;
}

llvm::Error SandboxExecutor::prepareDisplay(const DisplayOptions &options) {
  auto &[folder, server] = displays[{options.screen, options.windowManager}];
  if (!folder) {
    llvm::Expected<TemporaryFolder> made = TemporaryFolder::make(layout.temporaryPrefix());
    if (!made)
      return made.takeError();
    folder.emplace(std::move(*made));
  }
  if (!server || !server->reset()) {
    server.reset();
    if (llvm::Error failure = Display::start(folder->path(), options).moveInto(server))
      return failure;
  }
  display = server.get();
  return llvm::Error::success();
}

FileUse SandboxExecutor::takeWatched() {
  FileUse use = watch->take();
  for (std::set<std::string> *paths : {&use.opened, &use.written})
    std::erase_if(*paths, isBookkeeping);
  // Folders that the restore makes again would not be watched.
  if (!use.written.empty())
    watch.reset();
  return use;
}

llvm::Expected<RunResult> SandboxExecutor::runOnDisplay(const RunRequest &request) {
  if (llvm::Error failure =
          prepareDisplay({request.screen.empty() ? settings.screen : request.screen,
                          settings.windowManager.empty() ? request.test->desktop.windowManager
                                                         : settings.windowManager}))
    return failure;
  if (request.watched)
    (watch ? *watch : watch.emplace(shared.sources())).take();
  // Only the baseline asks for a watch, which slows every program that opens a file.
  else if (!request.mutants.empty())
    watch.reset();

  const Test &test = *request.test;
  const bool isWholeOriginal = request.mutants.empty() && !test.isCase();
  RunPlace place = {layout, settings, workspaceOf(request), display->environment(), {}};
  const auto known = passwords->of(test.programName());
  if (known && !isWholeOriginal)
    place.knownPasswords = *known;
  llvm::Expected<RunResult> run = runTestSteps(request, place);
  if (run && request.watched)
    run->watched = takeWatched();
  if (run && request.traced && isWholeOriginal)
    passwords->set(test.name, run->passwords);
  return run;
}

// Runs share the workspace as long as none changes it. One during which it did change may have seen
// what another left, and is run again.
llvm::Expected<RunResult> SandboxExecutor::runUndisturbed(const RunRequest &request) {
  constexpr unsigned mostLostDisplays = 3;
  const Workspace &workspace = workspaceOf(request);
  std::error_code none;
  const bool changesWorkspace = !request.test->written.empty() && !writesApart(request, workspace);
  bool alone = isOnlyOne || request.test->serial || request.watched || changesWorkspace;
  bool wasDisturbed = false;
  for (unsigned lostDisplays = 0; lostDisplays < mostLostDisplays;) {
    llvm::Expected<std::vector<Descriptor>> locks = lock(request.test->locks, alone);
    if (!locks)
      return locks.takeError();
    if (llvm::Error failure = alone ? restore(workspace).takeError() : llvm::Error::success())
      return failure;
    const uintmax_t restorations = fs::file_size(layout.restorations(), none);
    llvm::Expected<RunResult> run = runOnDisplay(request);
    if (!run)
      return run;
    if (alone) {
      if (llvm::Error failure = restore(workspace).moveInto(run->changedWorkspace))
        return failure;
    } else if (!workspace.snapshot().matches(Snapshot::Scope::Tests)) {
      locks->clear();
      if (llvm::Error failure = lock({}, /*alone=*/true).moveInto(*locks))
        return failure;
      if (llvm::Error failure = restore(workspace).takeError())
        return failure;
      // If nobody had anything to undo, it was a temporary file that its maker has removed.
      if (fs::file_size(layout.restorations(), none) != restorations) {
        alone = run->failed() || std::exchange(wasDisturbed, true);
        continue;
      }
    }
    // A run that lost its display says nothing of the test or the mutant.
    if (display->isAlive())
      return run;
    ++lostDisplays;
  }
  return makeError("the display died in each of " + llvm::Twine(mostLostDisplays) + " runs of " +
                   request.test->name + "; finished results are saved");
}

/// A mutant, or a case by itself, may never put a password in its field, and a run without the
/// probe sees no field at all. Each may show the password elsewhere.
llvm::Error SandboxExecutor::learnPasswords(const RunRequest &request) {
  const Test &program = request.program ? *request.program : *request.test;
  if (!program.showsPasswords || program.isCase() || passwords->of(program.name))
    return llvm::Error::success();
  const std::lock_guard guard(passwords->learning);
  if (passwords->of(program.name))
    return llvm::Error::success();
  return runUndisturbed(
             {.test = &program,
              .timeout = {settings.timeoutFloor + settings.timeoutFactor * program.seconds},
              .ownBuild = request.ownBuild,
              .traced = true})
      .takeError();
}

llvm::Expected<RunResult> SandboxExecutor::run(const RunRequest &request) {
  if (request.traced && (request.test->isCase() || !request.mutants.empty()))
    if (llvm::Error failure = learnPasswords(request))
      return failure;
  llvm::Expected<RunResult> run = runUndisturbed(request);
  if (!run || request.verbatim)
    return run;
  if (request.dropsIdleTraces && !run->failed() && run->log.mutants.empty()) {
    run->traceFiles.clear();
    run->pictureFiles.clear();
    run->folder.reset();
  }
  if (request.readsTraces)
    if (llvm::Error failure = loadTraces(run->traceFiles, Unfinished::Accept, TracePart::Outline)
                                  .moveInto(run->traces))
      run->traceProblem = toString(std::move(failure));
  if (run->status == StepResult::Passed) {
    run->output = std::string();
    return run;
  }
  if (llvm::Error failure = learnPasswords(request))
    return failure;
  SecretValues secrets = shared.recipe().secrets;
  addPasswords(secrets, run->passwords);
  if (const auto known = passwords->of(request.test->programName()))
    addPasswords(secrets, *known);
  run->output = maskSecrets(std::move(run->output), secrets);
  return run;
}

llvm::Expected<BuildResult> SandboxExecutor::build(const BuildRequest &request) {
  struct LockedWorkspace {
    Descriptor lock;
    Workspace workspace;
  };
  llvm::Expected<Descriptor> lock = lockFile(layout.lock("single"), LockKind::Exclusive);
  if (!lock)
    return lock.takeError();
  const auto began = std::chrono::steady_clock::now();
  const auto held = std::make_shared<LockedWorkspace>(
      LockedWorkspace{std::move(*lock), shared.inFolder(layout.singleWorkspace())});
  auto problem = buildAlone(held->workspace, layout, *request.mutant);
  if (!problem)
    return problem.takeError();
  return BuildResult{std::move(*problem), secondsSince(began), {held, &held->workspace}};
}

} // namespace guimut

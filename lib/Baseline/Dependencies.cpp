#include "Baseline/Dependencies.h"

#include "Protocol/Runtime.h"
#include "Support/FileTree.h"
#include "Workspace/Borrowing.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetOperations.h"

namespace guimut {

static bool isProgramWith(const fs::path &file, llvm::ArrayRef<llvm::StringRef> anyOf) {
  // A text may begin in one piece and end in the next.
  const size_t longestText = std::ranges::max(anyOf, {}, &llvm::StringRef::size).size();
  bool found = false;
  std::string recent;
  consumeError(readInPieces(file, [&](llvm::StringRef piece) {
    if (recent.empty() && !piece.starts_with("\177ELF"))
      return false;
    recent = (llvm::StringRef(recent).take_back(longestText) + piece).str();
    found = llvm::any_of(anyOf, [&](auto text) { return llvm::StringRef(recent).contains(text); });
    return !found;
  }));
  return found;
}

static bool holdsMutants(const fs::path &file) {
  return isProgramWith(file, {runtime::mutantVariable});
}

static bool copiesEnvironment(const fs::path &file) {
  return isProgramWith(file, {"_ZN19QProcessEnvironment17systemEnvironment",
                              "_ZN8QProcess17systemEnvironment", "wxGetEnvMap"});
}

/// Once a test gets what it lacked, it may look for more. It may also want a file to be absent that
/// the user's own run of it has left, so what makes it fail is taken back.
llvm::Expected<RunResult> DependencyFinder::runBorrowing(TestStability &candidate) {
  constexpr unsigned mostRounds = 20;
  std::set<std::string> &borrowed = candidate.test.borrowed;
  std::set<std::string> tentative, unwanted;
  bool oneAtATime = false;
  for (unsigned round = 0;; ++round, stability.restart(candidate)) {
    llvm::Expected<RunResult> run = stability.runWatched(candidate);
    if (!run)
      return run;
    if (candidate.failure && !tentative.empty()) {
      llvm::set_subtract(borrowed, tentative);
      if (tentative.size() == 1)
        unwanted.merge(tentative);
      tentative.clear();
      oneAtATime = true;
      continue;
    }
    MissingPaths missingPaths = findMissingPaths(run->uses, layout, workspace);
    std::set<std::string> &wanted = missingPaths.borrowable;
    llvm::set_subtract(wanted, borrowed);
    llvm::set_subtract(wanted, unwanted);
    if (wanted.empty() || round >= mostRounds) {
      candidate.test.lacking = std::move(missingPaths.lacking);
      candidate.test.lacking.merge(wanted);
      return run;
    }
    if (oneAtATime)
      wanted = {*wanted.begin()};
    tentative = candidate.failure ? std::set<std::string>() : wanted;
    borrowed.merge(wanted);
  }
}

void DependencyFinder::noteInputs(Test &test, const RunResult &run) const {
  // The watch also sees what static programs and the dynamic loader open.
  Uses uses = run.uses;
  for (const std::string &path : run.watched.opened)
    uses.read.insert(path == "." ? workspace.sources() : workspace.sources() / path);
  // What it changes in the workspace is put back, so it is an input all the same.
  std::erase_if(uses.written,
                [&](const fs::path &path) { return isWithin(path, workspace.folder()); });
  followSearchPath(uses);
  test.inputs.add(uses, [&](const std::string &path) {
    if (isWithin(path, layout.output))
      return !isBookkeeping(path) && !isObjectFile(path) && !isWithin(path, layout.campaign()) &&
             (isWithin(path, workspace.sources()) || !fs::exists(path));
    return !layout.isTemporary(path) && !isWithin(layout.output, path) && !uses.wroteWithin(path);
  });
}

void DependencyFinder::notePrograms(TestStability &candidate, const RunResult &run) const {
  Test &test = candidate.test;
  std::map<std::string, std::string> foreign;
  for (const fs::path path : run.uses.loaded)
    if (workspace.hasBuilt(path)) {
      test.runsBuild = true;
      if (copiesEnvironment(path))
        test.inputs.variables.insert(allVariables);
    } else {
      foreign[path.filename()] = path;
    }
  for (const std::string &path : run.watched.opened)
    test.runsBuild |= !test.runsBuild && holdsMutants(workspace.sources() / path);
  if (!test.reached.empty() || candidate.failure)
    return;
  for (const auto &[path, entry] : workspace.snapshot().entries())
    if (const auto namesake = foreign.find(path.substr(path.rfind('/') + 1));
        namesake != foreign.end() && holdsMutants(workspace.folder() / path))
      test.status = {TestStatus::RunsOtherBuild,
                     "runs " + namesake->second + ", and not the build of it that has the mutants"};
}

llvm::Error DependencyFinder::learn(TestStability &candidate) {
  llvm::Expected<RunResult> first = runBorrowing(candidate);
  if (!first)
    return first.takeError();
  Test &test = candidate.test;
  noteInputs(test, *first);
  notePrograms(candidate, *first);
  auto claim = [&](const RunResult &run) {
    // Its runner may have made it serial for another reason.
    if (!test.serial || !test.written.empty())
      test.written.insert(run.watched.written.begin(), run.watched.written.end());
    test.serial = true;
  };
  if (first->changedWorkspace)
    claim(*first);
  test.leavesFiles |= llvm::any_of(first->uses.written, [&](const std::string &path) {
    return !temporaryEntryOf(path).empty() && !layout.isTemporary(path) &&
           !isWithin(path, layout.output);
  });
  // One that is not run again is in nobody's way.
  if (test.serial || first->watched.written.empty() || candidate.failure ||
      stability.missesChosenSites(candidate))
    return llvm::Error::success();
  // It removes its own files. If they have random names, they are in nobody's way.
  llvm::Expected<RunResult> second = stability.runWatched(candidate);
  if (!second)
    return second.takeError();
  if (llvm::any_of(second->watched.written,
                   [&](const std::string &path) { return first->watched.wrote(path); }))
    claim(*second);
  return llvm::Error::success();
}

/// Each run would mount the neighbours of these paths, and copy those that exist.
static bool areQuickToSeparate(const std::set<std::string> &paths, const fs::path &sources) {
  constexpr uint64_t mostMounts = 200, mostBytes = 64 << 20;
  std::set<fs::path> folders;
  uint64_t mounts = 0, bytes = 0;
  std::error_code absent;
  for (const std::string &relative : paths) {
    const fs::path path = sources / relative;
    if (folders.insert(path.parent_path()).second)
      mounts += std::ranges::distance(fs::directory_iterator(path.parent_path(), absent));
    bytes += fs::is_regular_file(path, absent) ? fs::file_size(path, absent) : sizeOfTree(path);
  }
  return mounts <= mostMounts && bytes <= mostBytes;
}

llvm::Error DependencyFinder::separateWrites(TestStability &candidate) {
  Test &test = candidate.test;
  const StepResult &first = candidate.watched.result;
  if (test.written.empty() || first.status > StepResult::Failed || candidate.ignoresGui() ||
      stability.missesChosenSites(candidate) ||
      workspace.recipe().permissions.enforcement() != Enforcement::Namespaces ||
      !areQuickToSeparate(test.written, workspace.sources()))
    return llvm::Error::success();
  test.serial = false;
  llvm::Expected<RunResult> run = stability.runAtBest(candidate);
  if (!run)
    return run.takeError();
  test.serial = run->changedWorkspace || run->status != first.status ||
                run->failedCases != first.failedCases || run->skippedCases != first.skippedCases;
  return llvm::Error::success();
}

llvm::Error DependencyFinder::learnFromCase(TestStability &member, Test &program) {
  llvm::Expected<RunResult> run = stability.runWatched(member);
  if (!run)
    return run.takeError();
  noteInputs(program, *run);
  return llvm::Error::success();
}

} // namespace guimut

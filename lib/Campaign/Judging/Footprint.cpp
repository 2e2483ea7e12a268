#include "Campaign/Judging/Footprint.h"

#include "Campaign/Running/Borrowing.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/Support/MemoryBuffer.h"

namespace guimut {

static bool isProgramWith(const fs::path &file, llvm::ArrayRef<llvm::StringRef> anyOf) {
  const auto bytes = llvm::MemoryBuffer::getFile(file.native(), false, false);
  return bytes && (*bytes)->getBuffer().starts_with("\177ELF") &&
         llvm::any_of(anyOf,
                      [&](llvm::StringRef text) { return (*bytes)->getBuffer().contains(text); });
}

static bool holdsMutants(const fs::path &file) { return isProgramWith(file, {"GUIMUT_MUTANT"}); }

static bool copiesEnvironment(const fs::path &file) {
  return isProgramWith(file, {"_ZN19QProcessEnvironment17systemEnvironment",
                              "_ZN8QProcess17systemEnvironment", "wxGetEnvMap"});
}

llvm::Expected<TestRun> FootprintFinder::runWatched(Trial &trial) {
  if (!watch)
    watch.emplace(workspace.sources());
  llvm::Expected<TestRun> run = runner.runWatched(trial, *watch);
  if (!run)
    return run;
  for (std::set<std::string> *paths : {&run->watched.opened, &run->watched.written})
    std::erase_if(*paths, isBookkeeping);
  // Folders that were made again are not watched.
  if (!run->watched.written.empty())
    watch.reset();
  return run;
}

/// Once a test gets what it lacked, it may look for more. It may also want a file to be absent that
/// the user's own run of it has left, so what makes it fail is taken back.
llvm::Expected<TestRun> FootprintFinder::runBorrowing(Trial &trial) {
  constexpr unsigned mostRounds = 20;
  std::set<std::string> &borrowed = trial.test.borrowed;
  std::set<std::string> onTrial, unwanted;
  bool oneAtATime = false;
  for (unsigned round = 0;; ++round, runner.restart(trial)) {
    llvm::Expected<TestRun> run = runWatched(trial);
    if (!run)
      return run;
    if (trial.failure && !onTrial.empty()) {
      llvm::set_subtract(borrowed, onTrial);
      if (onTrial.size() == 1)
        unwanted.merge(onTrial);
      onTrial.clear();
      oneAtATime = true;
      continue;
    }
    Shortfall shortfall = findShortfall(run->uses, layout, workspace);
    std::set<std::string> &wanted = shortfall.borrowable;
    llvm::set_subtract(wanted, borrowed);
    llvm::set_subtract(wanted, unwanted);
    if (wanted.empty() || round >= mostRounds) {
      trial.test.lacking = std::move(shortfall.lacking);
      trial.test.lacking.merge(wanted);
      return run;
    }
    if (oneAtATime)
      wanted = {*wanted.begin()};
    onTrial = trial.failure ? std::set<std::string>() : wanted;
    borrowed.merge(wanted);
  }
}

void FootprintFinder::noteInputs(Test &test, const TestRun &run) const {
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

void FootprintFinder::notePrograms(Trial &trial, const TestRun &run) const {
  Test &test = trial.test;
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
  if (!test.reached.empty() || trial.failure)
    return;
  for (const auto &[path, entry] : workspace.snapshot().entries())
    if (const auto namesake = foreign.find(path.substr(path.rfind('/') + 1));
        namesake != foreign.end() && holdsMutants(workspace.folder() / path))
      test.problem = "runs " + namesake->second + ", and not the build of it that has the mutants";
}

llvm::Error FootprintFinder::learn(Trial &trial) {
  llvm::Expected<TestRun> first = runBorrowing(trial);
  if (!first)
    return first.takeError();
  Test &test = trial.test;
  noteInputs(test, *first);
  notePrograms(trial, *first);
  test.serial |= first->leftChanges;
  test.leavesFiles |= llvm::any_of(first->uses.written, [&](const std::string &path) {
    return !temporaryEntryOf(path).empty() && !layout.isTemporary(path) &&
           !isWithin(path, layout.output);
  });
  if (test.serial || first->watched.written.empty() || trial.failure)
    return llvm::Error::success();
  // It removes its own files. If they have random names, they are in nobody's way.
  llvm::Expected<TestRun> second = runWatched(trial);
  if (!second)
    return second.takeError();
  test.serial = llvm::any_of(second->watched.written,
                             [&](const std::string &path) { return first->watched.wrote(path); });
  return llvm::Error::success();
}

} // namespace guimut

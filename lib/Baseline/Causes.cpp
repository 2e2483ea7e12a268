#include "Baseline/Causes.h"

#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {
namespace {

/// Once a test finds a folder, it may look for what is in it.
llvm::Expected<bool> passesWithoutObstacles(const TestStability &failing, Obstacles &obstacles,
                                            const StabilityCheck &stability) {
  constexpr unsigned mostRounds = 4;
  for (unsigned round = 0, known = 0; round < mostRounds && obstacles.size() > known; ++round) {
    known = obstacles.size();
    llvm::Expected<RunResult> run = stability.runWithout(failing, obstacles);
    if (!run)
      return run.takeError();
    if (run->status == StepResult::Passed)
      return true;
    obstacles.merge(run->obstacles);
  }
  return false;
}

/// A toolkit looks for much that the test can do without. This puts back ever smaller parts.
llvm::Error keepNeeded(const TestStability &failing, Obstacles &obstacles,
                       const StabilityCheck &stability) {
  constexpr double slowSeconds = 10;
  unsigned runsLeft = failing.secondsToFail > slowSeconds ? 4 : 16;
  std::vector<Obstacle> needed(obstacles.begin(), obstacles.end());
  for (size_t part = needed.size(); part > 1;) {
    part = (part + 1) / 2;
    for (size_t at = 0; at < needed.size() && needed.size() > part && runsLeft > 0; --runsLeft) {
      std::vector<Obstacle> fewer = needed;
      fewer.erase(fewer.begin() + at, fewer.begin() + std::min(at + part, fewer.size()));
      llvm::Expected<RunResult> run = stability.runWithout(failing, {fewer.begin(), fewer.end()});
      if (!run)
        return run.takeError();
      if (run->status == StepResult::Passed)
        needed = std::move(fewer);
      else
        at += part;
    }
  }
  obstacles = {needed.begin(), needed.end()};
  return llvm::Error::success();
}

std::string listPaths(const Obstacles &obstacles, Obstacle::Kind kind, const char *prefix) {
  std::vector<std::string> paths;
  for (const Obstacle &obstacle : obstacles)
    if (obstacle.kind == kind)
      paths.push_back(prefix + obstacle.path);
  return firstFew(paths);
}

} // namespace

llvm::Expected<std::string> findCause(const TestStability &failing, Obstacles suspects,
                                      const StabilityCheck &stability) {
  llvm::Expected<bool> passes = passesWithoutObstacles(failing, suspects, stability);
  if (!passes)
    return passes.takeError();
  if (!*passes)
    return "";
  if (llvm::Error failure = keepNeeded(failing, suspects, stability))
    return failure;
  std::vector<std::string> causes;
  if (const std::string files = listPaths(suspects, Obstacle::NotInHome, "~/"); !files.empty())
    causes.push_back("with a copy of your " + files + ", but each test runs in a new, empty home");
  if (const std::string folders = listPaths(suspects, Obstacle::ReadOnly, ""); !folders.empty())
    causes.push_back("if it may write to " + folders +
                     ", which the sandbox refuses unless --allow-write DIR names it");
  return "it passes " + llvm::join(causes, ", and ");
}

} // namespace guimut

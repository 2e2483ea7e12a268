#include "Campaign/Judging/Judge.h"

#include "Campaign/Building/BuildFailure.h"
#include "Campaign/Disk.h"
#include "Campaign/Judging/Hearing.h"
#include "Campaign/Store.h"
#include "Support/Error.h"

namespace guimut {
namespace {

llvm::Expected<Ending> buildWith(Workspace &workspace, const Overlay &overlay) {
  if (llvm::Error failure = workspace.place(overlay))
    return failure;
  llvm::Expected<Ending> ending = workspace.build();
  if (ending)
    ending->output = maskSecrets(ending->output, workspace.recipe().secrets);
  return ending;
}

/// Gives why the mutant does not build, or nothing if it does.
llvm::Expected<std::string> buildAlone(Workspace &workspace, const Layout &layout,
                                       const Mutant &mutant) {
  if (!workspace.recover())
    return makeError("the workspace in " + workspace.folder().string() +
                     " is damaged; run again, and guimut makes it anew");
  llvm::Expected<Overlay> overlay = emitMutant(layout.originals(), mutant);
  if (!overlay)
    return overlay.takeError();
  llvm::Expected<Ending> build = buildWith(workspace, *overlay);
  if (!build)
    return build.takeError();
  if (build->succeeded())
    return "";
  // Only if the original builds here, and the mutant then fails again, is the mutant to blame.
  llvm::Expected<Ending> original = buildWith(workspace, {});
  if (!original)
    return original.takeError();
  if (!original->succeeded())
    return makeError("the project does not build in " + workspace.sources().string() + ":\n" +
                     summariseBuildFailure(original->output, workspace.sources()));
  if (llvm::Error failure = buildWith(workspace, *overlay).moveInto(*build))
    return failure;
  if (build->succeeded())
    return "";
  if (llvm::Error failure = writeFile(layout.log(mutant.id), build->output))
    return failure;
  const std::string summary = summariseBuildFailure(build->output, workspace.sources());
  return "it does not build: " + llvm::StringRef(summary).split('\n').first.trim().str();
}

} // namespace

llvm::Expected<Outcome> judgeMutant(Court &court, Worker &worker, const PlannedMutant &planned,
                                    const Passage *passage) {
  const Layout &layout = court.layout;
  const CampaignPlan &plan = court.plan;
  const Mutant &mutant = planned.mutant;
  Workspace own(layout, layout.singleWorkspace(), plan.recipe, plan.jobs);
  Descriptor workspaceLock;
  if (planned.ownBuild)
    if (llvm::Error failure =
            lockFile(layout.lock("single"), LockKind::Exclusive).moveInto(workspaceLock))
      return failure;
  const auto began = std::chrono::steady_clock::now();
  std::string buildProblem;
  if (planned.ownBuild)
    if (llvm::Error failure = buildAlone(own, layout, mutant).moveInto(buildProblem))
      return failure;
  llvm::Expected<std::string> patch = formatPatch(layout.originals(), mutant);
  if (!patch)
    return patch.takeError();
  if (llvm::Error failure = writeFile(layout.patch(mutant.id), *patch))
    return failure;

  // Any worker may find a test flaky meanwhile, and an outcome that rests on it does not hold.
  for (;;) {
    removeTree(layout.kept() / mutant.id);
    const Suite suite(layout, plan);
    Hearing hearing(court, worker, suite, planned, planned.ownBuild ? own : court.shared);
    std::optional<Outcome> outcome = Outcome();
    if (!buildProblem.empty()) {
      outcome->verdict = Verdict::Invalid;
      outcome->reason = buildProblem;
    } else if (llvm::Error failure =
                   hearing.hold(std::exchange(passage, nullptr)).moveInto(outcome)) {
      return failure;
    }
    if (!outcome)
      continue;
    outcome->seconds = secondsSince(began);
    if (llvm::Error failure =
            saveOutcome(layout, plan, suite, planned, std::move(*outcome), hearing.killer))
      return failure;
    const Suite now(layout, plan);
    if (std::optional<Outcome> holding = findOutcome(layout, plan, now, planned))
      return std::move(*holding);
    if (now.flakyCount() == suite.flakyCount())
      return makeError("cannot read back " + layout.result(mutant.id).string());
  }
}

} // namespace guimut

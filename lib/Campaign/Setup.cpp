#include "Campaign/Setup.h"

#include "Baseline/Fingerprints.h"
#include "Explore/Session.h"
#include "Platform/TemporaryFolder.h"
#include "ProbeHost/ProbeBuild.h"
#include "ProbeHost/Recording.h"
#include "Scan/CompileDatabase.h"
#include "Store/OutputLock.h"
#include "Suite/Runners/Runner.h"
#include "Support/Error.h"

namespace guimut {

llvm::Expected<CampaignPlan> startPlan(const Project &project) {
  CampaignPlan plan;
  plan.root = project.root;
  plan.jobs = project.jobs;
  Settings &settings = plan.settings = project.settings;
  plan.parsingFlags = parsingFlags(settings.flags, fs::current_path());
  if (project.database)
    plan.database = fs::absolute(*project.database);
  plan.isOfChanges = !settings.since.empty();
  if (!settings.oracle)
    settings.oracle = settings.explore.empty() ? Oracle::Tests : Oracle::State;
  if (settings.oracle == Oracle::State && settings.noState)
    return makeError("--oracle=state needs the state that --no-state leaves out");
  if (settings.bundle == true && (settings.oracle == Oracle::State || settings.rebuildEach))
    return makeError("--bundle needs mutants that mostly survive in one build, so it cannot go "
                     "with --oracle=state, which --explore implies, or with --rebuild-each");
  if (!settings.explore.empty() && !settings.test.empty())
    return makeError("--explore generates the tests, so it cannot go with --test");
  if (llvm::Error failure = chooseRunner(settings).takeError())
    return failure;
  if (llvm::Error failure =
          makeRecipe(project.root, settings, project.buildFolder).moveInto(plan.recipe))
    return failure;
  if (!settings.explore.empty())
    if (llvm::Error refusal = checkEnforced(plan.recipe.permissions))
      return refusal;
  return plan;
}

llvm::Expected<Descriptor> openOutputFolder(const OutputLayout &layout) {
  llvm::Expected<Descriptor> lock = lockOutput(layout.output);
  if (!lock)
    return lock;
  TemporaryFolder::removeLeftovers(layout.temporaryPrefix());
  if (llvm::Error failure = makeKey(layout))
    return failure;
  return lock;
}

Workspace openWorkspace(const OutputLayout &layout, const CampaignPlan &plan, Observer &observer) {
  Workspace shared(layout, layout.sharedWorkspace(), plan.recipe, plan.jobs);
  shared.reportTo(observer);
  if (plan.settings.fresh) {
    removeTree(layout.commands());
    removeTree(layout.leftOut());
    shared.inFolder(layout.singleWorkspace()).discard();
    shared.discard();
  } else if (!shared.recover()) {
    observer.stage("The workspace cannot be used as it is; making it again");
  }
  return shared;
}

static llvm::Error linkProbes(const OutputLayout &layout, const CampaignPlan &plan,
                              const std::set<std::string> &toolkitHeaders, Observer &observer) {
  llvm::Expected<fs::path> built = probesForHeaders(toolkitHeaders, layout.probeCache(), observer);
  if (!built)
    return built.takeError();
  std::error_code problem;
  if (!built->empty())
    fs::create_directory_symlink(built->filename(), layout.probes(), problem);
  if (problem)
    return makeError("cannot make " + layout.probes().string() + ": " + problem.message());
  std::set<Toolkit> toolkits;
  for (const PlannedMutant &planned : plan.mutants)
    if (planned.selected && planned.mutant.site->hasToolkit())
      toolkits.insert(planned.mutant.site->toolkit);
  for (const Toolkit toolkit : toolkits)
    if (llvm::Error missing = checkProbe(toolkit, layout.probes()))
      return missing;
  return llvm::Error::success();
}

llvm::Error prepareProbes(const OutputLayout &layout, const CampaignPlan &plan,
                          const std::set<std::string> &toolkitHeaders, Observer &observer) {
  std::error_code absent;
  fs::remove(layout.probes(), absent);
  if (plan.settings.noState && plan.settings.explore.empty())
    return llvm::Error::success();
  llvm::Error failure = linkProbes(layout, plan, toolkitHeaders, observer);
  if (!failure || plan.settings.oracle == Oracle::State)
    return failure;
  observer.warn(toString(std::move(failure)));
  return llvm::Error::success();
}

} // namespace guimut

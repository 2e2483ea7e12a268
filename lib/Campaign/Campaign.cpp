#include "Campaign/Campaign.h"

#include "Baseline/BaselineRunner.h"
#include "Campaign/Admission.h"
#include "Campaign/BuildScope.h"
#include "Campaign/Dispatch.h"
#include "Campaign/Planning.h"
#include "Campaign/Selection.h"
#include "Campaign/Setup.h"
#include "Campaign/Since/ChangedFiles.h"
#include "Campaign/Since/GateSavings.h"
#include "Campaign/SuiteCheck.h"
#include "Execute/SandboxExecutor.h"
#include "Platform/Memory.h"
#include "Project/Scanning.h"
#include "Store/KillRecords.h"
#include "Store/Relocation.h"
#include "Store/TestMarks.h"
#include "Suite/Runners/Runner.h"

#include "llvm/ADT/ScopeExit.h"

namespace guimut {

/// Any test may meet a mutant that has its own build. And where the state kills, no verdict may
/// rest on fewer runs than usual, since each test's noise helps to tell that of the others.
static ChosenSites sitesToRepeatTestsFor(const CampaignPlan &plan) {
  if (plan.settings.oracle == Oracle::State ||
      llvm::any_of(plan.mutants, [&](const PlannedMutant &planned) {
        return planned.ownBuild && plan.chosenSites.contains(planned.mutant.site->key);
      }))
    return std::nullopt;
  return plan.chosenSites;
}

static void addExecutors(Campaign &campaign, size_t total,
                         const std::shared_ptr<KnownPasswords> &passwords) {
  const CampaignPlan &plan = campaign.plan;
  while (campaign.executors.size() < total)
    campaign.executors.push_back(std::make_unique<SandboxExecutor>(
        campaign.layout, plan.settings, *campaign.workspace, plan.jobs == 1, passwords));
}

/// Builds what the tests seem to need, and all the rest if one of them turns out to need more.
static llvm::Error buildAndRunBaseline(Campaign &campaign, EffectLinkage linkage,
                                       FileDigests &files,
                                       const std::shared_ptr<KnownPasswords> &passwords,
                                       Observer &observer) {
  const OutputLayout &layout = campaign.layout;
  CampaignPlan &plan = campaign.plan;
  Workspace &workspace = *campaign.workspace;
  const BuiltProject project = {plan.settings, workspace, layout, files, observer};
  const std::vector<Test> saved = plan.tests = recallTests(layout);
  auto attempt = [&](llvm::ArrayRef<std::string> targets) -> llvm::Error {
    plan.builtTargets = targets.vec();
    if (llvm::Error failure =
            buildMutants(plan, linkage, targets, files, workspace, layout, observer))
      return failure;
    llvm::Expected<std::vector<Test>> listed = listTests(project);
    if (!listed)
      return listed.takeError();
    // An executor may watch the folders that there were when it began.
    campaign.executors.clear();
    addExecutors(campaign, plan.jobs, passwords);
    const BaselineInput input = {layout,
                                 plan.settings,
                                 workspace,
                                 files,
                                 std::move(*listed),
                                 std::move(plan.tests),
                                 saved,
                                 sitesToRepeatTestsFor(plan),
                                 plan.untriedCases};
    llvm::Error failure = runBaseline(input, campaign.executors, observer).moveInto(plan.tests);
    for (Test &test : plan.tests)
      test.mayBeOrdered = plan.hasFewSites && !test.isCase();
    return failure;
  };

  std::optional<PartialBuild> partial;
  if (llvm::Error failure = choosePartialBuild(project, workspace, plan.tests).moveInto(partial))
    return failure;
  if (!partial)
    return attempt({});
  if (llvm::Error failure = attempt(partial->targets))
    return failure;
  for (const Test &test : plan.tests)
    if (const std::string reason = whyWholeBuildIsNeeded(test, *partial); !reason.empty()) {
      observer.stage("Test " + test.name + " " + reason + "; building the other programs too");
      return attempt({});
    }
  return llvm::Error::success();
}

/// What the last campaign tells of the suite. Shards must not differ in their build and baseline.
static std::vector<Test> testsToGoBy(const CampaignPlan &plan, const OutputLayout &layout) {
  if (plan.settings.since.empty() || plan.settings.shard.count > 1)
    return {};
  return expectedToOptional(readPlan(layout, /*onlyId=*/"")).value_or(CampaignPlan()).tests;
}

llvm::Expected<std::unique_ptr<Campaign>> prepareCampaign(const Project &project,
                                                          Observer &observer) {
  auto campaign = std::make_unique<Campaign>(Campaign{{realPath(project.output)}});
  auto &[layout, lock, plan, workspace, executors, everyFileParsed, strategy, files] = *campaign;

  if (llvm::Error failure = startPlan(project).moveInto(plan))
    return failure;
  if (const std::string &ref = plan.settings.since; !ref.empty())
    if (llvm::Error failure = findMergeBase(plan.root, ref).takeError())
      return failure;
  if (llvm::Error failure = openOutputFolder(layout).moveInto(lock))
    return failure;
  if (llvm::Error failure = leaveOldPlace(layout, plan.root))
    return failure;
  workspace.emplace(openWorkspace(layout, plan, observer));
  llvm::Expected<ScannedCopy> scanned = copyAndScan(project, *workspace, observer);
  if (!scanned)
    return scanned.takeError();
  ScanOutcome &scan = scanned->scan;
  files = std::move(scanned->files);
  everyFileParsed = scan.complete();
  plan.extent = std::move(scan.extent);
  const auto undo = llvm::make_scope_exit([saved = layout] { abandonUnsavedPlan(saved); });

  AffectedMutants affected;
  if (llvm::Error failure = planMutants(plan, std::move(scan.catalogue), scan.handlers, files,
                                        *workspace, layout, observer)
                                .moveInto(affected))
    return failure;
  const std::vector<Test> earlier = testsToGoBy(plan, layout);
  if (!earlier.empty()) {
    spareCostlyMutants(plan, affected, Suite(earlier), observer);
    noteChosenSites(plan);
  }
  if (llvm::none_of(plan.mutants, [](const PlannedMutant &one) { return one.selected; })) {
    if (plan.settings.since.empty())
      observer.warn("no mutant is selected, so nothing is built or run");
    else
      observer.stage("There is nothing to build or run");
    if (llvm::Error failure = saveEmptyPlan(layout, plan))
      return failure;
    return campaign;
  }
  shortenBaseline(plan, affected, earlier, observer);
  if (llvm::Error failure = prepareProbes(layout, plan, scan.toolkitHeaders, observer))
    return failure;
  const auto passwords = std::make_shared<KnownPasswords>();
  if (llvm::Error failure =
          buildAndRunBaseline(*campaign, scan.linkage, files, passwords, observer))
    return failure;
  if (llvm::Error failure = checkSuite(loadSuite(layout, plan.tests), plan, *workspace, observer))
    return failure;
  releaseFreedMemory();
  spareCostlyMutants(plan, affected, loadSuite(layout, plan.tests), observer);
  strategy = chooseStrategy(plan.settings, loadSuite(layout, plan.tests), plan.mutants,
                            plan.formerKillers);
  // These run only while a core is idle (Admission.h), and never against the user's own limit.
  if (strategy.usesCoverage && !plan.settings.jobs && plan.jobs > 1)
    addExecutors(*campaign, Admission::executorsFor(plan.jobs), passwords);
  // Later commands go by this to tell whether results from bundles count.
  plan.settings.bundle = strategy.bundles;
  if (llvm::Error failure = savePreparedPlan(layout, plan))
    return failure;
  return campaign;
}

llvm::Error runCampaign(Campaign &campaign, Observer &observer) {
  llvm::Expected<Suite> remaining = evaluateMutants(
      campaign.layout, campaign.plan, campaign.strategy, campaign.executors, observer);
  if (llvm::Error failure = remaining ? checkSomeTestRemains(*remaining) : remaining.takeError())
    return failure;
  return saveKillRecord(campaign.layout, campaign.plan, campaign.files);
}

llvm::Error runAlone(Campaign &campaign, const std::set<std::string> &ids, Observer &observer) {
  CampaignPlan plan = campaign.plan;
  plan.settings.bundle = false;
  plan.settings.budget.reset();
  std::erase_if(plan.mutants,
                [&](const PlannedMutant &one) { return !ids.contains(one.mutant.id); });
  return evaluateMutants(campaign.layout, plan, {.usesCoverage = true}, campaign.executors,
                         observer)
      .takeError();
}

} // namespace guimut

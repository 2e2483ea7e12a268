#include "CampaignOptions.h"
#include "CampaignSteps.h"

#include "Campaign/Campaign.h"
#include "Platform/Memory.h"
#include "Report/Findings/Findings.h"
#include "Store/Gate.h"
#include "Store/ResultStore.h"

namespace guimut {

/// Those of the findings that a report leads with whose state has yet to be captured.
static std::set<std::string> leadingBundled(const Campaign &campaign,
                                            const std::optional<AcceptedFile> &accepted) {
  Results results = collectResults(campaign.layout, campaign.plan, Detail::Brief);
  if (accepted)
    markNewMisses(results,
                  compareWithAccepted(*accepted, results, campaign.plan.extent, campaign.plan.root)
                      .newMisses);
  const std::vector<Finding> findings = collectFindings(results);
  std::set<std::string> ids;
  for (const Finding &finding : findingsToActOn(results, findings).take_front(leadingFindings))
    if (needsStateOfFirst(finding))
      ids.insert(finding.mutants.front()->mutant.id);
  return ids;
}

/// A finding may move down the report once its state is known, and make way for another.
static llvm::Error confirmLeadingFindings(Campaign &campaign,
                                          const std::optional<AcceptedFile> &accepted,
                                          Progress &progress) {
  constexpr unsigned mostPasses = 3;
  const Settings &settings = campaign.plan.settings;
  if (!campaign.strategy.defersState || settings.noState || settings.budget ||
      settings.shard.count > 1)
    return llvm::Error::success();
  for (unsigned pass = 0; pass < mostPasses; ++pass) {
    const std::set<std::string> ids = leadingBundled(campaign, accepted);
    releaseFreedMemory();
    if (ids.empty())
      break;
    if (pass == 0)
      progress.stage("Running the first findings alone, to capture their state");
    if (llvm::Error failure = runAlone(campaign, ids, progress))
      return failure;
  }
  return llvm::Error::success();
}

static llvm::Expected<int> runAndReport(const Project &project, bool quiet) {
  std::optional<AcceptedFile> accepted;
  if (project.settings.failOnNew == true)
    if (llvm::Error failure = readAccepted(project.root / acceptedFileName).moveInto(accepted))
      return failure;
  Progress progress(quiet);
  llvm::Expected<std::unique_ptr<Campaign>> prepared = prepareCampaign(project, progress);
  if (!prepared)
    return prepared.takeError();
  Campaign &campaign = **prepared;
  if (llvm::Error failure = runCampaign(campaign, progress))
    return failure;
  if (llvm::Error failure = confirmLeadingFindings(campaign, accepted, progress))
    return failure;
  // The report reads all that it needs from the output folder, and takes much memory for it.
  campaign.executors.clear();
  campaign.workspace.reset();
  campaign.plan = {};
  releaseFreedMemory();
  progress.endLiveLine();
  llvm::Expected<int> code =
      concludeCampaign(project.output, project.settings, project.root, quiet, TestReasons::Brief);
  if (!code || campaign.everyFileParsed)
    return code;
  return Trouble;
}

void defineRun(Command &command) {
  auto options = std::make_shared<CampaignOptions>();
  command.describe("Run the tests against each mutant, and say which they miss",
                   "  guimut run src/\n"
                   "  guimut run --since origin/main --fail-on-new\n"
                   "  guimut run --build './configure && make -j8' --test tests/tst_login");
  addCampaignOptions(command, *options);
  command.action = [=](const std::vector<std::string> &flags) -> llvm::Expected<int> {
    llvm::Expected<Project> project = openCampaignProject(*options, flags);
    if (!project)
      return project.takeError();
    return interruptibly([&] { return runAndReport(*project, options->quiet); });
  };
}

} // namespace guimut

#include "CampaignOptions.h"
#include "CampaignSteps.h"

#include "Campaign/Campaign.h"
#include "Model/Score.h"
#include "Platform/Memory.h"
#include "Report/Sections.h"
#include "Store/ResultStore.h"

namespace guimut {

/// Those of the findings that a report leads with whose state has yet to be captured.
static std::set<std::string> leadingBundled(const Campaign &campaign) {
  constexpr size_t leadingFindings = 10;
  const Results results = collectResults(campaign.layout, campaign.plan, Detail::Full);
  const std::vector<Group> groups = groupResults(results);
  std::set<std::string> ids;
  for (const Group &group : llvm::ArrayRef(groups).take_front(leadingFindings))
    if (const Result &first = *group.front();
        isMissed(first) && first.outcome.verdict == Verdict::Survived && first.outcome.bundled)
      ids.insert(first.mutant.id);
  return ids;
}

/// A finding may move down the report once its state is known, and make way for another.
static llvm::Error confirmLeadingFindings(Campaign &campaign, Progress &progress) {
  constexpr unsigned mostPasses = 3;
  const Settings &settings = campaign.plan.settings;
  if (!campaign.strategy.defersState || settings.noState || settings.budget ||
      settings.shard.count > 1)
    return llvm::Error::success();
  for (unsigned pass = 0; pass < mostPasses; ++pass) {
    const std::set<std::string> ids = leadingBundled(campaign);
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
  Progress progress(quiet);
  llvm::Expected<std::unique_ptr<Campaign>> prepared = prepareCampaign(project, progress);
  if (!prepared)
    return prepared.takeError();
  Campaign &campaign = **prepared;
  if (llvm::Error failure = runCampaign(campaign, progress))
    return failure;
  if (llvm::Error failure = confirmLeadingFindings(campaign, progress))
    return failure;
  // The report reads all that it needs from the output folder, and takes much memory for it.
  campaign.executors.clear();
  campaign.workspace.reset();
  campaign.plan = {};
  releaseFreedMemory();
  progress.endLiveLine();
  llvm::Expected<int> code =
      concludeCampaign(project.output, project.settings.minScore, quiet, TestReasons::Brief);
  if (!code || campaign.everyFileParsed)
    return code;
  return Trouble;
}

void defineRun(Command &command) {
  auto options = std::make_shared<CampaignOptions>();
  command.describe("Run the tests against each mutant, and say which they miss",
                   "  guimut run src/\n"
                   "  guimut run --op=removing --since origin/main --min-score 80\n"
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

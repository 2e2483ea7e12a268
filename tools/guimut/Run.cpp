#include "CampaignOptions.h"
#include "CampaignSteps.h"

#include "Campaign/Campaign.h"

namespace guimut {

static llvm::Expected<int> runAndReport(const Project &project, bool quiet) {
  Progress progress(quiet);
  llvm::Expected<std::unique_ptr<Campaign>> prepared = prepareCampaign(project, progress);
  if (!prepared)
    return prepared.takeError();
  Campaign &campaign = **prepared;
  if (llvm::Error failure = runCampaign(campaign, progress))
    return failure;
  progress.endLiveLine();
  llvm::Expected<int> code = concludeCampaign(project.output, project.settings.minScore, quiet);
  if (!code || campaign.everyFileParsed)
    return code;
  return Trouble;
}

void defineRun(Command &command) {
  auto options = std::make_shared<CampaignOptions>();
  command.describe("Run the tests against each mutant, and say which they miss",
                   "  guimut run src/\n"
                   "  guimut run --op=removing --since origin/main --min-score 80\n"
                   "  guimut run --build 'qmake && make -j8' --test tests/tst_login");
  addCampaignOptions(command, *options);
  command.action = [=](const std::vector<std::string> &flags) -> llvm::Expected<int> {
    llvm::Expected<Project> project = openCampaignProject(*options, flags);
    if (!project)
      return project.takeError();
    return interruptibly([&] { return runAndReport(*project, options->quiet); });
  };
}

} // namespace guimut

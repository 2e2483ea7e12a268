#include "CampaignOptions.h"
#include "CampaignSteps.h"

#include "Campaign/Campaign.h"
#include "Campaign/Lit.h"
#include "Report/Text.h"
#include "Report/Wording.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace guimut {

static llvm::Expected<int> prepareLitSuite(Project project, bool quiet) {
  Progress progress(quiet);
  if (project.settings.budget || project.settings.minScore || project.settings.failOnNew == true)
    progress.warn("lit runs the tests, so give it --max-time for --budget; for --min-score or "
                  "--fail-on-new, follow it with guimut run, which keeps its results");
  if (std::exchange(project.settings.bundle, false) == true)
    progress.warn("each lit test is one mutant, so --bundle has no effect");
  llvm::Expected<std::unique_ptr<Campaign>> prepared = prepareCampaign(project, progress);
  if (!prepared)
    return prepared.takeError();
  const Campaign &campaign = **prepared;
  if (llvm::Error failure = writeLitSuite(campaign.layout, campaign.plan))
    return failure;
  const size_t count = llvm::count_if(
      campaign.plan.mutants, [](const PlannedMutant &planned) { return planned.selected; });
  llvm::outs() << "Wrote " << counted(count, "lit test") << ". Run them with:\n  python3 "
               << litProgram().native() << " -v " << fs::proximate(campaign.layout.lit()).native()
               << "\n";
  return campaign.everyFileParsed ? Done : Trouble;
}

static llvm::Expected<int> judgeOne(const std::optional<std::string> &output,
                                    const std::string &id) {
  llvm::Expected<fs::path> folder = output ? fs::path(*output) : defaultOutputFolder();
  if (!folder)
    return folder.takeError();
  Progress progress(/*quiet=*/true);
  llvm::Expected<Result> result = judgeForLit(*folder, id, progress);
  if (!result)
    return result.takeError();
  llvm::outs() << formatResultLines(*result, TextStyle::forStandardOutput());
  if (!result->outcome.mismatches.empty())
    llvm::outs() << "Ranked mismatches:\n";
  for (const Mismatch &mismatch : result->outcome.mismatches)
    llvm::outs() << llvm::formatv("{0,3}. {1} (entropy {2:f2}; {3}, step {4}){5}\n", mismatch.rank,
                                  printable(describeMismatch(mismatch)), mismatch.entropy,
                                  printable(mismatch.test), mismatch.step,
                                  mismatch.noise ? ", noise" : "");
  return static_cast<int>(litStatusOf(*result));
}

void defineLit(Command &command) {
  auto options = std::make_shared<CampaignOptions>();
  auto judged = std::make_shared<std::string>();
  command.describe("Prepare a campaign as a lit suite, with one test per mutant",
                   "  guimut lit src/\n"
                   "  lit -j8 --filter REL guimut.out/lit\n"
                   "  guimut report");
  command.option("--judge", "ID", *judged,
                 "Judge one mutant of the prepared suite, as its test does");
  addCampaignOptions(command, *options);
  command.action = [=](const std::vector<std::string> &flags) -> llvm::Expected<int> {
    if (!judged->empty())
      return interruptibly([&] { return judgeOne(options->scan.output, *judged); });
    llvm::Expected<Project> project = openCampaignProject(*options, flags);
    if (!project)
      return project.takeError();
    return interruptibly([&] { return prepareLitSuite(*project, options->quiet); });
  };
}

} // namespace guimut

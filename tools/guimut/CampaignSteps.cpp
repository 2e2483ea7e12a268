#include "CampaignSteps.h"
#include "Command.h"
#include "SavedCampaign.h"

#include "Platform/Interrupt.h"
#include "Project/Project.h"
#include "Registry.h"
#include "Report/Page/Page.h"
#include "Report/Sections.h"
#include "Report/Text.h"
#include "Report/Wording.h"
#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/raw_ostream.h"

#include <csignal>

namespace guimut {

/// The verdicts stand without a page, so its failure is only a warning.
static void leavePage(const Results &results, const SavedCampaign &campaign, const fs::path &output,
                      bool quiet) {
  Progress progress(quiet);
  llvm::Expected<fs::path> page =
      writePage(results, loadRecords(campaign, results.results), output);
  if (!page)
    return progress.warn(toString(page.takeError()));
  progress.stage("Wrote " + fs::proximate(*page).string());
  const bool isDefault =
      realPath(output) == realPath(expectedToOptional(defaultOutputFolder()).value_or(""));
  if (const std::vector<Group> groups = groupResults(results);
      !groups.empty() && isMissed(*groups[0][0]))
    progress.stage("To see what a test could add: guimut show " + groups[0][0]->mutant.id +
                   (isDefault ? "" : " -o " + fs::proximate(output).string()));
}

llvm::Expected<int> concludeCampaign(const fs::path &output, std::optional<double> minScore,
                                     bool quiet, TestReasons reasons) {
  llvm::Expected<SavedCampaign> campaign = SavedCampaign::open(output);
  if (!campaign)
    return campaign.takeError();
  Results results = campaign->results(Detail::Full);
  const TextStyle style = TextStyle::forStandardOutput();
  const std::vector<TestRecord> tests = results.tests;
  if (reasons == TestReasons::Brief)
    for (TestRecord &test : results.tests)
      test.problem = TestStatus::briefly(test.problem);
  (llvm::outs() << (quiet ? formatFigures(results, style) : formatText(results, style))).flush();
  results.tests = tests;
  leavePage(results, *campaign, output, quiet);
  const size_t blind = llvm::count_if(results.results, [](const Result &result) {
    const Outcome &outcome = result.outcome;
    return outcome.verdict == Verdict::Survived && outcome.state == State::Unknown &&
           (!outcome.bundled || canBeEquivalent(result.mutant));
  });
  if (blind > 0)
    Progress(quiet).warn("no state was captured for " + counted(blind, "survivor") +
                         ", so an equivalent mutant among them would not be found out");
  const Scores scores = scoreResults(results);
  if (const size_t errors =
          scores.toDetect.count(Verdict::Error) + scores.toTolerate.count(Verdict::Error)) {
    llvm::errs() << "guimut: error: " << counted(errors, "mutant") << " could not be judged\n";
    return Trouble;
  }
  // Counts are compared, since 29 / 100 * 100 is less than 29 in floating point.
  const Tally &tally = scores.toDetect;
  if (!minScore || (scores.score &&
                    100.0 * tally.caught() + 1e-9 >= *minScore * (tally.caught() + tally.missed())))
    return Done;
  llvm::errs() << "guimut: the score of " << formatPercent(scores.score)
               << " does not reach --min-score " << formatPercent(*minScore / 100) << "\n";
  return BelowMinimumScore;
}

llvm::Expected<int> interruptibly(llvm::function_ref<llvm::Expected<int>()> work) {
  catchInterrupts();
  llvm::Expected<int> code = work();
  if (const int signal = interruptSignal()) {
    llvm::errs() << "guimut: interrupted; finished results are saved, and the next run goes on\n";
    llvm::outs().flush();
    releaseInterrupts();
    raise(signal);
  }
  return code;
}

} // namespace guimut

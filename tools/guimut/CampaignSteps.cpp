#include "CampaignSteps.h"
#include "Command.h"
#include "Gate.h"
#include "SavedCampaign.h"

#include "Platform/Interrupt.h"
#include "Project/Project.h"
#include "Registry.h"
#include "Report/Page/Page.h"
#include "Report/Text.h"
#include "Report/Wording.h"
#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/raw_ostream.h"

#include <csignal>

namespace guimut {

void leavePage(const Results &results, const SavedCampaign &campaign, const fs::path &output,
               Progress &progress) {
  llvm::Expected<fs::path> page =
      writePage(results, loadRecords(campaign, results.results), output);
  if (page)
    progress.stage("Wrote " + fs::proximate(*page).string());
  else
    progress.warn(toString(page.takeError()));
}

/// What another command needs to find this output folder.
static std::string outputFlag(const fs::path &output) {
  return realPath(output) == realPath(expectedToOptional(defaultOutputFolder()).value_or(""))
             ? ""
             : " -o " + shellLine(fs::proximate(output).string());
}

static llvm::Expected<GateComparison> holdAgainstAccepted(const SavedCampaign &campaign,
                                                          const fs::path &output,
                                                          const std::optional<fs::path> &known,
                                                          Results &results) {
  llvm::Expected<fs::path> root = known ? *known : projectOf(campaign, output, results);
  if (!root)
    return root.takeError();
  llvm::Expected<AcceptedFile> accepted = readAccepted(*root / acceptedFileName);
  if (!accepted)
    return accepted.takeError();
  GateComparison found = compareWithAccepted(*accepted, results, campaign.extent(), *root);
  markNewMisses(results, found.newMisses);
  if (llvm::Error failure = campaign.saveNewMisses(found.newMisses))
    return failure;
  return found;
}

static void warnOfMissingState(const Results &results, Progress &progress) {
  const size_t blind = llvm::count_if(results.results, [](const Result &result) {
    const Outcome &outcome = result.outcome;
    return outcome.verdict == Verdict::Survived && outcome.state == State::Unknown &&
           (!outcome.bundled || canBeEquivalent(result.mutant));
  });
  if (blind > 0)
    progress.warn("no state was captured for " + counted(blind, "survivor") +
                  ", so an equivalent mutant among them would not be found out");
}

/// A change that can affect no mutant has no score, and nothing to answer for.
static bool reachesScore(const Scores &scores, double least) {
  // Counts are compared, since 29 / 100 * 100 is less than 29 in floating point.
  const Tally &tally = scores.toDetect;
  return scores.score ? 100.0 * tally.caught() + 1e-9 >= least * (tally.caught() + tally.missed())
                      : scores.isOfChanges;
}

llvm::Expected<int> concludeCampaign(const fs::path &output, const Settings &settings,
                                     const std::optional<fs::path> &root, bool quiet,
                                     TestReasons reasons) {
  llvm::Expected<SavedCampaign> campaign = SavedCampaign::open(output);
  if (!campaign)
    return campaign.takeError();
  Results results = campaign->results(Detail::Full);
  GateComparison gate;
  if (settings.failOnNew == true)
    if (llvm::Error failure = holdAgainstAccepted(*campaign, output, root, results).moveInto(gate))
      return failure;

  Progress progress(quiet);
  // A gate records the state wherever a mutant can be equivalent, unless it is told not to.
  if (!results.gated || !results.isOfChanges || settings.noState)
    warnOfMissingState(results, progress);
  const TextStyle style = TextStyle::forStandardOutput();
  const std::vector<Finding> findings = collectFindings(results);
  const std::vector<TestRecord> tests = results.tests;
  if (reasons == TestReasons::Brief)
    for (TestRecord &test : results.tests)
      test.problem = TestStatus::briefly(test.problem);
  llvm::outs() << (quiet ? formatFigures(results, style)
                         : formatGateComparison(gate, results) +
                               formatSummary(results, findings, style));
  llvm::outs().flush();
  results.tests = tests;
  leavePage(results, *campaign, output, progress);
  if (!findingsToActOn(results, findings).empty())
    progress.stage("To write the missing checks: guimut strengthen" + outputFlag(output) +
                   "; to see one: guimut show " + findings.front().id + outputFlag(output));
  if (gate.outdated() > 0)
    progress.stage("To drop " + counted(gate.outdated(), "outdated line") + " from " +
                   acceptedFileName + ": guimut accept" + outputFlag(output));

  const Scores scores = scoreResults(results);
  if (const size_t errors =
          scores.toDetect.count(Verdict::Error) + scores.toTolerate.count(Verdict::Error)) {
    llvm::errs() << "guimut: error: " << counted(errors, "mutant") << " could not be judged\n";
    return Trouble;
  }
  ExitCode code = Done;
  if (!gate.newMisses.empty()) {
    llvm::errs() << "guimut: the tests miss " << counted(gate.newMisses.size(), "new mutant")
                 << "; add checks, or run: guimut accept" << printable(outputFlag(output)) << "\n";
    code = TestsFallShort;
  }
  if (settings.minScore && !reachesScore(scores, *settings.minScore)) {
    llvm::errs() << "guimut: the score of " << formatPercent(scores.score)
                 << " does not reach --min-score " << formatPercent(*settings.minScore / 100)
                 << "\n";
    code = TestsFallShort;
  }
  return code;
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

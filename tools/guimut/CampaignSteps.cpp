#include "CampaignSteps.h"
#include "Command.h"
#include "SavedCampaign.h"
#include "Scanning.h"

#include "Platform/Interrupt.h"
#include "Project/MutantTrees.h"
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

/// The scan reads the project itself, so it fits the copy only if no source was saved meanwhile.
static llvm::Expected<ScanOutcome> scanForCampaign(const Project &project, Campaign &campaign,
                                                   Progress &progress) {
  constexpr unsigned mostScans = 3;
  for (unsigned scans = 0; scans < mostScans; ++scans) {
    if (needsCMakeForFlags(project))
      if (llvm::Error failure = campaign.workspace().configure())
        return failure;
    progress.stage(scans == 0 ? "Scanning " + project.root.string()
                              : "A source was saved meanwhile; scanning again");
    // A scan has nothing to tidy up, so Ctrl-C may end it on the spot.
    releaseInterrupts();
    llvm::Expected<ScanOutcome> scanned =
        scanProject(project, &campaign.workspace(), progress.isQuiet());
    catchInterrupts();
    llvm::Expected<bool> outdated = campaign.catchUpWithSources();
    if (outdated && !*outdated)
      return scanned;
    consumeError(scanned.takeError());
    if (!outdated)
      return outdated.takeError();
  }
  return makeError("the sources changed during each of " + llvm::Twine(mostScans) +
                   " scans; run again, and leave them alone until the build begins");
}

llvm::Expected<PreparedCampaign> prepareCampaign(const Project &project, Progress &progress) {
  auto campaign = Campaign::open(
      {project.root, project.output, project.settings, project.jobs, project.buildFolder},
      progress);
  if (!campaign)
    return campaign.takeError();
  llvm::Expected<ScanOutcome> scanned = scanForCampaign(project, **campaign, progress);
  if (!scanned)
    return scanned.takeError();
  if (llvm::Error failure = rememberScan(project))
    return failure;
  if (llvm::Error failure = (*campaign)->prepare(std::move(scanned->catalogue), scanned->linkage))
    return failure;
  return PreparedCampaign{std::move(*campaign), scanned->complete()};
}

/// The verdicts stand without a page, so its failure is only a warning.
static void leavePage(const Results &results, const Artifacts &artifacts, const fs::path &output,
                      bool quiet) {
  Progress progress(quiet);
  llvm::Expected<fs::path> page = writePage(results, loadRecords(artifacts), output);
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
                                     bool quiet) {
  llvm::Expected<Artifacts> artifacts = Artifacts::open(output);
  if (!artifacts)
    return artifacts.takeError();
  const Results results = artifacts->results(Detail::Full);
  const TextStyle style = TextStyle::forStandardOutput();
  (llvm::outs() << (quiet ? formatFigures(results, style) : formatText(results, style))).flush();
  leavePage(results, *artifacts, output, quiet);
  const size_t blind = llvm::count_if(results.results, [](const Result &result) {
    return result.outcome.verdict == Verdict::Survived && result.outcome.state == State::Unknown;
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

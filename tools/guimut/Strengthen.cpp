#include "CampaignSteps.h"
#include "Command.h"
#include "SavedCampaign.h"

#include "Model/Score.h"
#include "Report/Strengthened.h"
#include "Strengthen/Strengthen.h"
#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace guimut {
namespace {

struct StrengthenOptions : SavedCampaignOptions {
  std::vector<std::string> ids;
  std::optional<unsigned> jobs;
  bool quiet = false;
};

/// With no id, all that are missed.
llvm::Expected<std::set<std::string>> chooseMissed(llvm::ArrayRef<std::string> typed,
                                                   const Results &results) {
  std::map<std::string, std::vector<std::string>> ofFinding;
  std::vector<std::string> missed, all;
  for (const Finding &finding : collectFindings(results))
    for (const Result *result : finding.mutants) {
      ofFinding[finding.id].push_back(result->mutant.id);
      missed.push_back(result->mutant.id);
    }
  for (const Result &result : results.results)
    all.push_back(result.mutant.id);
  std::set<std::string> chosen;
  if (typed.empty())
    chosen.insert(missed.begin(), missed.end());
  const auto findings = llvm::to_vector_of<std::string>(llvm::make_first_range(ofFinding));
  for (const llvm::StringRef words : typed)
    for (const llvm::StringRef word : llvm::split(words, ',')) {
      const std::string start = word.trim("[] ").str();
      if (start.empty() && !words.trim("[] ").empty())
        continue;
      const bool isFinding = llvm::StringRef(start).starts_with_insensitive(findingPrefix);
      llvm::Expected<std::string> id =
          isFinding ? completeId(start, findings, "the last campaign", "finding")
                    : completeId(start, all, "the last campaign", "finding or mutant");
      if (!id)
        return id.takeError();
      if (!isFinding && !llvm::is_contained(missed, *id))
        return makeError(*id + " is no missed mutant, so it needs no check");
      for (const std::string &mutant : isFinding ? ofFinding[*id] : std::vector{*id})
        chosen.insert(mutant);
    }
  return chosen;
}

std::string describePatch(const Strengthening &done, size_t mutants, const fs::path &patch) {
  if (done.wasApplied)
    return "The tests have the last patch in them, and there is nothing to add.\n";
  if (done.patch.empty())
    return mutants == 0 ? "The tests miss no mutant, so there is nothing to add.\n"
                        : "No check could be proven, so there is nothing to add.\n";
  const size_t killed = llvm::count_if(llvm::make_second_range(done.suggestions),
                                       [](const Suggestion &one) { return !one.code.empty(); });
  return printable(fs::proximate(patch).string()) + " kills " + std::to_string(killed) + " of " +
         counted(mutants, "missed mutant") + ", with " + counted(done.checks, "check") +
         (done.newTests > 0 ? " and " + counted(done.newTests, "new test") : "") + ": " +
         counted(done.addedLines, "line") + " in " + counted(done.files, "file") + ".\n";
}

llvm::Expected<int> strengthenTests(const StrengthenOptions &options) {
  if (options.jobs == 0U)
    return makeError("--jobs must be at least 1");
  llvm::Expected<fs::path> output = outputFolderOf(options);
  if (!output)
    return output.takeError();
  llvm::Expected<SavedCampaign> campaign = SavedCampaign::open(*output);
  if (!campaign)
    return campaign.takeError();
  const Results results = campaign->results(Detail::Full);
  StrengthenRequest request = {*output, {}, options.assertMacro, options.jobs, /*isForPatch=*/true};
  if (llvm::Error failure = chooseMissed(options.ids, results).moveInto(request.mutants))
    return failure;
  Progress progress(options.quiet);
  llvm::Expected<Strengthening> done = strengthen(request, results, progress);
  if (!done)
    return done.takeError();
  const fs::path patch = OutputLayout{*output}.testsPatch();
  if (llvm::Error failure = writeFile(patch, done->patch))
    return failure;
  progress.endLiveLine();

  if (!done->wasApplied)
    llvm::outs() << formatStrengthened(results, done->suggestions, done->equivalent,
                                       TextStyle::forStandardOutput());
  llvm::outs() << describePatch(*done, request.mutants.size(), patch);
  llvm::outs().flush();
  if (!done->wasApplied)
    leavePage(results, *campaign, *output, progress);
  if (const fs::path root = campaign->projectRoot(); !done->patch.empty())
    progress.stage("To take it: " +
                   (realPath(root) == realPath(".")
                        ? shellLine({"git", "apply", fs::proximate(patch)})
                        : shellLine({"git", "-C", root, "apply", realPath(patch)})));
  return done->everyFileParsed ? Done : Trouble;
}

} // namespace

void defineStrengthen(Command &command) {
  auto options = std::make_shared<StrengthenOptions>();
  command.describe("Write the checks that the tests lack as a patch, and prove them",
                   "  guimut strengthen && git apply guimut.out/tests.patch\n"
                   "  guimut strengthen F-3f9a1c F-8b1de7");
  command.option("FINDING", "ID", options->ids, "Only these findings or mutants (default: all)");
  addSavedCampaignOptions(command, *options);
  command.option("-j,--jobs", "N", options->jobs,
                 "Tests to run at a time (default: the campaign's)");
  command.flag("-q,--quiet", options->quiet, "Print no progress");
  command.action = [=](const std::vector<std::string> &) {
    return interruptibly([&] { return strengthenTests(*options); });
  };
}

} // namespace guimut

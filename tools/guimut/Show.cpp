#include "CampaignSteps.h"
#include "Command.h"
#include "SavedCampaign.h"

#include "Campaign/Reopen.h"
#include "Model/Score.h"
#include "Report/Show.h"
#include "Strengthen/Strengthen.h"
#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/Support/raw_ostream.h"

namespace guimut {
namespace {

struct ShowOptions : SavedCampaignOptions {
  std::string id;
  std::string format = "text";
};

/// Mutants that were only generated have a patch and nothing else.
llvm::Expected<std::string> showGenerated(const fs::path &output, const ShowOptions &options) {
  std::vector<std::string> ids;
  for (const fs::directory_entry &entry : fs::directory_iterator(output / "mutants"))
    ids.push_back(entry.path().filename());
  llvm::sort(ids);
  llvm::Expected<std::string> id = completeId(options.id, ids, "the last campaign");
  if (!id)
    return id.takeError();
  llvm::Expected<std::string> patch = readFile(OutputLayout{output}.patch(*id));
  if (!patch)
    return patch.takeError();
  return *id + " has no verdict yet; `guimut run` gives it one.\n\n" +
         formatPatchForReading(*patch, TextStyle::forStandardOutput());
}

/// Where it cannot run, as in a copy of the results, the result from bundles is shown.
void confirmAlone(const fs::path &output, const std::string &id) {
  Progress progress(/*quiet=*/false);
  progress.stage(id + " has passed only in bundles; running it alone");
  llvm::Expected<int> done = interruptibly([&]() -> llvm::Expected<int> {
    if (llvm::Error failure = runSavedMutantAlone(output, id, progress))
      return failure;
    return Done;
  });
  if (!done)
    progress.warn("it cannot be run: " + toString(done.takeError()));
}

/// The code is looked for once, and for all mutants of the finding, since that costs little more.
Suggestion suggestFor(const std::string &id, const SavedCampaign &campaign, const fs::path &output,
                      const ShowOptions &options) {
  constexpr int mostOfFinding = 8, mostOfSmall = 100;
  if (const Suggestions known = campaign.suggestions();
      isMissed(campaign.result(id)) && !known.contains(id)) {
    const Results results = campaign.results(Detail::Brief);
    StrengthenRequest request = {output, {}};
    for (const Finding &finding : collectFindings(results))
      if (llvm::any_of(finding.mutants, [&](const Result *one) { return one->mutant.id == id; }))
        for (const Result *result : llvm::ArrayRef(finding.mutants).take_front(mostOfFinding))
          request.mutants.insert(result->mutant.id);
    // Whoever asks a second time may well go through them all.
    if (!known.empty() && llvm::count_if(results.results, isMissed) <= mostOfSmall)
      for (const Result &result : results.results)
        if (isMissed(result) && !known.contains(result.mutant.id))
          request.mutants.insert(result.mutant.id);
    request.mutants.insert(id);
    Progress progress(/*quiet=*/false);
    llvm::Expected<int> done = interruptibly([&]() -> llvm::Expected<int> {
      if (llvm::Error failure = strengthen(request, results, progress).takeError())
        return failure;
      return Done;
    });
    if (!done)
      progress.note("there is no code for it: " + toString(done.takeError()));
  }
  Records records;
  records.assertMacro = options.assertMacro;
  records.suggestions = campaign.suggestions();
  return suggest(campaign.result(id), records);
}

llvm::Expected<std::string> showFinding(const SavedCampaign &campaign, const fs::path &output,
                                        const ShowOptions &options, bool mayRun = true) {
  const Results results = campaign.results(Detail::Full);
  const std::vector<Finding> findings = collectFindings(results);
  const auto ids =
      llvm::to_vector(llvm::map_range(findings, [](const Finding &each) { return each.id; }));
  llvm::Expected<std::string> id = completeId(options.id, ids, "the last campaign", "finding");
  if (!id)
    return makeError(
        toString(id.takeError()) +
        (scoreResults(results).toDetect.count(Verdict::NotRun) > 0
             ? "\nThat campaign ran only some of the mutants; `guimut run` brings the others back"
             : ""));
  const Finding &finding = findings[llvm::find(ids, *id) - ids.begin()];
  if (mayRun && needsStateOfFirst(finding)) {
    confirmAlone(output, finding.mutants.front()->mutant.id);
    return showFinding(campaign, output, options, /*mayRun=*/false);
  }

  const Suggestion suggestion =
      suggestFor(finding.mutants.front()->mutant.id, campaign, output, options);
  return options.format == "json"
             ? formatFindingJson(finding, suggestion)
             : formatFinding(finding, suggestion, TextStyle::forStandardOutput());
}

llvm::Expected<std::string> showMutant(const SavedCampaign &campaign, const fs::path &output,
                                       const ShowOptions &options) {
  llvm::Expected<std::string> id = completeId(options.id, campaign.ids(), "the last campaign");
  if (!id)
    return id.takeError();
  llvm::Expected<std::string> patch = campaign.patch(*id);
  if (!patch)
    return patch.takeError();

  if (campaign.result(*id).outcome.bundled)
    confirmAlone(output, *id);
  MutantDetails mutant{campaign.result(*id), {}, std::move(*patch), ""};
  const Verdict verdict = mutant.result.outcome.verdict;
  if (verdict == Verdict::Killed || verdict == Verdict::Invalid)
    mutant.log = readFileOrEmpty(campaign.mutantLog(*id));
  mutant.suggestion = suggestFor(*id, campaign, output, options);
  return options.format == "json" ? formatMutantJson(mutant)
                                  : formatMutant(mutant, TextStyle::forStandardOutput());
}

llvm::Expected<std::string> show(ShowOptions options) {
  // Reports print an id between brackets, which are easily copied with it.
  options.id = llvm::StringRef(options.id).trim("[] ").str();
  llvm::Expected<fs::path> output = outputFolderOf(options);
  if (!output)
    return output.takeError();
  if (options.format == "text" && !fs::exists(OutputLayout{*output}.plan()) &&
      fs::exists(*output / "mutants"))
    return showGenerated(*output, options);
  llvm::Expected<SavedCampaign> campaign = SavedCampaign::open(*output);
  if (!campaign)
    return campaign.takeError();
  return llvm::StringRef(options.id).starts_with_insensitive(findingPrefix)
             ? showFinding(*campaign, *output, options)
             : showMutant(*campaign, *output, options);
}

} // namespace

void defineShow(Command &command) {
  auto options = std::make_shared<ShowOptions>();
  command.describe("Show a finding or a mutant, and the assertion that would catch it",
                   "  guimut show F-3f9a1c\n"
                   "  guimut show SWI-3f9a1c2e\n"
                   "  guimut show swi-3f --assert REQUIRE");
  command.required("ID", options->id, "The finding or the mutant, or the start of its id");
  command.choice("--format", {"text", "json"}, options->format, "Default: text");
  addSavedCampaignOptions(command, *options);
  command.action = [=](const std::vector<std::string> &) -> llvm::Expected<int> {
    llvm::Expected<std::string> text = show(*options);
    if (!text)
      return text.takeError();
    llvm::outs() << *text;
    return Done;
  };
}

} // namespace guimut

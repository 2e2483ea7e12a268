#include "CampaignSteps.h"
#include "Command.h"
#include "SavedCampaign.h"

#include "Campaign/Reopen.h"
#include "Report/Show.h"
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

llvm::Expected<std::string> showMutant(const ShowOptions &options) {
  llvm::Expected<fs::path> output = outputFolderOf(options);
  if (!output)
    return output.takeError();
  if (options.format == "text" && !fs::exists(OutputLayout{*output}.plan()) &&
      fs::exists(*output / "mutants"))
    return showGenerated(*output, options);
  llvm::Expected<SavedCampaign> campaign = SavedCampaign::open(*output);
  if (!campaign)
    return campaign.takeError();
  llvm::Expected<std::string> id = completeId(options.id, campaign->ids(), "the last campaign");
  if (!id)
    return id.takeError();
  llvm::Expected<std::string> patch = campaign->patch(*id);
  if (!patch)
    return patch.takeError();

  if (campaign->result(*id).outcome.bundled)
    confirmAlone(*output, *id);
  MutantDetails mutant{campaign->result(*id), {}, std::move(*patch), ""};
  const Verdict verdict = mutant.result.outcome.verdict;
  if (verdict == Verdict::Killed || verdict == Verdict::Invalid)
    mutant.log = readFileOrEmpty(campaign->mutantLog(*id));
  const Records records = verdict == Verdict::Survived
                              ? loadRecords(*campaign, mutant.result, options.assertMacro)
                              : Records();
  mutant.suggestion = Suggester(records).suggest(mutant.result);
  return options.format == "json" ? formatMutantJson(mutant)
                                  : formatMutant(mutant, TextStyle::forStandardOutput());
}

} // namespace

void defineShow(Command &command) {
  auto options = std::make_shared<ShowOptions>();
  command.describe("Show what one mutant broke, and the assertion that would catch it",
                   "  guimut show SWI-3f9a1c2e\n"
                   "  guimut show swi-3f --assert REQUIRE");
  command.required("ID", options->id, "The mutant, or the start of its id");
  command.choice("--format", {"text", "json"}, options->format, "Default: text");
  addSavedCampaignOptions(command, *options);
  command.action = [=](const std::vector<std::string> &) -> llvm::Expected<int> {
    llvm::Expected<std::string> text = showMutant(*options);
    if (!text)
      return text.takeError();
    llvm::outs() << *text;
    return Done;
  };
}

} // namespace guimut

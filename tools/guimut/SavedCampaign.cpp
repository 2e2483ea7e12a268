#include "SavedCampaign.h"
#include "CampaignSteps.h"

#include "Command.h"
#include "Progress.h"

#include "Analysis/Analysis.h"
#include "Project/Project.h"
#include "Support/Error.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut {

void addSavedCampaignOptions(Command &command, SavedCampaignOptions &options) {
  command.option("-o,--output", "DIR", options.output,
                 "The campaign's folder (default: guimut.out)");
  command.option("--assert", "MACRO", options.assertMacro,
                 "What suggested code checks with, such as REQUIRE (default: as the tests do)");
}

llvm::Expected<fs::path> outputFolderOf(const SavedCampaignOptions &options) {
  if (!llvm::all_of(options.assertMacro,
                    [](char letter) { return llvm::isAlnum(letter) || letter == '_'; }))
    return makeError("--assert takes the name of a macro, not '" + options.assertMacro + "'");
  return options.output ? fs::path(*options.output) : findOutputFolder();
}

llvm::Expected<fs::path> findOutputFolder() {
  llvm::Expected<fs::path> output = defaultOutputFolder();
  // The command may be given in a folder of a project that has no guimut.yaml.
  if (output && !fs::exists(*output) && output->parent_path() == fs::current_path())
    for (fs::path above = fs::current_path();
         above.has_relative_path() && !fs::exists(above / ".git");)
      if (above = above.parent_path(); fs::exists(OutputLayout{above / output->filename()}.plan()))
        return above / output->filename();
  return output;
}

static Traces loadTracesOrWarn(const fs::path &folder,
                               const std::shared_ptr<TraceStorage> &storage) {
  static Progress warnings(/*quiet=*/true);
  llvm::Expected<Traces> traces = loadTraces(folder, Unfinished::Accept, TracePart::All, storage);
  if (traces)
    return std::move(*traces);
  warnings.warn(toString(traces.takeError()) + "; the report does without this trace");
  return {};
}

Records loadRecords(const SavedCampaign &campaign, llvm::ArrayRef<Result> results,
                    const std::string &assertMacro) {
  Records records{campaign.projectRoot(),
                  campaign.originalSources(),
                  campaign.pictureFolder(),
                  {},
                  [&campaign](const std::string &id) {
                    return loadTracesOrWarn(campaign.mutantTraces(id),
                                            std::make_shared<TraceStorage>());
                  },
                  assertMacro,
                  campaign.suggestions()};
  const auto storage = std::make_shared<TraceStorage>();
  for (const fs::path &folder : campaign.baselineTraces(results))
    llvm::append_range(records.baseline, loadTracesOrWarn(folder, storage));
  return records;
}

} // namespace guimut

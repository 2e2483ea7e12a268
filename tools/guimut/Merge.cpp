#include "CampaignSteps.h"
#include "Command.h"

#include "Project/Project.h"
#include "Store/Merge.h"
#include "Support/Error.h"

namespace guimut {
namespace {

struct MergeOptions {
  std::optional<std::string> output;
  std::vector<std::string> shards;
  std::optional<std::string> minScore;
  bool failOnNew = false;
  bool quiet = false;
};

llvm::Expected<int> merge(const MergeOptions &options) {
  if (options.shards.empty())
    return makeError("merge needs the shards' folders, as in: guimut merge -o all shard-1 shard-2");
  Settings settings;
  settings.failOnNew = options.failOnNew;
  if (options.minScore)
    if (llvm::Error problem = storeFlag(settings, "min-score", *options.minScore))
      return problem;
  llvm::Expected<fs::path> output =
      options.output ? fs::path(*options.output) : defaultOutputFolder();
  if (!output)
    return output.takeError();
  Progress progress(options.quiet);
  const std::vector<fs::path> shards(options.shards.begin(), options.shards.end());
  if (llvm::Error failure = mergeShards(shards, *output, progress))
    return failure;
  return concludeCampaign(*output, settings, std::nullopt, options.quiet, TestReasons::Whole);
}

} // namespace

void defineMerge(Command &command) {
  auto options = std::make_shared<MergeOptions>();
  command.describe("Join the results of a campaign's shards",
                   "  guimut run --shard 1/2 -o shard-1\n"
                   "  guimut run --shard 2/2 -o shard-2\n"
                   "  guimut merge -o guimut.out shard-1 shard-2");
  command.option("shards", "SHARD_DIR", options->shards, "The output folder of each shard");
  command.option("-o,--output", "DIR", options->output, "Where to write (default: guimut.out)");
  command.option("--min-score", "PERCENT", options->minScore, "Exit 1 if the score is lower");
  command.flag("--fail-on-new", options->failOnNew, settingKey("fail-on-new").flag.help);
  command.flag("-q,--quiet", options->quiet, "Print only warnings and the figures");
  command.action = [=](const std::vector<std::string> &) { return merge(*options); };
}

} // namespace guimut

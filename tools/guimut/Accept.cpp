#include "Command.h"
#include "Gate.h"
#include "SavedCampaign.h"

#include "Project/Project.h"
#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace guimut {

/// The file is the user's, so it keeps its line endings, its permissions and a link to it.
static llvm::Error rewrite(const fs::path &path, const std::string &text) {
  const fs::path target = realPath(path);
  const std::string old = readFileOrEmpty(target);
  const std::string bytes =
      llvm::StringRef(old).contains("\r\n") ? replaced(text, "\n", "\r\n") : text;
  if (bytes == old)
    return llvm::Error::success();
  const fs::file_status status = fs::status(target);
  if (llvm::Error failure = writeFile(target, bytes))
    return failure;
  if (fs::exists(status))
    fs::permissions(target, status.permissions());
  return llvm::Error::success();
}

static llvm::Expected<int> acceptMisses(const std::optional<std::string> &given) {
  llvm::Expected<fs::path> output = given ? fs::path(*given) : findOutputFolder();
  if (!output)
    return output.takeError();
  llvm::Expected<SavedCampaign> campaign = SavedCampaign::open(*output);
  if (!campaign)
    return campaign.takeError();
  Results results = campaign->results(Detail::Brief);
  markNewMisses(results, {});
  llvm::Expected<fs::path> root = projectOf(*campaign, *output, results);
  if (!root)
    return root.takeError();
  const fs::path path = *root / acceptedFileName;
  AcceptedFile accepted = newAcceptedFile();
  if (fs::exists(path))
    if (llvm::Error failure = readAccepted(path).moveInto(accepted))
      return failure;

  const GateComparison found = compareWithAccepted(accepted, results, campaign->extent(), *root);
  if (llvm::Error failure = rewrite(path, formatAccepted(found.updated)))
    return failure;
  llvm::outs() << formatGateComparison(found, results)
               << llvm::formatv("{0} lists {1}: {2} added, {3} dropped\n",
                                printable(fs::proximate(path).native()),
                                counted(found.updated.entries.size(), "missed mutant"),
                                found.newMisses.size(), found.outdated());
  if (const size_t unjudged = llvm::count_if(results.results, [](const Result &result) {
        return !result.mutant.tolerated &&
               llvm::is_contained({Verdict::NotRun, Verdict::Error}, result.outcome.verdict);
      }))
    llvm::outs() << "The last campaign did not judge " << counted(unjudged, "mutant")
                 << "; what the file says of those is as it was\n";
  return Done;
}

void defineAccept(Command &command) {
  auto output = std::make_shared<std::optional<std::string>>();
  command.describe("Write the last campaign's misses to guimut.accepted, for --fail-on-new",
                   "  guimut run src/\n"
                   "  guimut accept\n"
                   "  guimut run --fail-on-new src/");
  command.option("-o,--output", "DIR", *output, "The campaign's folder (default: guimut.out)");
  command.action = [=](const std::vector<std::string> &) { return acceptMisses(*output); };
}

} // namespace guimut

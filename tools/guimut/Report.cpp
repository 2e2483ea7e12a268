#include "Command.h"
#include "SavedCampaign.h"

#include "Report/Exchange/Formats.h"
#include "Report/Json.h"
#include "Report/Matrix/Matrix.h"
#include "Report/Page/Page.h"
#include "Report/Study.h"
#include "Report/Text.h"
#include "Support/Error.h"

namespace guimut {
namespace {

struct ReportOptions : SavedCampaignOptions {
  std::string format = "text";
  std::string pictures = "auto";
  std::optional<unsigned> illustrated;
};

const std::map<std::string, std::string (*)(const Results &, const Records &)> exchangeFormats = {
    {"stryker", formatStryker},
    {"junit", formatJUnit},
    {"sarif", formatSarif},
    {"github", formatGitHub},
    {"markdown", formatMarkdown}};

llvm::Expected<std::string> formatReport(const ReportOptions &options) {
  llvm::Expected<fs::path> output = outputFolderOf(options);
  if (!output)
    return output.takeError();
  llvm::Expected<SavedCampaign> campaign = SavedCampaign::open(*output);
  if (!campaign)
    return campaign.takeError();
  const std::string &format = options.format;
  const Results results = campaign->results(format == "text" ? Detail::Brief : Detail::Full);
  if (format == "json")
    return formatResults(results);
  if (format == "matrix" && !results.hasMatrix)
    return makeError("the last campaign has no matrix; run it with --matrix");
  if (format == "matrix")
    return formatMatrix(results, TextStyle::forStandardOutput());
  if (format == "text" || format == "study")
    return (format == "text" ? formatText : formatStudy)(results, TextStyle::forStandardOutput());

  const Records records = loadRecords(*campaign, results.results, options.assertMacro);
  if (format != "html")
    return exchangeFormats.at(format)(results, records);
  PageOptions wanted;
  if (options.pictures != "auto")
    wanted.pictures = options.pictures == "inline" ? PageOptions::Pictures::Inline
                                                   : PageOptions::Pictures::Folder;
  if (options.illustrated)
    wanted.mostIllustrated = *options.illustrated;
  llvm::Expected<fs::path> page = writePage(results, records, *output, wanted);
  if (!page)
    return page.takeError();
  return "Wrote " + printable(fs::proximate(*page).native()) + "\n";
}

} // namespace

void defineReport(Command &command) {
  auto options = std::make_shared<ReportOptions>();
  command.describe("Print the last campaign, or write its page",
                   "  guimut report --format=html\n"
                   "  guimut report --format=markdown >> \"$GITHUB_STEP_SUMMARY\"\n"
                   "  guimut report --format=sarif -o shard-1 > guimut.sarif");
  command.choice("--format",
                 {"text", "json", "html", "stryker", "junit", "sarif", "github", "markdown",
                  "matrix", "study"},
                 options->format,
                 "Default: text. html writes report.html into the campaign's folder");
  command.choice("--pictures", {"auto", "inline", "folder"}, options->pictures,
                 "In the page, or in a folder beside it (default: in the page, up to 16 MiB)");
  command.option("--illustrate", "N", options->illustrated,
                 "How many of the page's mutants get pictures (default: 1000)");
  addSavedCampaignOptions(command, *options);
  command.action = [=](const std::vector<std::string> &) -> llvm::Expected<int> {
    llvm::Expected<std::string> text = formatReport(*options);
    if (!text)
      return text.takeError();
    llvm::outs() << *text;
    return Done;
  };
}

} // namespace guimut

#include "Gate.h"

#include "Project/Project.h"
#include "Report/Text.h"
#include "Support/Error.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

llvm::Expected<fs::path> projectOf(const SavedCampaign &campaign, const fs::path &output,
                                   const Results &results) {
  const fs::path own = campaign.projectRoot(), current = currentRoot();
  if (isWithin(realPath(output), own))
    return own;
  std::set<std::string> files;
  for (const Result &result : results.results)
    files.insert(result.mutant.site->location.file);
  auto filesIn = [&](const fs::path &root) {
    return llvm::count_if(files, [&](const std::string &file) {
      std::error_code unreadable;
      return fs::exists(root / file, unreadable);
    });
  };
  if (filesIn(own) > filesIn(current))
    return own;
  if (!files.empty() && filesIn(current) == 0)
    return makeError("the campaign is of a project with " + *files.begin() + ", which is not in " +
                     current.string() + "; run this command in that project");
  return current;
}

static std::string formatList(const std::string &heading, llvm::ArrayRef<std::string> lines) {
  constexpr size_t mostLines = 200;
  if (lines.empty())
    return "";
  std::string text = heading + "\n";
  for (const std::string &line : lines.take_front(mostLines))
    text += line;
  if (lines.size() > mostLines)
    text += "... and " + std::to_string(lines.size() - mostLines) + " more\n";
  return text + "\n";
}

std::string formatGateComparison(const GateComparison &comparison, const Results &results) {
  std::string text;
  for (const auto &[heading, entries] :
       {std::pair("Accepted, but now caught:", &comparison.caught),
        {"Accepted, but no longer counted:", &comparison.uncounted},
        {"Accepted, but gone from the code:", &comparison.gone}}) {
    std::vector<std::string> lines;
    for (const AcceptedEntry &entry : *entries)
      lines.push_back("  - " + printable(entry.line()) + "\n");
    text += formatList(heading, lines);
  }
  std::vector<std::string> lines;
  lines.reserve(comparison.moves.size());
  for (const auto &[from, to] : comparison.moves)
    lines.push_back("  - " + printable(from) + " -> " + printable(to) + "\n");
  text += formatList("Accepted, and taken to have moved:", std::exchange(lines, {}));
  for (const Result &result : results.results)
    if (result.isNew)
      lines.push_back(formatResultHeadline(result, TextStyle::forStandardOutput()));
  return text + formatList("Missed, and not accepted:", lines);
}

} // namespace guimut

#include "Report/Exchange/Formats.h"

#include "Report/Sections.h"
#include "Report/Suggest/Suggestion.h"
#include "Report/Terminal.h"
#include "Report/Wording.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace guimut {

/// More backticks than the text has in a row.
static std::string fenceFor(llvm::StringRef text, size_t least) {
  std::string fence(least, '`');
  while (text.contains(fence))
    fence += '`';
  return fence;
}

/// Users' text goes in code spans: only there does GitHub make no link, mention or emoji of it.
static std::string codeSpan(llvm::StringRef text) {
  constexpr unsigned longest = 400;
  const std::string line = shortened(text, longest), fence = fenceFor(line, 1);
  const char *padding = fence.size() > 1 || line.empty() ? " " : "";
  return fence + padding + line + padding + fence;
}

static std::string markdownItem(const Group &group, const Suggester &suggester) {
  const Result &result = *group.front();
  const Location &location = result.mutant.site->location;
  std::string text = llvm::formatv(
      "- **{0}**: {1} at {2} ({3}{4})\\\n  {5}", resultLabel(result),
      codeSpan(result.mutant.description),
      codeSpan(location.file + ":" + std::to_string(location.line)), result.mutant.id,
      group.size() > 1 ? llvm::formatv(", and {0} more with the same cause", group.size() - 1).str()
                       : "",
      codeSpan(describeCause(result)));
  const Suggestion suggestion = suggester.suggest(result);
  if (suggestion.code.empty())
    return text + (suggestion.advice.empty() ? "" : "\\\n  " + codeSpan(suggestion.advice)) + "\n";
  const std::string code =
      "// " + printable(suggestion.advice) + "\n" + formatSuggestedCode(suggestion);
  const std::string fence = fenceFor(code, 3);
  text += "\n  <details><summary>The missing assertion</summary>\n\n  " + fence + "cpp\n";
  for (const llvm::StringRef line : llvm::split(llvm::StringRef(code).rtrim(), '\n'))
    text += "  " + line.str() + "\n";
  return text + "  " + fence + "\n\n  </details>\n";
}

static std::string markdownOperators(const Scores &scores) {
  if (llvm::none_of(scores.operators, hasRun))
    return "";
  std::string text = "<details><summary>By operator</summary>\n\n"
                     "| Operator | Tests should | Mutants | Judged rightly | Misjudged | Share |\n"
                     "|---|---|--:|--:|--:|--:|\n";
  for (const auto &[acronym, tolerated, tally] : llvm::make_filter_range(scores.operators, hasRun))
    text += llvm::formatv("| {0}: {1} | {2} | {3} | {4} | {5} | {6} |\n", acronym,
                          operatorName(acronym), tolerated ? "tolerate" : "detect", tally.total(),
                          tolerated ? tally.tolerated() : tally.caught(),
                          tolerated ? tally.caught() : tally.missed(),
                          formatPercent(tolerated ? tally.robustness() : tally.score()));
  return text + "\n</details>\n";
}

std::string formatMarkdown(const Results &results, const Records &records) {
  // GitHub takes 65,536 characters in a comment.
  constexpr size_t mostBytes = 60000, mostItemsOfASection = 15;
  const Scores scores = scoreResults(results);
  std::string text = "## GUI mutation testing\n\n**" + describeScore(scores) + "**\n\n";
  if (const std::string robustness = describeRobustness(scores); !robustness.empty())
    text += robustness + "\n\n";
  if (const std::string notRun = describeOperatorsNotRun(scores); !notRun.empty())
    text += notRun + "\n\n";
  text += markdownOperators(scores);

  const Suggester suggester(records);
  std::optional<Section> current;
  size_t items = 0, unlisted = 0;
  for (const Group &group : groupResults(results)) {
    if (!needsAttention(*group.front()))
      break;
    if (const Section section = sectionOf(*group.front());
        std::exchange(current, section) != section) {
      text += "\n### " + sectionTitle(section).str() + "\n\n";
      items = 0;
    }
    const std::string item = ++items <= mostItemsOfASection ? markdownItem(group, suggester) : "";
    if (item.empty() || text.size() + item.size() > mostBytes)
      unlisted += group.size();
    else
      text += item;
  }
  if (unlisted)
    text += llvm::formatv(
        "\nNot listed: {0} more. The page that `guimut report --format=html` writes has all.\n",
        unlisted);
  return text;
}

} // namespace guimut

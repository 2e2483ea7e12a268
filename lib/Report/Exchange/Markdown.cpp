#include "Report/Exchange/Formats.h"

#include "Report/Advice.h"
#include "Report/Findings/Findings.h"
#include "Report/Sections.h"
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

static std::string markdownPlace(const Location &location) {
  return codeSpan(location.file + ":" + std::to_string(location.line));
}

static std::string markdownFinding(const Finding &finding, const Records &records) {
  const Result &first = *finding.mutants.front();
  std::string text = llvm::formatv(
      "- **{0}** at {1} ({2}; {3})\\\n  {4} ({5}): {6}", codeSpan(finding.title),
      markdownPlace(finding.location), describeSize(finding), finding.id,
      codeSpan(first.mutant.description), first.mutant.id, codeSpan(describeCause(first)));
  const Suggestion suggestion = suggest(first, records);
  if (suggestion.code.empty())
    return text + "\\\n  " + codeSpan(finding.advice) + "\n";
  const std::string code =
      "// " + printable(suggestion.advice) + "\n" + formatSuggestedCode(suggestion);
  const std::string fence = fenceFor(code, 3);
  text += "\n  <details><summary>The missing assertion</summary>\n\n  " + fence + "cpp\n";
  for (const llvm::StringRef line : llvm::split(llvm::StringRef(code).rtrim(), '\n'))
    text += "  " + line.str() + "\n";
  return text + "  " + fence + "\n\n  </details>\n";
}

static std::string markdownMutant(const Result &result, const Records &records) {
  const std::string advice = suggest(result, records).advice;
  return llvm::formatv("- **{0}**: {1} at {2} ({3})\\\n  {4}{5}\n", resultLabel(result),
                       codeSpan(result.mutant.description),
                       markdownPlace(result.mutant.site->location), result.mutant.id,
                       codeSpan(describeCause(result)),
                       advice.empty() ? "" : "\\\n  " + codeSpan(advice));
}

static std::string markdownOperators(const Scores &scores) {
  if (llvm::none_of(scores.operators, hasRun))
    return "";
  std::string text = "\n<details><summary>By operator</summary>\n\n"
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

/// As many of the first items as there is room for.
static std::string markdownList(llvm::StringRef title, size_t count, size_t mostBytes,
                                llvm::function_ref<std::string(size_t)> item) {
  constexpr size_t mostItems = 15;
  if (count == 0)
    return "";
  std::string text = "\n### " + title.str() + "\n\n";
  size_t listed = 0;
  for (; listed < std::min(count, mostItems); ++listed) {
    const std::string next = item(listed);
    if (text.size() + next.size() > mostBytes)
      break;
    text += next;
  }
  if (listed < count)
    text += llvm::formatv(
        "\nNot listed: {0} more. The page that `guimut report --format=html` writes has all.\n",
        count - listed);
  return text;
}

std::string formatMarkdown(const Results &results, const Records &records) {
  // GitHub takes 65,536 characters in a comment.
  constexpr size_t bytesForFindings = 36000, bytesForSection = 9000;
  const Scores scores = scoreResults(results);
  std::string text = "## GUI mutation testing\n\n**" + describeScore(scores) + "**\n";
  for (const std::string &line : {results.gated ? "**" + describeNewMisses(results) + "**" : "",
                                  describeRobustness(scores), describeOperatorsNotRun(scores)})
    text += line.empty() ? "" : "\n" + line + "\n";

  const std::vector<Finding> findings = collectFindings(results);
  text += markdownList(results.gated ? "Findings with new misses" : "Findings",
                       findingsToActOn(results, findings).size(), bytesForFindings,
                       [&](size_t at) { return markdownFinding(findings[at], records); });
  for (const Section section : {Section::Brittle, Section::Errors}) {
    const std::vector<const Result *> listed = resultsIn(results, section);
    text += markdownList(sectionTitle(section), listed.size(), bytesForSection,
                         [&](size_t at) { return markdownMutant(*listed[at], records); });
  }
  return text + markdownOperators(scores);
}

} // namespace guimut

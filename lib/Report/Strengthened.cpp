#include "Report/Strengthened.h"

#include "Report/Text.h"
#include "Report/Wording.h"
#include "Support/Text.h"

#include "llvm/ADT/MapVector.h"

namespace guimut {

static std::string formatLeft(const Results &results, const Suggestions &suggestions,
                              const std::set<std::string> &equivalent, const TextStyle &style) {
  std::string text;
  size_t findings = 0;
  for (const Finding &finding : collectFindings(results)) {
    llvm::MapVector<llvm::StringRef, size_t> reasons;
    for (const Result *result : finding.mutants)
      if (const auto found = suggestions.find(result->mutant.id);
          found != suggestions.end() && !found->second.whyLeft.empty() &&
          !equivalent.contains(found->first))
        ++reasons[found->second.whyLeft];
    if (reasons.empty() || ++findings > leadingFindings)
      continue;
    text += formatFindingHeadline(finding, style);
    for (const auto &[reason, count] : reasons)
      text += "    " + std::to_string(count) + " left: " + printable(reason) + "\n";
  }
  if (findings > leadingFindings)
    text += "... and " + counted(findings - leadingFindings, "more finding") +
            "; `guimut show` and the page give the reason for each mutant\n";
  return text.empty() ? "" : style.paint(Colour::Bold, "Left for a person") + "\n" + text + "\n";
}

std::string formatStrengthened(const Results &results, const Suggestions &suggestions,
                               const std::set<std::string> &equivalent, const TextStyle &style) {
  Tally before, after;
  for (const Result &result : results.results) {
    if (result.mutant.tolerated)
      continue;
    const auto found = suggestions.find(result.mutant.id);
    before.add(result.outcome.verdict);
    after.add(found != suggestions.end() && !found->second.code.empty() ? Verdict::Killed
              : equivalent.contains(result.mutant.id)                   ? Verdict::Equivalent
                                                                        : result.outcome.verdict);
  }
  auto describe = [](const Tally &tally) {
    return formatPercent(tally.score()) + " (" + std::to_string(tally.caught()) + " caught, " +
           std::to_string(tally.missed()) + " missed)";
  };
  const size_t unkillable = before.caught() + before.missed() - after.caught() - after.missed();
  return formatLeft(results, suggestions, equivalent, style) + "Score before: " + describe(before) +
         "\n" + style.paint(Colour::Bold, "Score after:  " + describe(after)) +
         (unkillable > 0
              ? "; the new tests show " + counted(unkillable, "mutant") + " to be equivalent"
              : "") +
         "\n";
}

} // namespace guimut

#include "Report/Sections.h"

#include "Model/Property.h"
#include "Model/ResultsJson.h"
#include "Registry.h"
#include "Report/Wording.h"

namespace guimut {

llvm::StringRef operatorName(llvm::StringRef acronym) {
  const Operator *known = findOperator(acronym);
  return known ? llvm::StringRef(known->name) : acronym;
}

static bool isCosmetic(const Result &result) {
  if (const Mismatch *mismatch = mainMismatch(result.outcome))
    return isRendering(kindOfProperty(mismatch->property));
  const Operator *known = findOperator(result.mutant.acronym);
  return known && known->changesOnlyAppearance();
}

Section sectionOf(const Result &result) {
  const Verdict verdict = result.outcome.verdict;
  if (isMissed(result))
    return isCosmetic(result) ? Section::MissedLook : Section::MissedFunction;
  if (verdict == Verdict::Killed)
    return result.mutant.tolerated ? Section::Brittle : Section::Caught;
  if (result.mutant.tolerated && (verdict == Verdict::Survived || verdict == Verdict::Equivalent))
    return Section::Tolerated;
  return verdict == Verdict::Error ? Section::Errors : Section::LeftOut;
}

std::vector<const Result *> resultsIn(const Results &results, Section section) {
  std::vector<const Result *> found;
  for (const Result &result : results.results)
    if (sectionOf(result) == section)
      found.push_back(&result);
  return found;
}

llvm::StringRef sectionTitle(Section section) {
  constexpr llvm::StringRef titles[] = {
      "Missed: function", "Missed: appearance",      "Brittle tests", "Errors",
      "Caught",           "Harmless, and tolerated", "Not counted"};
  return titles[static_cast<int>(section)];
}

llvm::StringRef resultLabel(const Result &result) {
  const Section section = sectionOf(result);
  return section == Section::Brittle     ? "brittle test"
         : section == Section::Tolerated ? "tolerated"
                                         : verdictName(result.outcome.verdict);
}

} // namespace guimut

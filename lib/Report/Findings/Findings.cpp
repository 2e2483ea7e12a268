#include "Report/Findings/Findings.h"

#include "Model/Score.h"
#include "Report/Findings/Remedy.h"
#include "Support/Files.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <map>

namespace guimut {

/// Of two mutants that do the same harm, a survivor comes first, since it can have an assertion.
static auto rankInFinding(const Result *result) {
  return std::tuple(!result->isNew, harmOf(result->mutant),
                    result->outcome.verdict != Verdict::Survived, result);
}

static Harm worstHarm(const Finding &finding) {
  return std::ranges::min(llvm::map_range(
      finding.mutants, [](const Result *result) { return harmOf(result->mutant); }));
}

static auto rankOf(const Finding &finding) {
  const Harm harm = worstHarm(finding);
  const int loss = harm <= Harm::MissingWidget ? 0 : finding.isCosmetic ? 2 : 1;
  return std::tuple(finding.newMutants == 0, loss, -std::ssize(finding.mutants),
                    rankInFinding(finding.mutants.front()));
}

std::vector<Finding> collectFindings(const Results &results) {
  const Scopes scopes(results);
  std::map<std::pair<Remedy, std::string>, Finding> byTarget;
  llvm::StringMap<unsigned> ordinals;
  for (const Result &result : results.results) {
    const Site &site = *result.mutant.site;
    const unsigned ordinal =
        ordinals[llvm::join_items("\n", result.mutant.acronym, scopes.keyOf(site), site.function,
                                  site.widget, site.event, site.listener)]++;
    if (!isMissed(result))
      continue;
    const Remedy remedy = remedyFor(result, scopes);
    Finding &finding = byTarget[{remedy, targetOf(remedy, result.mutant, ordinal, scopes)}];
    finding.mutants.push_back(&result);
    finding.newMutants += result.isNew;
  }

  std::map<decltype(rankOf(Finding())), Finding> ranked;
  llvm::StringSet<> ids;
  for (auto &[key, finding] : byTarget) {
    constexpr size_t digits = 6;
    std::string hash = std::to_string(static_cast<int>(key.first)) + "\n" + key.second;
    do
      hash = digest(hash);
    while (!ids.insert(hash.substr(0, digits)).second);
    finding.id = findingPrefix + hash.substr(0, digits);
    const Result *firstInSource = finding.mutants.front();
    std::ranges::sort(finding.mutants, {}, rankInFinding);
    finding.location =
        (key.first <= Remedy::Show && finding.newMutants == 0 ? firstInSource
                                                              : finding.mutants.front())
            ->mutant.site->location;
    finding.isCosmetic = worstHarm(finding) >= Harm::WrongPlace;
    describeFinding(finding, key.first, scopes);
    const auto rank = rankOf(finding);
    ranked.emplace(rank, std::move(finding));
  }
  std::vector<Finding> findings;
  findings.reserve(ranked.size());
  for (Finding &finding : llvm::make_second_range(ranked))
    findings.push_back(std::move(finding));
  return findings;
}

llvm::ArrayRef<Finding> findingsToActOn(const Results &results, llvm::ArrayRef<Finding> findings) {
  return findings.take_while(
      [&](const Finding &finding) { return !results.gated || finding.newMutants > 0; });
}

std::string describeSize(const Finding &finding) {
  const size_t count = finding.mutants.size();
  if (finding.newMutants == count)
    return counted(count, "new mutant");
  return counted(count, "mutant") +
         (finding.newMutants ? ", " + std::to_string(finding.newMutants) + " new" : "");
}

} // namespace guimut

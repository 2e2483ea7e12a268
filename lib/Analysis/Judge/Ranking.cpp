#include "Analysis/Judge/Ranking.h"

#include "Analysis/Judge/Entropy.h"

#include "llvm/ADT/MapVector.h"

namespace guimut {
namespace {

struct Ranked {
  const Finding *finding;
  double entropy = 0;
  std::vector<Ranked *> consequences;
};

/// Of the findings of one widget and property, a real one that stands alone says most.
auto preference(const Finding &finding) {
  return std::tuple(!finding.isReal(), finding.cause.has_value(), finding.position);
}

void sortRanked(std::vector<Ranked *> &entries, AnalysisOptions::Model model) {
  const bool paper = model == AnalysisOptions::Model::Paper;
  std::ranges::sort(entries, {}, [&](const Ranked *entry) {
    const Finding &finding = *entry->finding;
    // A step has no values to take the entropy of, and says less than the state that differs.
    return std::tuple(!finding.isReal(), finding.kind == PropertyKind::Step,
                      paper ? 0 : finding.repeatEntropy, entry->entropy,
                      paper ? PropertyKind::Content : finding.kind, finding.position, finding.path,
                      finding.property);
  });
}

Mismatch toMismatch(const Ranked &entry, unsigned rank) {
  const Finding &finding = *entry.finding;
  Mismatch mismatch{.rank = rank,
                    .widget = finding.path.str(),
                    .widgetClass = finding.widgetClass.str(),
                    .property = finding.property.str(),
                    .test = finding.trace->test,
                    .process = finding.trace->process,
                    .step = finding.step->number,
                    .event = finding.step->event,
                    .function = finding.step->function,
                    .at = finding.step->at,
                    .expected = finding.expected.str(),
                    .actual = finding.actual.str(),
                    .entropy = entry.entropy,
                    .repeatEntropy = finding.repeatEntropy,
                    .noise = !finding.isReal(),
                    .reason = finding.noise.str()};
  for (const Ranked *consequence : entry.consequences)
    mismatch.consequences.push_back(toMismatch(*consequence, rank));
  return mismatch;
}

} // namespace

std::vector<Mismatch> rankFindings(const std::vector<Finding> &findings, const Baseline &baseline,
                                   AnalysisOptions::Model model) {
  llvm::MapVector<std::pair<llvm::StringRef, llvm::StringRef>, Ranked> entries;
  for (const Finding &finding : findings) {
    Ranked &entry = entries[{finding.path, finding.property}];
    if (!entry.finding || preference(finding) < preference(*entry.finding))
      entry.finding = &finding;
  }
  std::vector<Ranked *> listed;
  for (auto &[key, entry] : entries) {
    entry.entropy = pooledEntropy(baseline, key.first, key.second);
    const auto cause = entry.finding->cause ? entries.find(*entry.finding->cause) : entries.end();
    // Further runs of the candidate may have shown the cause to be noise.
    const bool folded = cause != entries.end() && cause->second.finding->isReal() &&
                        !cause->second.finding->cause && entry.finding->isReal();
    (folded ? cause->second.consequences : listed).push_back(&entry);
  }
  sortRanked(listed, model);
  std::vector<Mismatch> mismatches;
  mismatches.reserve(listed.size());
  for (Ranked *entry : listed) {
    sortRanked(entry->consequences, model);
    mismatches.push_back(toMismatch(*entry, mismatches.size() + 1));
  }
  return mismatches;
}

} // namespace guimut

#include "Analysis/Rank/Ranking.h"

#include "Analysis/Rank/Entropy.h"

#include "llvm/ADT/MapVector.h"

namespace guimut {
namespace {

struct Ranked {
  const RawMismatch *raw;
  double entropy = 0;
  std::vector<Ranked *> consequences;
};

/// Of the mismatches of one widget and property, a real one that stands alone says most.
auto preference(const RawMismatch &raw) {
  return std::tuple(!raw.isReal(), raw.cause.has_value(), raw.position);
}

void sortRanked(std::vector<Ranked *> &entries, AnalysisOptions::Model model) {
  const bool paper = model == AnalysisOptions::Model::Paper;
  std::ranges::sort(entries, {}, [&](const Ranked *entry) {
    const RawMismatch &raw = *entry->raw;
    // What is gone says more than what took its place.
    const bool isExtra = raw.kind == PropertyKind::Existence && raw.actual == "true";
    // A step has no values to take the entropy of, and says less than the state that differs.
    return std::tuple(!raw.isReal(), raw.kind == PropertyKind::Step, !paper && raw.afterDivergence,
                      paper ? 0 : raw.repeatEntropy, entry->entropy,
                      paper ? PropertyKind::Content : raw.kind, raw.position, isExtra, raw.path,
                      raw.property);
  });
}

Mismatch toMismatch(const Ranked &entry, unsigned rank) {
  const RawMismatch &raw = *entry.raw;
  Mismatch mismatch{.rank = rank,
                    .widget = raw.path.str(),
                    .widgetClass = raw.widgetClass.str(),
                    .property = raw.property.str(),
                    .test = raw.trace->test,
                    .process = raw.trace->process,
                    .step = raw.step->number,
                    .event = raw.step->event,
                    .function = raw.step->function,
                    .at = raw.step->at,
                    .expected = raw.expected.str(),
                    .actual = raw.actual.str(),
                    .entropy = entry.entropy,
                    .repeatEntropy = raw.repeatEntropy,
                    .noise = !raw.isReal(),
                    .reason = raw.noise.str(),
                    .shown = raw.shown};
  for (const Ranked *consequence : entry.consequences)
    mismatch.consequences.push_back(toMismatch(*consequence, rank));
  return mismatch;
}

} // namespace

std::vector<Mismatch> rankMismatches(const std::vector<RawMismatch> &rawMismatches,
                                     const Baseline &baseline, AnalysisOptions::Model model) {
  llvm::MapVector<std::pair<llvm::StringRef, llvm::StringRef>, Ranked> entries;
  for (const RawMismatch &raw : rawMismatches) {
    Ranked &entry = entries[{raw.path, raw.property}];
    if (!entry.raw || preference(raw) < preference(*entry.raw))
      entry.raw = &raw;
  }
  std::vector<Ranked *> listed;
  for (auto &[key, entry] : entries) {
    entry.entropy = pooledEntropy(baseline, key.first, key.second);
    const auto cause = entry.raw->cause ? entries.find(*entry.raw->cause) : entries.end();
    // Further runs of the candidate may have shown the cause to be noise.
    const bool folded = cause != entries.end() && cause->second.raw->isReal() &&
                        !cause->second.raw->cause && entry.raw->isReal();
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

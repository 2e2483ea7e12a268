#include "Analysis/Judge/Ranking.h"

#include "Analysis/Judge/Entropy.h"

#include "llvm/ADT/MapVector.h"

namespace guimut {
namespace {

struct Ranked {
  const Sighting *sighting;
  double entropy = 0;
  std::vector<Ranked *> consequences;
};

/// Of the sightings of one widget and property, a real one that stands alone says most.
auto preference(const Sighting &sighting) {
  return std::tuple(!sighting.isReal(), sighting.cause.has_value(), sighting.position);
}

void sortRanked(std::vector<Ranked *> &entries, AnalysisOptions::Model model) {
  const bool paper = model == AnalysisOptions::Model::Paper;
  std::ranges::sort(entries, {}, [&](const Ranked *entry) {
    const Sighting &sighting = *entry->sighting;
    // What is gone says more than what took its place.
    const bool isExtra = sighting.kind == PropertyKind::Existence && sighting.actual == "true";
    // A step has no values to take the entropy of, and says less than the state that differs.
    return std::tuple(!sighting.isReal(), sighting.kind == PropertyKind::Step,
                      !paper && sighting.afterParting, paper ? 0 : sighting.repeatEntropy,
                      entry->entropy, paper ? PropertyKind::Content : sighting.kind,
                      sighting.position, isExtra, sighting.path, sighting.property);
  });
}

Mismatch toMismatch(const Ranked &entry, unsigned rank) {
  const Sighting &sighting = *entry.sighting;
  Mismatch mismatch{.rank = rank,
                    .widget = sighting.path.str(),
                    .widgetClass = sighting.widgetClass.str(),
                    .property = sighting.property.str(),
                    .test = sighting.trace->test,
                    .process = sighting.trace->process,
                    .step = sighting.step->number,
                    .event = sighting.step->event,
                    .function = sighting.step->function,
                    .at = sighting.step->at,
                    .expected = sighting.expected.str(),
                    .actual = sighting.actual.str(),
                    .entropy = entry.entropy,
                    .repeatEntropy = sighting.repeatEntropy,
                    .noise = !sighting.isReal(),
                    .reason = sighting.noise.str(),
                    .shown = sighting.shown};
  for (const Ranked *consequence : entry.consequences)
    mismatch.consequences.push_back(toMismatch(*consequence, rank));
  return mismatch;
}

} // namespace

std::vector<Mismatch> rankSightings(const std::vector<Sighting> &sightings,
                                    const Baseline &baseline, AnalysisOptions::Model model) {
  llvm::MapVector<std::pair<llvm::StringRef, llvm::StringRef>, Ranked> entries;
  for (const Sighting &sighting : sightings) {
    Ranked &entry = entries[{sighting.path, sighting.property}];
    if (!entry.sighting || preference(sighting) < preference(*entry.sighting))
      entry.sighting = &sighting;
  }
  std::vector<Ranked *> listed;
  for (auto &[key, entry] : entries) {
    entry.entropy = pooledEntropy(baseline, key.first, key.second);
    const auto cause = entry.sighting->cause ? entries.find(*entry.sighting->cause) : entries.end();
    // Further runs of the candidate may have shown the cause to be noise.
    const bool folded = cause != entries.end() && cause->second.sighting->isReal() &&
                        !cause->second.sighting->cause && entry.sighting->isReal();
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

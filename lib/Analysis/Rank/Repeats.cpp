#include "Analysis/Rank/Repeats.h"

#include "Analysis/Pair/Names.h"
#include "Analysis/Rank/Entropy.h"
#include "Analysis/Rank/Timing.h"
#include "Analysis/Rank/Words.h"
#include "Model/Property.h"

#include "llvm/Support/xxhash.h"

namespace guimut {

void TextVariation::add(const Disagreement &disagreement) {
  onlyTimes &= disagreement.inDroppedTraces.onlyTimes;
  numbers |= disagreement.inDroppedTraces.numbers;
  words |= disagreement.inDroppedTraces.words;
  for (const Difference *difference : disagreement.differences)
    for (const Span &seen : difference->spans) {
      const Words one = wordsOf(seen.expected);
      const Words other = wordsOf(seen.actual);
      onlyTimes = onlyTimes && differInTimes(one, other);
      if (!differInDigits(one, other))
        words = true;
      // A long number is an id, which says nothing of the counts beside it.
      else
        for (const auto &[mine, theirs] : llvm::zip(one, other))
          numbers |= mine.kind == Word::Number && mine.text != theirs.text && mine.text.size() < 4;
    }
}

/// Puts first a run whose events most others share, so that the rest are never compared with
/// an outlier.
static void chooseReference(Traces &runs) {
  std::vector<uint64_t> eventHashes;
  std::map<uint64_t, unsigned> votes;
  for (const auto &run : runs) {
    uint64_t eventHash = 0;
    for (const TraceStep &step : run->steps)
      eventHash = eventHash * 31 + llvm::xxh3_64bits(step.event);
    eventHashes.push_back(eventHash);
    ++votes[eventHash];
  }
  const auto best =
      std::ranges::max_element(eventHashes, {}, [&](uint64_t key) { return votes[key]; });
  std::swap(runs.front(), runs[best - eventHashes.begin()]);
}

/// The other trace's steps that no step of the reference is paired with.
static llvm::BitVector extraSteps(const TraceDiff &diff, const Trace &other) {
  llvm::BitVector extra(other.steps.size(), true);
  for (const unsigned partner : diff.partnerSteps)
    if (partner != unpaired)
      extra.reset(partner);
  return extra;
}

/// Numbered siblings share one key, since which of them is the odd one out is a matter of chance.
static std::string siblingKey(llvm::StringRef path) {
  const llvm::StringRef parent = parentPath(path);
  return parent.str() + withoutOrdinals(path.drop_front(parent.size()));
}

Repeats::Repeats(Traces given, AnalysisOptions::Steps steps) : runs(std::move(given)) {
  chooseReference(runs);
  optionalSteps.resize(reference().steps.size());
  diffs.reserve(runs.size());
  for (const auto &run : llvm::drop_begin(runs)) {
    const TraceDiff &diff =
        diffs.emplace_back(diffTraces(reference(), *run, KnownVariation{true, {}, {}}, steps));
    for (const auto [step, partner] : llvm::enumerate(diff.partnerSteps))
      if (partner == unpaired) {
        optionalSteps.set(step);
        optionalEvents.insert(withoutOrdinals(reference().steps[step].event));
      }
    const llvm::BitVector extra = extraSteps(diff, *run);
    for (const unsigned step : extra.set_bits())
      optionalEvents.insert(withoutOrdinals(run->steps[step].event));
    variation.hashesDiffer |= diff.skippedHashes;
    variation.varyingNames.insert(diff.renamed.begin(), diff.renamed.end());
    for (const Difference &difference : diff.differences)
      addDifference(difference);
  }
}

void Repeats::addDifference(const Difference &difference) {
  const auto [entry, isNew] =
      disagreementByKey.try_emplace({difference.path, difference.property}, disagreements.size());
  if (isNew)
    disagreements.emplace_back().steps.resize(reference().steps.size());
  Disagreement &disagreement = disagreements[entry->second];
  disagreement.differences.push_back(&difference);
  const Timeline *timeline = referenceTimeline(reference(), difference);
  for (const Span &span : difference.spans) {
    disagreement.steps.set(span.first, span.last + 1);
    disagreement.lags = disagreement.lags || isLag(timeline, difference, span);
    // A few shapes are enough to know a clock by; a random id has no end of them.
    if (disagreement.shapes.size() < 8 && difference.property != property::pixels)
      if (const std::optional<std::string> shape = sharedShape(span))
        disagreement.shapes.insert(*shape);
  }
  if (difference.property == property::exists)
    varyingCounts[siblingKey(difference.path)] |= disagreement.steps;
  if (difference.property == property::text || difference.property == property::title)
    variation.varyingLabels.insert(difference.path);
  focusVaries |= difference.property == property::focus;
  windowsMove |= difference.path == windowPath(difference.path) &&
                 kindOfProperty(difference.property) == PropertyKind::Position;
}

const Disagreement *Repeats::find(llvm::StringRef path, llvm::StringRef property) const {
  const auto found = disagreementByKey.find({path, property});
  return found == disagreementByKey.end() ? nullptr : &disagreements[found->second];
}

const llvm::BitVector *Repeats::findVaryingCount(llvm::StringRef path) const {
  const auto found = varyingCounts.find(siblingKey(path));
  return found == varyingCounts.end() ? nullptr : &found->second;
}

llvm::SmallVector<Value> Repeats::valuesAt(const Disagreement &disagreement, unsigned step) const {
  const size_t withStep =
      llvm::count_if(diffs,
                     [&](const TraceDiff &diff) { return diff.partnerSteps[step] != unpaired; }) +
      1;
  llvm::SmallVector<Value> values;
  Value expected;
  for (const Difference *difference : disagreement.differences)
    if (const Span *span = difference->spanAt(step); span && values.size() + 1 < withStep) {
      values.push_back(span->actual);
      expected = span->expected;
    }
  values.resize(withStep, expected);
  return values;
}

double Repeats::entropyAt(llvm::StringRef path, llvm::StringRef property, unsigned step) const {
  const Disagreement *disagreement = find(path, property);
  if (!disagreement)
    return 0;
  ValueCounts counts;
  for (const Value value : valuesAt(*disagreement, step))
    ++counts[llvm::hash_value(value.text())];
  return entropyOf(counts);
}

} // namespace guimut

#include "Analysis/Pair/TraceDiff.h"

#include "Analysis/Pair/Cursor.h"
#include "Analysis/Pair/StepPairing.h"
#include "Model/Property.h"
#include "Protocol/Trace.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/StringSaver.h"

namespace guimut {

const Span *Difference::spanAt(unsigned step) const {
  const auto found = llvm::partition_point(spans, [&](auto &span) { return span.last < step; });
  return found != spans.end() && found->first <= step ? &*found : nullptr;
}

namespace {

/// Walks the paired steps and compares only the widgets that changed on either side.
class DiffBuilder {
public:
  DiffBuilder(const Trace &reference, const Trace &other, const KnownVariation &variation,
              TraceDiff &diff)
      : ours(reference), theirs(other), variation(variation), diff(diff), saver(diff.paths) {}

  void run();

private:
  struct Observation {
    llvm::StringRef property;
    Value expected;
    Value actual;
  };

  void pairBelow(unsigned reference, unsigned other);
  void compareStale();
  void compareProperties(unsigned reference, unsigned other);
  std::string pathInReference(unsigned other) const;
  unsigned differenceFor(llvm::StringRef path, const TraceWidget &widget, unsigned step,
                         const Observation &seen);
  void record(TraceCursor &side, unsigned index, llvm::StringRef path);
  void addUnseenWindows(const TraceCursor &side);

  TraceCursor ours;
  TraceCursor theirs;
  const KnownVariation &variation;
  TraceDiff &diff;
  llvm::UniqueStringSaver saver;
  llvm::DenseMap<unsigned, std::vector<WidgetPair>> childPairs;
  llvm::DenseMap<std::tuple<llvm::StringRef, llvm::StringRef, unsigned>, unsigned> known;
  std::vector<Observation> observations;
  unsigned previousStep = 0;
};

void DiffBuilder::pairBelow(unsigned reference, unsigned other) {
  ours.setPartner(reference, other);
  theirs.setPartner(other, reference);
  if (ours.nodes[reference].children.empty() && theirs.nodes[other].children.empty())
    return;
  // A pairing is kept until a child comes or goes, so that a close call does not flip with each
  // value.
  std::vector<WidgetPair> pairs = std::move(childPairs[reference]);
  const bool oursChanged = std::exchange(ours.nodes[reference].regrouped, false);
  const bool theirsChanged = std::exchange(theirs.nodes[other].regrouped, false);
  if (oursChanged || theirsChanged)
    pairs = pairSiblings(ours.childrenOf(reference), theirs.childrenOf(other), variation);
  for (const WidgetPair &pair : pairs) {
    if (pair.other == unpaired) {
      ours.unpair(pair.reference);
    } else if (pair.reference == unpaired) {
      theirs.unpair(pair.other);
    } else {
      diff.pairedAnyWidget = true;
      if (pair.renamed)
        diff.renamed.insert(ours.trace.widgets[pair.reference].path);
      pairBelow(pair.reference, pair.other);
    }
  }
  childPairs[reference] = std::move(pairs);
}

void DiffBuilder::compareProperties(unsigned reference, unsigned other) {
  const TraceWidget &left = ours.trace.widgets[reference];
  const TraceWidget &right = theirs.trace.widgets[other];
  auto one = left.timelines.begin();
  auto another = right.timelines.begin();
  bool isAnimated = false;
  while (one != left.timelines.end() || another != right.timelines.end()) {
    const int order = one == left.timelines.end()        ? 1
                      : another == right.timelines.end() ? -1
                                                         : one->property.compare(another->property);
    const llvm::StringRef property = order <= 0 ? one->property : another->property;
    const Value expected =
        order <= 0 ? ours.valueOf(reference, one++ - left.timelines.begin()) : Value();
    const Value actual =
        order >= 0 ? theirs.valueOf(other, another++ - right.timelines.begin()) : Value();
    isAnimated |= property == property::animated && (expected.isTrue() || actual.isTrue());
    if (expected == actual || property == property::picture)
      continue;
    if (diff.skippedHashes &&
        (property == property::pixels ||
         traceFormat::withoutHash(expected.text()) == traceFormat::withoutHash(actual.text())))
      continue;
    // The probe cannot always read these.
    const bool mayBeAbsent =
        property == property::pixels ||
        (left.parent == Trace::root && (property == property::x || property == property::y));
    if (!mayBeAbsent || (expected && actual))
      observations.push_back({property, expected, actual});
  }
  if (isAnimated)
    std::erase_if(observations, [](const Observation &seen) {
      return seen.property == property::visible || isRendering(kindOfProperty(seen.property));
    });
}

std::string DiffBuilder::pathInReference(unsigned other) const {
  if (theirs.nodes[other].partner != unpaired)
    return ours.trace.widgets[theirs.nodes[other].partner].path.str();
  const TraceWidget &widget = theirs.trace.widgets[other];
  return pathInReference(widget.parent) +
         widget.path.drop_front(theirs.trace.widgets[widget.parent].path.size()).str();
}

unsigned DiffBuilder::differenceFor(llvm::StringRef path, const TraceWidget &widget, unsigned step,
                                    const Observation &seen) {
  const bool extra = seen.property == property::exists && seen.actual.isTrue();
  const auto [entry, isNew] =
      known.try_emplace({path, seen.property, extra}, diff.differences.size());
  if (isNew)
    diff.differences.push_back({path, widget.className(step), seen.property, {}});
  return entry->second;
}

/// Ends the spans of a widget that no longer hold, and begins one for each new observation.
void DiffBuilder::record(TraceCursor &side, unsigned index, llvm::StringRef path) {
  llvm::SmallVector<unsigned, 2> &open = side.nodes[index].open;
  for (const unsigned difference : open)
    diff.differences[difference].spans.back().last = previousStep;
  const llvm::SmallVector<unsigned, 16> before(open.begin(), open.end());
  open.clear();
  for (const auto [place, seen] : llvm::enumerate(observations)) {
    // Mostly the same properties differ as a step ago, which spares looking them up.
    const bool asBefore =
        place < before.size() && diff.differences[before[place]].property == seen.property;
    open.push_back(asBefore ? before[place]
                            : differenceFor(path, side.trace.widgets[index], side.step, seen));
    std::vector<Span> &spans = diff.differences[open.back()].spans;
    const bool goesOn = !spans.empty() && spans.back().last >= previousStep &&
                        spans.back().expected == seen.expected &&
                        spans.back().actual == seen.actual;
    if (!goesOn)
      spans.push_back({ours.step, 0, seen.expected, seen.actual});
    spans.back().last = unpaired;
  }
  observations.clear();
}

void DiffBuilder::compareStale() {
  const Value yes = Value::boolean(true);
  const Value no = Value::boolean(false);
  for (const unsigned index : theirs.stale)
    if (theirs.nodes[index].partner != unpaired)
      ours.touch(theirs.nodes[index].partner);
  for (const unsigned index : std::exchange(ours.stale, {})) {
    const unsigned partner = ours.nodes[index].partner;
    if (partner != unpaired)
      theirs.touch(partner);
    if (ours.lists(index) && theirs.lists(partner))
      compareProperties(index, partner);
    else if (ours.lists(index))
      observations.push_back({property::exists, yes, no});
    record(ours, index, ours.trace.widgets[index].path);
    ours.nodes[index].stale = false;
  }
  // All end before any begins, since one extra widget may take over the path of another.
  for (const unsigned index : theirs.stale)
    record(theirs, index, "");
  for (const unsigned index : std::exchange(theirs.stale, {})) {
    theirs.nodes[index].stale = false;
    if (theirs.lists(index) && !ours.lists(theirs.nodes[index].partner)) {
      observations.push_back({property::exists, no, yes});
      record(theirs, index, saver.save(pathInReference(index)));
    }
  }
}

/// A dialog that only one side opens lives at steps that only that side has.
void DiffBuilder::addUnseenWindows(const TraceCursor &side) {
  const bool missing = &side == &ours;
  for (const unsigned index : side.trace.widgets[Trace::root].children) {
    const TraceWidget &window = side.trace.widgets[index];
    if (side.nodes[index].everPresent || window.presence.changes.empty())
      continue;
    const unsigned born = window.presence.changes.front().step;
    // One that outlives the other side's last step is only a part of what was cut off.
    if (born > side.step)
      continue;
    unsigned step = born;
    if (!missing)
      step =
          llvm::find_if(diff.partnerSteps,
                        [&](unsigned partner) { return partner != unpaired && partner > born; }) -
          diff.partnerSteps.begin();
    diff.differences.push_back({window.path,
                                window.className(born),
                                property::exists,
                                {{step, step, Value::boolean(missing), Value::boolean(!missing)}},
                                /*betweenSteps=*/true});
  }
}

void DiffBuilder::run() {
  for (const auto [step, partner] : llvm::enumerate(diff.partnerSteps)) {
    if (partner == unpaired)
      continue;
    const bool oursRegrouped = ours.advanceTo(step);
    if (theirs.advanceTo(partner) || oursRegrouped)
      pairBelow(Trace::root, Trace::root);
    compareStale();
    for (const unsigned widget : theirs.trace.steps[partner].mutated)
      if (const unsigned counterpart = theirs.nodes[widget].partner; counterpart != unpaired)
        diff.mutated.insert(ours.trace.widgets[counterpart].path);
    previousStep = step;
  }
  for (Difference &difference : diff.differences)
    if (Span &span = difference.spans.back(); span.last == unpaired) {
      span.last = previousStep;
      span.toTheEnd = true;
    }
  addUnseenWindows(ours);
  addUnseenWindows(theirs);
}

} // namespace

TraceDiff diffTraces(const Trace &reference, const Trace &other, const KnownVariation &variation,
                     AnalysisOptions::Steps steps) {
  TraceDiff diff;
  diff.skippedHashes = variation.hashesDiffer || reference.hash != other.hash;
  diff.partnerSteps = pairSteps(reference, other);
  if (steps == AnalysisOptions::Steps::Last)
    pairLastSteps(diff.partnerSteps, reference, other);
  DiffBuilder(reference, other, variation, diff).run();
  return diff;
}

} // namespace guimut

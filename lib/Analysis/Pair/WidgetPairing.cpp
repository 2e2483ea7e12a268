#include "Analysis/Pair/WidgetPairing.h"

#include "Analysis/Pair/Names.h"
#include "Model/Property.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/xxhash.h"

#include <bitset>
#include <map>

namespace guimut {

namespace {

/// Not LLVM's hash_combine, whose seed may vary between runs.
uint64_t mixIn(uint64_t hash, llvm::StringRef text) { return hash * 31 + llvm::xxh3_64bits(text); }

constexpr llvm::StringRef labelProperties[] = {property::text, property::title};

uint64_t hashLabel(const TraceWidget &widget, unsigned step) {
  uint64_t hash = 0;
  for (const llvm::StringRef property : labelProperties)
    if (const Value value = widget.at(property, step))
      hash = mixIn(hash, value.text());
  return hash;
}

/// Hashes of what a widget can be known by.
struct WidgetFeatures {
  WidgetFeatures(const Trace &trace, unsigned index, unsigned step);
  void addContents(const Trace &trace, const TraceWidget &parent, unsigned step);

  /// From 0 for the same descendants to 1 for none in common.
  double contentsDistance(const WidgetFeatures &other) const {
    const size_t all = (contents | other.contents).count();
    return all ? 1.0 * (contents ^ other.contents).count() / all : 0;
  }

  llvm::StringRef type;
  uint64_t label, labelShape = 0, comingLabels = 0, state = 0, look = 0, size = 0, position = 0;
  uint64_t exactContents = 0;
  std::bitset<256> contents;
};

WidgetFeatures::WidgetFeatures(const Trace &trace, unsigned index, unsigned step)
    : type(trace.widgets[index].className(step)), label(hashLabel(trace.widgets[index], step)) {
  for (const Timeline &timeline : trace.widgets[index].timelines) {
    const Value value = timeline.at(step);
    if (!value || timeline.property == property::picture)
      continue;
    const PropertyKind kind = kindOfProperty(timeline.property);
    if (llvm::is_contained(labelProperties, timeline.property)) {
      labelShape = mixIn(labelShape, shapeOf(value.text()));
      // Fields that are all empty now are told apart by what they come to show.
      for (const Timeline::Change &change :
           llvm::ArrayRef(timeline.changes).drop_front(timeline.changesUntil(step)).take_front(4))
        comingLabels = change.value ? mixIn(comingLabels, change.value.text()) : comingLabels;
      continue;
    }
    uint64_t &hash = kind == PropertyKind::Size       ? size
                     : kind == PropertyKind::Position ? position
                     : isRendering(kind)              ? look
                                                      : state;
    if (kind != PropertyKind::Pixels && kind != PropertyKind::Focus)
      hash = mixIn(hash, value.text());
  }
  addContents(trace, trace.widgets[index], step);
}

void WidgetFeatures::addContents(const Trace &trace, const TraceWidget &parent, unsigned step) {
  for (const unsigned index : parent.children) {
    const TraceWidget &child = trace.widgets[index];
    if (!child.isPresent(step))
      continue;
    const uint64_t hash = mixIn(hashLabel(child, step), splitOrdinal(child.name(), "").stem);
    exactContents += hash;
    contents.set(hash % contents.size());
    addContents(trace, child, step);
  }
}

constexpr unsigned widgetGap = 36;

/// Less than two gaps for widgets of one class, so one whose text changes is still itself. Position
/// counts least, because neighbours slide into the place of a widget that went.
unsigned widgetDistance(const WidgetFeatures &left, const WidgetFeatures &right, bool labelVaries) {
  const unsigned label = (left.label != right.label) * 12 +
                         (left.labelShape != right.labelShape) * 5 +
                         (left.comingLabels != right.comingLabels) * 8;
  return (left.type != right.type) * 48 + (labelVaries ? label / 4 : label) +
         static_cast<unsigned>(left.contentsDistance(right) * 20) +
         (left.exactContents != right.exactContents) * 6 + (left.state != right.state) * 5 +
         (left.look != right.look) * 4 + (left.size != right.size) * 2 +
         (left.position != right.position);
}

class SiblingPairer {
public:
  SiblingPairer(const Siblings &reference, const Siblings &other, const KnownVariation &variation)
      : reference(reference), other(other), variation(variation) {}

  std::vector<WidgetPair> pair();

private:
  using Widgets = llvm::SmallVector<unsigned, 1>;

  bool areWindows(const Widgets &left) const {
    return reference.trace.widgets[left.front()].parent == Trace::root;
  }
  bool keepTheirPlaces(const Widgets &left, const Widgets &right) const;
  void pairEqualWindows(Widgets &left, Widgets &right);
  void pairSameNamed(Widgets left, Widgets right);
  void pairRenamed(Widgets left, const Widgets &right);
  void align(const Widgets &left, const Widgets &right, bool renamed);

  const Siblings &reference;
  const Siblings &other;
  const KnownVariation &variation;
  std::vector<WidgetPair> pairs;
};

std::vector<WidgetFeatures> describeAll(const Siblings &siblings,
                                        llvm::ArrayRef<unsigned> widgets) {
  std::vector<WidgetFeatures> described;
  for (const unsigned widget : widgets)
    described.emplace_back(siblings.trace, widget, siblings.step);
  return described;
}

/// As many on each side, and too few labels differ for a shift to explain them better.
bool SiblingPairer::keepTheirPlaces(const Widgets &left, const Widgets &right) const {
  if (left.size() != right.size())
    return false;
  unsigned differing = 0;
  for (const auto [one, another] : llvm::zip(left, right))
    differing += hashLabel(reference.trace.widgets[one], reference.step) !=
                 hashLabel(other.trace.widgets[another], other.step);
  return differing < 3;
}

/// Windows come in any order, so those that are alike are paired wherever they stand.
void SiblingPairer::pairEqualWindows(Widgets &left, Widgets &right) {
  auto identity = [](const Siblings &siblings, unsigned widget) {
    const WidgetFeatures features(siblings.trace, widget, siblings.step);
    return std::tuple(features.label, features.comingLabels, features.exactContents);
  };
  std::multimap<std::tuple<uint64_t, uint64_t, uint64_t>, unsigned *> offers;
  std::map<std::tuple<uint64_t, uint64_t, uint64_t>, unsigned> wanted;
  for (unsigned &widget : right)
    offers.emplace(identity(other, widget), &widget);
  for (const unsigned widget : left)
    ++wanted[identity(reference, widget)];
  for (unsigned &widget : left) {
    const auto key = identity(reference, widget);
    const auto [offer, end] = offers.equal_range(key);
    if (wanted[key] == 1 && offer != end && std::next(offer) == end)
      pairs.push_back({std::exchange(widget, unpaired), std::exchange(*offer->second, unpaired)});
  }
  llvm::erase(left, unpaired);
  llvm::erase(right, unpaired);
}

void SiblingPairer::pairSameNamed(Widgets left, Widgets right) {
  if (areWindows(left) && left.size() + right.size() > 2)
    pairEqualWindows(left, right);
  if (!keepTheirPlaces(left, right))
    return align(left, right, /*renamed=*/false);
  for (const auto [one, another] : llvm::zip(left, right))
    pairs.push_back({one, another});
}

void SiblingPairer::align(const Widgets &left, const Widgets &right, bool renamed) {
  std::vector<unsigned> partners(left.size(), unpaired);
  if (!left.empty() && !right.empty()) {
    const std::vector<WidgetFeatures> ours = describeAll(reference, left);
    const std::vector<WidgetFeatures> theirs = describeAll(other, right);
    const auto labelVaries = llvm::to_vector(llvm::map_range(left, [&](unsigned widget) {
      return variation.varyingLabels.contains(reference.trace.widgets[widget].path);
    }));
    auto cost = [&](unsigned one, unsigned another) {
      if (renamed && (ours[one].type != theirs[another].type ||
                      ours[one].contentsDistance(theirs[another]) > 0.6))
        return 3 * widgetGap;
      return widgetDistance(ours[one], theirs[another], labelVaries[one]);
    };
    alignSequences({0, static_cast<unsigned>(left.size())},
                   {0, static_cast<unsigned>(right.size())}, widgetGap, cost, partners);
  }
  std::vector<bool> taken(right.size());
  for (const auto [widget, partner] : llvm::zip(left, partners)) {
    const bool found = partner != unpaired;
    pairs.push_back({widget, found ? right[partner] : unpaired, renamed && found});
    if (found)
      taken[partner] = true;
  }
  for (const auto [index, widget] : llvm::enumerate(right))
    if (!taken[index])
      pairs.push_back({unpaired, widget});
}

/// A name may hold an address or a random id, and GUITAR names a window by its title.
void SiblingPairer::pairRenamed(Widgets left, const Widgets &right) {
  const bool byTitle = reference.trace.toolkit == "guitar" && !left.empty() && areWindows(left);
  llvm::erase_if(left, [&](unsigned widget) {
    if (byTitle || variation.anyNameMayVary ||
        variation.varyingNames.contains(reference.trace.widgets[widget].path))
      return false;
    pairs.push_back({widget, unpaired});
    return true;
  });
  align(left, right, /*renamed=*/true);
}

std::vector<WidgetPair> SiblingPairer::pair() {
  using Numbered = llvm::SmallVector<std::pair<unsigned, unsigned>, 1>;
  llvm::MapVector<llvm::StringRef, std::array<Numbered, 2>> groups;
  for (const Siblings *side : {&reference, &other})
    for (const unsigned index : side->widgets) {
      const TraceWidget &widget = side->trace.widgets[index];
      const auto [stem, ordinal] = splitOrdinal(widget.name(), widget.className(side->step));
      groups[stem][side == &other].emplace_back(ordinal, index);
    }

  Widgets lone[2];
  for (auto &[stem, sides] : groups) {
    Widgets members[2];
    for (const int side : {0, 1}) {
      llvm::sort(sides[side]);
      llvm::append_range(members[side], llvm::make_second_range(sides[side]));
    }
    if (members[0].empty() || members[1].empty()) {
      lone[0].append(members[0]);
      lone[1].append(members[1]);
    } else {
      pairSameNamed(std::move(members[0]), std::move(members[1]));
    }
  }
  pairRenamed(std::move(lone[0]), lone[1]);
  return std::move(pairs);
}

} // namespace

std::vector<WidgetPair> pairSiblings(const Siblings &reference, const Siblings &other,
                                     const KnownVariation &variation) {
  return SiblingPairer(reference, other, variation).pair();
}

} // namespace guimut

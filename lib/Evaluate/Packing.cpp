#include "Evaluate/Packing.h"

#include "Evaluate/Verdict.h"
#include "Registry.h"
#include "Support/Shuffle.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"

namespace guimut {
namespace {

using SiteIndex = Coverage::SiteIndex;

/// Mutants share a bundle only if these are equal, or one of them is cosmetic.
struct Group {
  /// It leaves all widgets and listeners in place. Such mutants are packed last.
  bool isCosmetic = false;
  OperatorClass kind = OperatorClass::Modifying;
  bool isListener = false, hidesWidget = false, isOpposite = false;
  /// Within one layer, no widget is hidden by two mutants. That gives the fourth rule.
  unsigned layer = 0;

  /// A dead or doubled listener may leave any widget hidden.
  bool mayHide() const { return hidesWidget || isListener; }
  auto operator<=>(const Group &) const = default;
};

struct Member {
  const PlannedMutant *planned;
  SiteIndex site;
  Coverage::Sites around, beside;
  Group group;
  uint64_t shuffled;
};

Group groupOf(const Mutant &mutant) {
  const Operator &known = *findOperator(mutant.acronym);
  return {.isCosmetic =
              known.kind == OperatorClass::Modifying && !known.hidesWidget && !isListener(mutant),
          .kind = known.kind,
          .isListener = isListener(mutant),
          .hidesWidget = known.hidesWidget || mutant.site->sets({Attribute::Visible}),
          .isOpposite = known.isOpposite && known.isOpposite(*mutant.site)};
}

/// Innermost widgets go first, since a few full layers take fewer bundles than many thin ones.
void assignLayers(std::vector<Member> &members, const Coverage &coverage) {
  struct Layer {
    llvm::DenseSet<SiteIndex> hidden, aroundHidden;
  };
  std::vector<unsigned> sitesInside(coverage.siteCount());
  for (const Member &member : members)
    for (const SiteIndex outer : member.around)
      ++sitesInside[outer];
  std::ranges::sort(members, {}, [&](const Member &member) {
    return std::pair(sitesInside[member.site], member.shuffled);
  });
  std::map<Group, Layer> layers;
  for (Member &member : members) {
    if (!member.group.hidesWidget)
      continue;
    auto overlaps = [&](const Layer &layer) {
      return layer.hidden.contains(member.site) || layer.aroundHidden.contains(member.site) ||
             llvm::any_of(member.around,
                          [&](SiteIndex site) { return layer.hidden.contains(site); });
    };
    while (overlaps(layers[member.group]))
      ++member.group.layer;
    Layer &layer = layers[member.group];
    layer.hidden.insert(coverage.same(member.site).begin(), coverage.same(member.site).end());
    layer.aroundHidden.insert(member.around.begin(), member.around.end());
  }
}

/// Puts each mutant into the first two bundles that the rules allow, or else opens new ones.
class Packer {
public:
  explicit Packer(const Coverage &coverage) : coverage(coverage), placed(coverage.siteCount()) {}

  void add(const Member &member) {
    const std::vector<uint64_t> siblings = siblingsChanged(member);
    std::vector<size_t> open = bundlesOpenTo(member, siblings);
    std::ranges::sort(open, {},
                      [&](size_t at) { return std::pair(bundles[at].mutants.size(), at); });
    for (const size_t first : open)
      for (const size_t second : open)
        if (first != second && !bundles[first].partners.contains(second) &&
            !(member.group.isCosmetic &&
              ((siblings[first] & siblings[second]) ||
               (bundles[first].group.mayHide() && bundles[second].group.mayHide()))))
          return place(member, first, second);
    while (open.size() < 2)
      open.push_back(openBundle(member.group));
    place(member, open.front(),
          bundles[open.back()].mutants.empty() ? open.back() : openBundle(member.group));
  }

  std::vector<Bundle> take() {
    std::vector<Bundle> all;
    std::set<const PlannedMutant *> alone;
    for (Open &bundle : bundles)
      if (bundle.mutants.size() > 1 || alone.insert(bundle.mutants.front()).second)
        all.push_back(std::move(bundle.mutants));
    return all;
  }

private:
  struct Open {
    Group group;
    Bundle mutants = {};
    /// The bundles with which it has a mutant in common.
    llvm::DenseSet<size_t> partners = {};
  };
  /// A mutant that has been placed.
  struct Placed {
    size_t first, second;
    const Group *group;
  };

  size_t openBundle(const Group &group) {
    bundles.push_back({group});
    return bundles.size() - 1;
  }

  /// For each bundle, a bit for each sibling that is changed in it.
  std::vector<uint64_t> siblingsChanged(const Member &member) const {
    std::vector<uint64_t> bits(bundles.size());
    for (const auto &[number, sibling] : llvm::enumerate(member.beside))
      for (const Placed &other : placed[sibling])
        for (const size_t at : {other.first, other.second})
          bits[at] |= uint64_t(1) << (number % 64);
    return bits;
  }

  std::vector<size_t> bundlesOpenTo(const Member &member, llvm::ArrayRef<uint64_t> siblings) const {
    // Each effect slows the program a little, and a failure takes longer to pin on one of many.
    constexpr size_t largest = 256;
    llvm::BitVector changesWidget(bundles.size());
    for (const Placed &other : placed[member.site])
      changesWidget.set(other.first).set(other.second);
    llvm::BitVector closed = changesWidget;
    for (const SiteIndex outer : member.around)
      for (const Placed &other : placed[outer])
        if (other.group->hidesWidget)
          closed.set(other.first).set(other.second);
    // The fifth rule must go on holding for the siblings' mutants.
    for (const SiteIndex sibling : member.beside)
      for (const Placed &other : placed[sibling])
        for (const auto &[one, rest] :
             {std::pair(other.first, other.second), std::pair(other.second, other.first)})
          if (other.group->isCosmetic && changesWidget[rest])
            closed.set(one);
    std::vector<size_t> open;
    for (const auto &[at, bundle] : llvm::enumerate(bundles)) {
      // An effect that moves a widget needs its siblings.
      const bool fits = member.group.isCosmetic ? !(bundle.group.hidesWidget && siblings[at])
                                                : bundle.group == member.group;
      if (fits && !closed[at] && bundle.mutants.size() < largest)
        open.push_back(at);
    }
    return open;
  }

  void place(const Member &member, size_t first, size_t second) {
    for (const auto &[at, other] : {std::pair(first, second), std::pair(second, first)}) {
      bundles[at].mutants.push_back(member.planned);
      bundles[at].partners.insert(other);
    }
    for (const SiteIndex site : coverage.same(member.site))
      placed[site].push_back({first, second, &member.group});
  }

  const Coverage &coverage;
  std::vector<Open> bundles;
  /// For each site, the mutants of its widget.
  std::vector<std::vector<Placed>> placed;
};

} // namespace

std::vector<Bundle> packBundles(llvm::ArrayRef<const PlannedMutant *> mutants,
                                const Coverage &coverage, unsigned seed) {
  std::vector<Member> members;
  for (const PlannedMutant *planned : mutants) {
    const SiteIndex site = coverage.indexOf(*planned->mutant.site).value_or(0);
    members.push_back({planned, site, coverage.around(site), coverage.beside(site),
                       groupOf(planned->mutant), shuffleKey(seed, planned->mutant.id)});
  }
  assignLayers(members, coverage);
  std::ranges::sort(members, {},
                    [](const Member &member) { return std::tie(member.group, member.shuffled); });
  std::map<Group, size_t> sizes;
  for (const Member &member : members)
    ++sizes[member.group];

  // Three mutants take three bundles, and fewer take more than they are.
  constexpr size_t fewestWorthPacking = 4;
  Packer packer(coverage);
  Bundle single;
  for (const Member &member : members)
    if (member.group.isCosmetic || sizes[member.group] >= fewestWorthPacking)
      packer.add(member);
    else
      single.push_back(member.planned);
  std::vector<Bundle> bundles = packer.take();
  if (bundles.size() + single.size() >= mutants.size()) {
    bundles.clear();
    single = mutants;
  }
  for (const PlannedMutant *planned : single)
    bundles.push_back({planned});
  return bundles;
}

} // namespace guimut

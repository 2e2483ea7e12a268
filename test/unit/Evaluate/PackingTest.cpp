// The rules of Packing.h, checked on random trees of widgets from the tree's own description.
#include "Simulation.h"

#include <random>

namespace guimut {
namespace {

/// Widget N is created at the site "cN" and placed at "pN". Its listener's site is "lN".
struct RandomTree : Simulation {
  RandomTree(unsigned seed, int widgets) {
    std::mt19937 random(seed);
    std::vector<std::string> sites;
    std::vector<int> containers = {0};
    for (int widget = 0; widget < widgets; ++widget) {
      parents.push_back(widget ? containers[random() % containers.size()] : -1);
      if (widget && random() % 6 == 0)
        containers.push_back(widget);
      const std::string number = std::to_string(widget);
      for (const char *id : {"SWI-c", "REW-p", "AIW-p", "ADW-p", "MWT-p", "MWS-p", "MWA-p",
                             "MLWP-p", "REL-l", "AAL-l"})
        addMutant(id + number);
      llvm::append_range(sites, std::array{"c" + number, "p" + number, "l" + number});
    }
    tests = {testReaching("app", sites)};
    cover = [this](const Test &, CoverageLog &log) {
      for (int widget = 0; widget < std::ssize(parents); ++widget) {
        const std::string number = std::to_string(widget);
        log.same["p" + number] = {"c" + number};
        for (const char *site : {"c", "p"}) {
          if (widget > 0)
            log.inside[site + number] = {"c" + std::to_string(parents[widget])};
          if (const int sibling = siblingBefore(widget); sibling > 0)
            log.beside[site + number] = {"c" + std::to_string(sibling)};
        }
      }
    };
  }

  std::vector<Bundle> pack() const {
    Bundle all;
    llvm::append_range(all, llvm::make_pointer_range(mutants));
    return packBundles(all, recordCoverage(), /*seed=*/1);
  }

  int siblingBefore(int widget) const {
    int sibling = widget - 1;
    while (sibling > 0 && parents[sibling] != parents[widget])
      --sibling;
    return sibling;
  }

  static bool is(const PlannedMutant *planned, std::initializer_list<const char *> acronyms) {
    return llvm::is_contained(acronyms, planned->mutant.acronym);
  }
  /// -1 for a listener.
  static int widgetOf(const PlannedMutant *planned) {
    return is(planned, {"REL", "AAL"}) ? -1 : std::stoi(planned->mutant.site->key.substr(1));
  }

  /// The widgets that the bundle's other mutants change, or with `hidden` take off the screen.
  std::set<int> affected(const Bundle &bundle, const PlannedMutant *except, bool hidden) const {
    std::set<int> found;
    for (const PlannedMutant *other : bundle)
      if (other != except && widgetOf(other) >= 0 && (!hidden || is(other, {"SWI", "REW", "MWT"})))
        found.insert(widgetOf(other));
    for (int widget = 0; hidden && widget < std::ssize(parents); ++widget)
      if (found.contains(parents[widget]))
        found.insert(widget);
    return found;
  }

  std::vector<int> parents;
};

void checkPair(const RandomTree &tree, const PlannedMutant *planned, const Bundle &one,
               const Bundle &other) {
  EXPECT_EQ(llvm::count_if(one, [&](auto *member) { return llvm::is_contained(other, member); }),
            1);
  const int widget = RandomTree::widgetOf(planned);
  const std::array changed = {tree.affected(one, planned, false),
                              tree.affected(other, planned, false)};
  const std::array hidden = {tree.affected(one, planned, true),
                             tree.affected(other, planned, true)};
  for (const int side : {0, 1})
    EXPECT_FALSE(changed[side].contains(widget) || hidden[side].contains(widget));
  for (const int gone : hidden[0])
    EXPECT_FALSE(hidden[1].contains(gone));
  for (int next = 1; next < std::ssize(tree.parents) && RandomTree::is(planned, {"MWS", "MLWP"});
       ++next)
    if (tree.siblingBefore(next) == widget ? widget > 0 : tree.siblingBefore(widget) == next)
      EXPECT_FALSE(changed[0].contains(next) && changed[1].contains(next));
}

TEST(Packing, NothingCanMaskAMutantInBothOfItsBundles) {
  for (unsigned seed = 0; seed < 6; ++seed) {
    const RandomTree tree(seed, 8 + 8 * static_cast<int>(seed));
    const std::vector<Bundle> bundles = tree.pack();
    std::map<const PlannedMutant *, std::vector<const Bundle *>> bundlesOf;
    for (const Bundle &bundle : bundles) {
      std::set<std::string> kinds;
      for (const PlannedMutant *planned : bundle) {
        bundlesOf[planned].push_back(&bundle);
        if (!RandomTree::is(planned, {"MWS", "MWA", "MLWP"}))
          kinds.insert(RandomTree::is(planned, {"SWI", "REW"})   ? "removes"
                       : RandomTree::is(planned, {"AIW", "ADW"}) ? "adds"
                                                                 : planned->mutant.acronym);
      }
      EXPECT_LE(kinds.size(), 1U);
    }
    ASSERT_EQ(bundlesOf.size(), tree.mutants.size());
    for (const auto &[planned, own] : bundlesOf) {
      SCOPED_TRACE(planned->mutant.id + " with seed " + std::to_string(seed));
      if (own.size() == 2)
        checkPair(tree, planned, *own[0], *own[1]);
      else
        EXPECT_TRUE(own.size() == 1 && own[0]->size() == 1);
    }
  }
}

TEST(Packing, TakesFewBundlesForManyMutants) {
  // The first rule alone asks for 100.
  EXPECT_LT(RandomTree(1, 500).pack().size(), 350U);
}

TEST(Packing, NeverTakesMoreRunsThanTheMutantsAlone) {
  const RandomTree tree(1, 1);
  EXPECT_EQ(tree.pack().size(), tree.mutants.size());
}

} // namespace
} // namespace guimut

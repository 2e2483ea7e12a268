// What the tests do with each site's widget or listener on the original: whether it shows or fires,
// whether they touch it, and where it lies among the others. A GUI test reaches nearly every site
// as it builds its windows, so this tells far more than reaching does.
//
// Only `mayChange` and `expectsDifference` bear on a verdict. The rest chooses runs.
#pragma once

#include "Execute/RuntimeLog.h"
#include "Model/Mutant.h"
#include "Suite/Suite.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"

namespace guimut {

class Coverage {
public:
  /// Stands for a site in the relations below.
  using SiteIndex = unsigned;
  using Sites = llvm::SmallSetVector<SiteIndex, 4>;

  /// How near a test comes to a site's object, from far to near.
  enum Closeness { Unseen, Seen, HoldsTouched, Read, LookedUp, Worked };

  /// Takes the log of a run that passed, and took so long without the probe.
  void add(const Test &test, const CoverageLog &log, double seconds);

  /// False only if the test is sure to run with the mutant as it does on the original. For an
  /// update the baseline tells, so that needs no recorded coverage.
  bool mayChange(const Mutant &mutant, const Test &test) const;
  /// The tests that a mutant must pass to survive. A program among them stands for its cases.
  TestList testsToPass(const Mutant &mutant, const Suite &suite) const;
  /// Whether the probe would see the mutant's change, once applied, even if no test shows it.
  bool expectsDifference(const Mutant &mutant) const;

  bool isExercised(const Site &site, const Test &test) const;
  Closeness closeness(const Site &site, const Test &test) const;
  /// Without the probe, if that is known.
  double secondsOf(const Test &test) const;

  /// Nothing if no run has followed the site's object.
  std::optional<SiteIndex> indexOf(const Site &site) const;
  size_t siteCount() const { return sites.size(); }
  /// The sites that have an object in common with this one, which is among them.
  const Sites &same(SiteIndex site) const { return sites[site].same; }
  /// The sites of its nearest siblings.
  Sites beside(SiteIndex site) const;
  /// The sites of all that it lies in, at any depth.
  Sites around(SiteIndex site) const;

private:
  struct OfSite {
    /// In all tests together.
    unsigned facts = 0;
    Sites same, inside, beside;
  };
  struct OfTest {
    llvm::DenseMap<SiteIndex, unsigned> facts;
    double seconds = 0;
  };

  SiteIndex makeIndex(llvm::StringRef key);
  unsigned factsOf(const Site &site) const;
  unsigned factsOf(const Site &site, const Test &test) const;

  llvm::StringMap<SiteIndex> indexes;
  std::vector<OfSite> sites;
  std::map<const Test *, OfTest> tests;
};

} // namespace guimut

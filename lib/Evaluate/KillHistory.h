#pragma once

#include "Evaluate/Coverage.h"
#include "Suite/Suite.h"

namespace guimut {

/// Which tests have killed which mutants so far. A mutant's evaluation ends at its first kill, so
/// this saves time. A survivor has passed all its tests whatever their order.
class KillHistory {
public:
  void add(const Test &killer, const Mutant &mutant);

  /// Puts first the tests that have killed mutants near this one or come close to its widget, and
  /// otherwise the quickest. Cases that have killed a mutant of the same widget are added, to be
  /// tried ahead of their programs.
  TestList likeliestFirst(TestList tests, const Suite &suite, const Mutant &mutant,
                          const Test *formerKiller, const Coverage &coverage) const;

private:
  /// Kills by test, for a site's key, a widget, a file, and "" for all.
  std::map<std::string, std::map<const Test *, unsigned>> kills;
};

} // namespace guimut

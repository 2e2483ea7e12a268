#include "Evaluate/KillHistory.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

enum Scope { SameSite, SameWidget, SameFile, Anywhere, ScopeCount };

static std::array<std::string, ScopeCount> scopesOf(const Mutant &mutant) {
  const Site &site = *mutant.site;
  return {site.key, site.location.file + ":" + site.widget, site.location.file, ""};
}

void KillHistory::add(const Test &killer, const Mutant &mutant) {
  for (const std::string &scope : scopesOf(mutant))
    ++kills[scope][&killer];
}

TestList KillHistory::likeliestFirst(TestList tests, const Suite &suite, const Mutant &mutant,
                                     const Test *formerKiller, const Coverage &coverage) const {
  std::map<const Test *, std::array<unsigned, ScopeCount>> counts;
  for (const auto &[index, scope] : llvm::enumerate(scopesOf(mutant)))
    if (const auto found = kills.find(scope); found != kills.end())
      for (const auto &[killer, count] : found->second)
        counts[killer][index] = count;
  for (const auto &[killer, count] : counts)
    if (count[SameWidget] > 0 && killer->isCase() && suite.isUsable(*killer) &&
        killer->reaches(mutant.site->key) && llvm::is_contained(tests, suite.programOf(*killer)))
      tests.push_back(killer);
  if (formerKiller && !llvm::is_contained(tests, formerKiller) &&
      llvm::is_contained(tests, suite.programOf(*formerKiller)))
    tests.push_back(formerKiller);
  std::ranges::sort(tests, std::greater(), [&](const Test *test) {
    return std::tuple(test == formerKiller, counts[test][SameSite], counts[test][SameWidget],
                      coverage.closeness(*mutant.site, *test), counts[test], -test->seconds, test);
  });
  return tests;
}

} // namespace guimut

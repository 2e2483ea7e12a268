#include "Evaluate/Coverage.h"

#include "Protocol/Properties.h"
#include "Registry.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

/// Beside the CoverageFacts: the test touches something inside the site's object.
static constexpr unsigned holdsTouched = 1U << 30;
static constexpr unsigned touched = GotInput | WasLookedUp | WasRead;

Coverage::SiteIndex Coverage::makeIndex(llvm::StringRef key) {
  const auto [entry, isNew] = indexes.try_emplace(key, sites.size());
  if (isNew)
    sites.emplace_back().same.insert(entry->second);
  return entry->second;
}

void Coverage::add(const Test &test, const CoverageLog &log, double seconds) {
  auto relate = [&](const CoverageLog::Relation &relation, Sites OfSite::*others, bool isMutual) {
    for (const auto &[key, otherKeys] : relation)
      for (const std::string &otherKey : otherKeys) {
        const SiteIndex site = makeIndex(key), other = makeIndex(otherKey);
        (sites[site].*others).insert(other);
        if (isMutual)
          (sites[other].*others).insert(site);
      }
  };
  relate(log.same, &OfSite::same, /*isMutual=*/true);
  relate(log.beside, &OfSite::beside, /*isMutual=*/true);
  relate(log.inside, &OfSite::inside, /*isMutual=*/false);

  OfTest &known = tests[&test];
  known.seconds = seconds;
  for (const auto &[key, facts] : log.facts) {
    const SiteIndex site = makeIndex(key);
    sites[site].facts |= facts;
    known.facts[site] |= facts;
    if (facts & touched)
      for (const SiteIndex outer : around(site))
        known.facts[outer] |= holdsTouched;
  }
}

std::optional<Coverage::SiteIndex> Coverage::indexOf(const Site &site) const {
  const auto found = indexes.find(site.key);
  if (found == indexes.end() || !(sites[found->second].facts & Followed))
    return std::nullopt;
  return found->second;
}

unsigned Coverage::factsOf(const Site &site) const {
  const std::optional<SiteIndex> index = indexOf(site);
  return index ? sites[*index].facts : 0;
}

unsigned Coverage::factsOf(const Site &site, const Test &test) const {
  const std::optional<SiteIndex> index = indexOf(site);
  const auto known = tests.find(&test);
  return index && known != tests.end() ? known->second.facts.lookup(*index) : 0;
}

bool Coverage::mayChange(const Mutant &mutant, const Test &test) const {
  if (mutant.site->subject == Subject::Update)
    return test.reaches(keyToReach(mutant));
  const unsigned facts = factsOf(*mutant.site, test);
  if (!(facts & Followed) || (facts & Exercised) || !waitsUntilExercised(mutant))
    return true;
  // An effect that waits may still be refused at once, and `invalid` rests on all tests.
  const unsigned wrongPlace =
      findOperator(mutant.acronym)->role == Role::Window ? IsChild : IsWindow;
  return factsOf(*mutant.site) & (NotFollowed | IsItem | wrongPlace);
}

TestList Coverage::testsToPass(const Mutant &mutant, const Suite &suite) const {
  TestList all = suite.testsFor(mutant.site->key);
  llvm::append_range(all, suite.quickProgramsOf(all));
  std::erase_if(all, [&](const Test *test) { return !mayChange(mutant, *test); });
  TestList needed;
  for (const Test *test : all)
    if (!llvm::is_contained(all, suite.programOf(*test)))
      needed.push_back(test);
  return needed;
}

bool Coverage::expectsDifference(const Mutant &mutant) const {
  const Operator *known = findOperator(mutant.acronym);
  // On screen, such an effect is exercised unless the program has set the attribute alike since.
  if (known && known->kind == OperatorClass::Behaviour && (factsOf(*mutant.site) & Exercised))
    return false;
  // Traces hold hidden widgets too, but hiding one that is hidden anyway changes nothing.
  return known &&
         (known->propertyMadeFalse != property::visible || (factsOf(*mutant.site) & Unhidden));
}

bool Coverage::isExercised(const Site &site, const Test &test) const {
  return site.subject == Subject::Update ? test.reaches(site.keyOfChange())
                                         : factsOf(site, test) & Exercised;
}

Coverage::Closeness Coverage::closeness(const Site &site, const Test &test) const {
  const unsigned facts = factsOf(site, test);
  const bool hasFired = site.subject == Subject::Listener && (facts & Exercised);
  return hasFired || (facts & GotInput) ? Worked
         : facts & WasLookedUp          ? LookedUp
         : facts & WasRead              ? Read
         : facts & holdsTouched         ? HoldsTouched
         : facts & Exercised            ? Seen
                                        : Unseen;
}

double Coverage::secondsOf(const Test &test) const {
  const auto known = tests.find(&test);
  return known == tests.end() ? test.seconds : known->second.seconds;
}

/// The log names one site for an object that has several.
Coverage::Sites Coverage::beside(SiteIndex site) const {
  Sites siblings;
  for (const SiteIndex own : same(site))
    siblings.insert(sites[own].beside.begin(), sites[own].beside.end());
  return siblings;
}

Coverage::Sites Coverage::around(SiteIndex site) const {
  Sites outer = sites[site].inside;
  for (size_t next = 0; next < outer.size(); ++next)
    outer.insert(sites[outer[next]].inside.begin(), sites[outer[next]].inside.end());
  for (size_t next = 0, named = outer.size(); next < named; ++next)
    outer.insert(same(outer[next]).begin(), same(outer[next]).end());
  return outer;
}

} // namespace guimut

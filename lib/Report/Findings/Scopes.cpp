#include "Report/Findings/Scopes.h"

#include "Model/Property.h"
#include "Registry.h"

#include <filesystem>

namespace guimut {

const std::string &scopeName(const Site &site) {
  return !site.owner.empty()      ? site.owner
         : !site.function.empty() ? site.function
                                  : site.location.file;
}

/// A class has its source, its header and its form under one such name.
static std::string withoutExtension(const std::string &file) {
  return std::filesystem::path(file).replace_extension();
}

static bool isInConstructor(const Site &site) {
  const llvm::StringRef type = site.owner;
  return !type.empty() &&
         site.function == site.owner + "::" + type.substr(type.rfind(':') + 1).str();
}

/// Such a mutant is `not-exercised` just if its widget never gets on screen.
static bool waitsForScreen(const Mutant &mutant) {
  const Operator *known = findOperator(mutant.acronym);
  return known && !known->waitsUntilExercisedIn.empty();
}

bool makesInvisible(const Mutant &mutant) {
  const Operator *known = findOperator(mutant.acronym);
  return known && llvm::StringRef(known->propertyMadeFalse) == property::visible;
}

Scopes::Scopes(const Results &results) {
  // Two programs of a project may each have a `main` or a `MainWindow`.
  llvm::StringMap<std::string> homes;
  for (const Result &result : results.results) {
    const Site &site = *result.mutant.site;
    const std::string home = withoutExtension(site.location.file);
    if (homes.try_emplace(site.function, home).first->second != home)
      sharedNames.insert(scopeName(site));
  }
  // A mutant that has not run leaves nothing open where another of its site has told the same.
  llvm::StringSet<> knownReach, knownScreen;
  for (const Result &result : results.results)
    if (const Verdict verdict = result.outcome.verdict;
        verdict != Verdict::NotRun && verdict != Verdict::Ignored) {
      knownReach.insert(result.mutant.site->key);
      if (verdict == Verdict::NotCovered || waitsForScreen(result.mutant))
        knownScreen.insert(result.mutant.site->key);
    }
  for (const Result &result : results.results) {
    const bool tellsOfScreen = waitsForScreen(result.mutant) || makesInvisible(result.mutant);
    if (result.outcome.verdict != Verdict::NotRun ||
        !(tellsOfScreen ? knownScreen : knownReach).contains(result.mutant.site->key))
      add(result);
  }
}

void Scopes::add(const Result &result) {
  using enum Verdict;
  const Site &site = *result.mutant.site;
  const Verdict verdict = result.outcome.verdict;
  Facts &known = facts[keyOf(site)];
  if (verdict == Ignored)
    return;
  auto vote = [&](Votes &votes, Verdict meansNo) {
    (verdict == NotRun ? votes.unknown : verdict == meansNo ? votes.no : votes.yes) = true;
  };
  vote(known.reached, NotCovered);
  vote(known.functionsReached[site.function], NotCovered);
  if (isInConstructor(site))
    vote(known.constructorReached, NotCovered);
  if (site.function == site.owner && !site.owner.empty())
    vote(known.formReached, NotCovered);
  if (site.subject == Subject::Widget && verdict != NotCovered && verdict != Invalid) {
    if (waitsForScreen(result.mutant)) {
      vote(known.shown, NotExercised);
      vote(known.widgetsShown[site.widget], NotExercised);
    } else if (makesInvisible(result.mutant)) {
      vote(known.hidingMatters, NotExercised);
    }
  }
  if (!site.parentWidget.empty()) {
    known.parents[site.widget] = site.parentWidget;
    known.containers.insert(site.parentWidget);
  }
  known.isChecked |= result.outcome.killedBy == KilledBy::Test;
}

std::string Scopes::keyOf(const Site &site) const {
  const std::string &name = scopeName(site);
  return sharedNames.contains(name) ? name + "\n" + withoutExtension(site.location.file) : name;
}

bool Scopes::isNeverCreated(const Site &site) const {
  const Facts &known = factsOf(site);
  // A form has no branches, so one of its sites speaks for all.
  if (known.formReached.no)
    return !known.formReached.yes && !known.constructorReached.yes;
  return known.constructorReached.no && known.reached.isSurelyNo();
}

bool Scopes::isNeverShown(const Site &site) const {
  const Facts &known = factsOf(site);
  // Hiding a widget may change the state of a window that never shows, so that proves less.
  return known.shown.isSurelyNo() ||
         (!known.shown.yes && !known.shown.unknown && known.hidingMatters.isSurelyNo());
}

bool Scopes::isNeverCalled(const Site &site) const {
  return factsOf(site).functionsReached.lookup(site.function).isSurelyNo();
}

std::string Scopes::unshownPartAround(const Site &site) const {
  const Facts &known = factsOf(site);
  std::string part, name = known.shown.yes && !site.parentWidget.empty() ? site.widget : "";
  // XRC allows a name twice, so the way up may go round.
  for (size_t steps = 0; !name.empty() && steps <= known.parents.size(); ++steps) {
    if (known.containers.contains(name) && known.widgetsShown.lookup(name).isSurelyNo())
      part = name;
    name = known.parents.lookup(name);
  }
  return part;
}

bool Scopes::isChecked(const Site &site) const { return factsOf(site).isChecked; }

} // namespace guimut

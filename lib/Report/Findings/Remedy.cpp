#include "Report/Findings/Remedy.h"

#include "Registry.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut {

Harm harmOf(const Mutant &mutant) {
  const Operator *known = findOperator(mutant.acronym);
  return known ? known->harm : Harm::WrongValue;
}

std::string shortName(llvm::StringRef spelled) {
  spelled = spelled.ltrim('&');
  const bool isPlainPath = llvm::all_of(spelled, [](char letter) {
    return llvm::isAlnum(letter) || llvm::StringRef("_->.").contains(letter);
  });
  const llvm::StringRef last = spelled.substr(spelled.find_last_of(">.") + 1);
  return (isPlainPath && !last.empty() ? last : spelled).str();
}

static Remedy remedyForSurvivor(Harm harm) {
  switch (harm) {
  case Harm::DeadListener:
  case Harm::RepeatedListener:
    return Remedy::CheckEffect;
  case Harm::MissingWidget:
  case Harm::WrongWidget:
    return Remedy::CheckPresence;
  case Harm::WrongState:
    return Remedy::CheckState;
  case Harm::WrongCaption:
    return Remedy::CheckCaptions;
  case Harm::ExtraWidget:
    return Remedy::CountWidgets;
  case Harm::WrongValue:
    return Remedy::CheckResult;
  case Harm::WrongPlace:
    return Remedy::CheckLayout;
  case Harm::WrongSize:
    return Remedy::CheckSizes;
  case Harm::WrongLook:
    return Remedy::CheckLooks;
  }
  llvm_unreachable("every harm has its case");
}

Remedy remedyFor(const Result &result, const Scopes &scopes) {
  const Site &site = *result.mutant.site;
  const Verdict verdict = result.outcome.verdict;
  if (verdict == Verdict::NotCovered)
    return scopes.isNeverCreated(site) ? Remedy::Create : Remedy::Reach;
  if (site.subject == Subject::Expression)
    return verdict == Verdict::NotExercised ? Remedy::VaryInput : Remedy::CheckResult;
  if (site.subject == Subject::Update)
    return verdict == Verdict::NotExercised ? Remedy::ChangeState
                                            : remedyForSurvivor(harmOf(result.mutant));
  // A main window often builds pages that no test ever turns to. They need a first test, and
  // advice on each of their widgets would only bury that.
  const bool isUnopened = (scopes.isNeverShown(site) && !scopes.isChecked(site)) ||
                          !scopes.unshownPartAround(site).empty();
  const bool listens = site.subject == Subject::Listener;
  if (verdict == Verdict::NotExercised)
    return listens && !isUnopened ? Remedy::SendEvent : Remedy::Show;
  return isUnopened && !listens ? Remedy::Show : remedyForSurvivor(harmOf(result.mutant));
}

std::string targetOf(Remedy remedy, const Mutant &mutant, unsigned ordinal, const Scopes &scopes) {
  const Site &site = *mutant.site;
  std::string target = scopes.keyOf(site);
  if (remedy >= Remedy::CheckState)
    return llvm::join_items("\n", target, attributeOf(mutant),
                            remedy == Remedy::CheckCaptions ? "" : shortName(site.widget),
                            remedy == Remedy::ChangeState ? site.function : "");
  if (remedy == Remedy::Show)
    target += "\n" + scopes.unshownPartAround(site);
  if (remedy >= Remedy::Reach)
    target += "\n" + site.function;
  if (remedy >= Remedy::CheckPresence)
    target += llvm::join_items("\n", "", site.widget, site.event, std::to_string(ordinal));
  if (remedy == Remedy::CheckEffect)
    target += "\n" + site.listener;
  return target;
}

} // namespace guimut

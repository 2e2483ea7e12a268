#include "Strengthen/Check.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

void Scenario::noteReach(const RuntimeLog &log) {
  reached = log.sites;
  for (const auto &[key, facts] : log.coverage.facts) {
    reached.insert(key);
    if (facts & (Exercised | NotFollowed))
      exercised.insert(key);
  }
}

bool changesAnything(const Scenario &trial) {
  auto isEffect = [&](const std::pair<Question, llvm::StringRef> &change) {
    const auto [subject, trait] = change.first;
    const bool isSignal = trait->form == TraitForm::Signal;
    // A click always sends `clicked`.
    if (isSignal && trial.hasInput() && subject == trial.actions.back().first &&
        (trait->penalty > 0 || trait->text == trial.actions.back().second->text))
      return false;
    return trait->aspect <= Aspect::Count && !trait->isAction() &&
           trait->form != TraitForm::Change &&
           (change.second != "0" || (!isSignal && trait->form != TraitForm::Dialogs));
  };
  return llvm::any_of(trial.original, [&](const Pass &pass) {
    return pass.phase != Phase::Reached && llvm::any_of(pass.changes, isEffect);
  });
}

bool opensDialog(const Scenario &trial) {
  const Phase last = trial.waitMilliseconds > 0 ? Phase::AfterWaiting : Phase::AfterActions;
  return llvm::any_of(answersAfter(trial.original, last), [](const auto &one) {
    return one.first.second->form == TraitForm::Dialogs && one.second != "0";
  });
}

bool isEmission(const Scenario &trial) { return trial.actions.back().second->words == "emit"; }

std::string firstBeyond(const std::set<std::string> &some, const std::set<std::string> &known) {
  const auto found =
      llvm::find_if(some, [&](const std::string &one) { return !known.contains(one); });
  return found == some.end() ? "" : *found;
}

} // namespace guimut

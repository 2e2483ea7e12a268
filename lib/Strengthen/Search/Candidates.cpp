#include "Strengthen/Search/Candidates.h"

#include "Registry.h"
#include "Strengthen/Write/Includes.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

namespace guimut {
namespace {

/// A check should say what is wrong, and not merely notice that something is.
bool suits(const AskedTrait &trait, const Mutant &mutant) {
  const Operator *known = findOperator(mutant.acronym);
  switch (known ? known->harm : Harm::WrongValue) {
  case Harm::DeadListener:
  case Harm::RepeatedListener:
  case Harm::WrongState:
  case Harm::WrongCaption:
  case Harm::WrongValue:
    return trait.aspect <= Aspect::Count;
  case Harm::MissingWidget:
  case Harm::WrongWidget:
    return trait.aspect == Aspect::Presence || trait.aspect == Aspect::Count;
  case Harm::ExtraWidget:
    return trait.aspect == Aspect::Count;
  case Harm::WrongPlace:
  case Harm::WrongSize:
    return trait.aspect == Aspect::Layout || trait.aspect == Aspect::Size;
  case Harm::WrongLook:
    return trait.aspect == Aspect::Look;
  }
  llvm_unreachable("every harm has its case");
}

bool isRule(const AskedTrait &trait) {
  return trait.form == TraitForm::OfEach || trait.aspect >= Aspect::Layout || !trait.loop.empty();
}

/// A loop over nothing passes.
bool fails(const AskedTrait &trait, llvm::StringRef expected, llvm::StringRef answer) {
  return answer != expected && (!answer.empty() || trait.form != TraitForm::OfEach);
}

/// As a path in the run's home does, or an address. That it differs is not the mutant's doing. The
/// hash of a long text goes with them.
bool variesByRun(llvm::StringRef answer) {
  return answer.starts_with("\"") ? answer.contains("/guimut-") : answer.size() >= 7;
}

} // namespace

Block blockOf(const Scenario &scenario, int place, const TestIndex &index) {
  const bool isNew =
      !scenario.actions.empty() || (scenario.isTrial() && index.places[place].window);
  return {place, isNew ? &scenario : nullptr};
}

std::optional<Candidates::Key> Candidates::keyOf(const Scenario &scenario,
                                                 const InspectedDifference &difference) const {
  const Pass &pass = difference.pass;
  if (scenario.isTrial() && pass.phase == Phase::Reached)
    return std::nullopt;
  return Key(blockOf(scenario, pass.place, index), pass.phase == Phase::AfterWaiting,
             difference.question);
}

bool Candidates::hasType(const AskedSubject &subject, const std::string &type) const {
  // The probe has found any other subject by a class that fits it.
  return type.empty() || subject.handle < 0 ||
         index.handles[subject.handle]->held->bases.contains(type);
}

bool Candidates::noticesAdditions(Question question) const {
  const auto [subject, trait] = question;
  for (const AskedSubject *each = subject; each->scope; each = each->scope)
    if (each->form == SubjectForm::One && each->text.empty() && isListed(each->type, *addedClasses))
      return true;
  if (trait->aspect != Aspect::Count || isRule(*trait))
    return false;
  return subject->form == SubjectForm::One
             ? trait->text.empty()
             : isListed(subject->type, *addedClasses) || isListed(trait->text, *addedClasses);
}

bool Candidates::allowsText(const std::string &text) const {
  return !mayBeSecret(text) && literals.allows(text);
}

bool Candidates::mayBeSecret(const std::string &text) const {
  return maskSecrets(text, secrets) != text ||
         llvm::any_of(reader.passwords(), [&](const std::string &password) {
           return password.size() > 3 ? llvm::StringRef(text).contains(password) : text == password;
         });
}

bool Candidates::canSpell(const AskedSubject &subject, const TestFile &file) const {
  if (!subject.scope)
    return true;
  // A widget's name is no text for users, but the program may have made it of anything.
  return hasType(*subject.scope, subject.scopeType) && canSpell(*subject.scope, file) &&
         (subject.isLabel ? allowsText(subject.text)
                          : !mayBeSecret(subject.text + subject.caption));
}

bool Candidates::canSpell(Question question, int place) const {
  const auto [subject, trait] = question;
  const TestFile &file = *index.places[place].file;
  const Handle *handle = subject->handle < 0 ? nullptr : index.handles[subject->handle];
  if (handle && handle->isConst && trait->isAction())
    return false;
  if (handle && handle->held && trait->words == "emit") {
    // A signal is called by its name only where the test's class lacks it, or has overloads.
    const auto method = handle->held->methods.find(trait->text);
    if ((method != handle->held->methods.end()) !=
            llvm::StringRef(trait->code).contains("self->word") ||
        (trait->code.ends_with("(arguments)") && !method->second))
      return false;
  }
  return (!handle || !handle->held || hasType(*subject, trait->type)) && canSpell(*subject, file) &&
         !mayBeSecret(trait->text) &&
         llvm::all_of(llvm::split(trait->header, ' '),
                      [&](llvm::StringRef header) { return canInclude(header, file); });
}

bool Candidates::canSpellAnswer(Question question, llvm::StringRef answer) const {
  if (const int handle = question.first->handle;
      handle >= 0 && index.handles[handle]->type == Handle::Enumerator)
    return index.handles[handle]->enumerators.contains(std::stoll(answer.str()));
  if (!answer.starts_with("\""))
    return !literals.mayVary(answer) && !mayBeSecret(answer.str());
  const std::optional<llvm::json::Value> text = llvm::expectedToOptional(llvm::json::parse(answer));
  return text && allowsText(text->getAsString().value_or("").str());
}

void Candidates::addKills(const Mutant &mutant, Scenario &scenario, const Inspection &run) {
  // Mutants can share a place only if each has several, but a long test has very many.
  constexpr unsigned mostPlaces = 6;
  noteHindrance(mutant, scenario.original.empty() ? Hindrance::NoPlace : Hindrance::NothingDiffers);
  const AnswerMap atOnce = answersAfter(scenario.original, Phase::AfterActions),
                  atLast = answersAfter(scenario.original, Phase::AfterWaiting);
  llvm::DenseMap<Question, unsigned> places;
  compareRuns(scenario.original, run, [&](const InspectedDifference &difference) {
    const Question question = difference.question;
    const AskedTrait &trait = *question.second;
    const std::optional<Key> key = keyOf(scenario, difference);
    // Most questions go unanswered for some other reason than that their widget is gone.
    // The program's own pointer to a removed widget stays as it is.
    const bool isGone =
        trait.aspect == Aspect::Presence && trait.form != TraitForm::OfEach
            ? difference.original == "true" &&
                  (question.first->handle < 0 || trait.code != "self" ||
                   mutant.site->subject == Subject::Listener)
            : question.first->form == SubjectForm::List && difference.original != "0";
    if (!key || trait.isAction() || !suits(trait, mutant) ||
        !fails(trait, difference.original, difference.other) ||
        (difference.other.empty() && !isGone) ||
        ((isRule(trait) || trait.form == TraitForm::Change) && difference.original != "true"))
      return;
    const auto &[block, isLate, same] = *key;
    if (scenario.waitMilliseconds > 0 &&
        (isLate != (atOnce.lookup(question) != atLast.lookup(question)) ||
         (isLate && isRule(trait))))
      return;
    // How often the toolkit repeats a signal of its own, or sends it later, is its own affair. And
    // a late one may be left over from the set-up.
    if (trait.form == TraitForm::Signal &&
        (difference.original == "1" ? isLate && trait.penalty > 0 : isLate || trait.penalty > 0))
      return;
    const TestPlace &place = index.places[block.place];
    if (!block.trial &&
        (!place.place->nextLine ||
         (trait.form == TraitForm::Signal
              ? isLate || place.earlier < 0 || !index.places[place.earlier].place->nextLine ||
                    place.place->statement.text.empty() || !place.place->variables.empty()
              : place.place->precedesCheck)))
      return;
    if (++places[question] > mostPlaces && !place.place->endsFunction)
      return;
    // On a user's desktop, the clipboard starts with whatever was copied last.
    if (variesByRun(difference.original) ||
        (question.first->type == "QClipboard" &&
         llvm::is_contained({"true", "\"\""}, difference.original)))
      return;
    if (!canSpell(question, block.place) || !canSpellAnswer(question, difference.original))
      return noteHindrance(mutant, Hindrance::Unspeakable);
    if (addedClasses && noticesAdditions(question))
      return noteHindrance(mutant, Hindrance::Brittle);
    Check &check =
        checks.try_emplace(*key, Check{block, question, difference.original, isLate, &scenario})
            .first->second;
    if (const auto known = ruledOut.find(*key); known != ruledOut.end())
      check.ruledOut = known->second;
    if (const auto known = ruledOutTrials.find(block.trial); known != ruledOutTrials.end())
      check.ruledOut = known->second;
    if (check.kills.insert(&mutant).second)
      byMutant[&mutant].push_back(&check);
  });
}

std::set<Candidates::Key> Candidates::keysFailingIn(const Scenario &scenario,
                                                    const Inspection &run) const {
  std::set<Key> keys;
  compareRuns(scenario.original, run, [&](const InspectedDifference &difference) {
    if (const std::optional<Key> key = keyOf(scenario, difference);
        key && fails(*difference.question.second, difference.original, difference.other))
      keys.insert(*key);
  });
  return keys;
}

void Candidates::ruleOut(const Scenario &scenario, const Inspection &run, Hindrance why) {
  for (const Key &key : keysFailingIn(scenario, run)) {
    ruledOut.emplace(key, why);
    if (const auto check = checks.find(key); check != checks.end() && !check->second.ruledOut)
      check->second.ruledOut = why;
  }
}

void Candidates::ruleOut(const Scenario &trial, Hindrance why) {
  ruledOutTrials.emplace(&trial, why);
  for (Check &check : llvm::make_second_range(checks))
    if (check.block.trial == &trial && !check.ruledOut)
      check.ruledOut = why;
}

CheckList Candidates::failingIn(const Scenario &scenario, const Inspection &run,
                                llvm::ArrayRef<Check *> some) const {
  std::multimap<int, Check *> byPlace;
  for (Check *check : some)
    if (check->block == blockOf(scenario, check->block.place, index))
      byPlace.emplace(check->block.place, check);
  CheckList failing;
  replay(run, [&](const Pass &pass, const AnswerMap &answers) {
    for (Check *check : llvm::make_second_range(llvm::make_range(byPlace.equal_range(pass.place))))
      if (pass.phase == (check->isLate        ? Phase::AfterWaiting
                         : scenario.isTrial() ? Phase::AfterActions
                                              : Phase::Reached) &&
          fails(*check->question.second, check->expected, answers.lookup(check->question)))
        failing.push_back(check);
  });
  return failing;
}

void Candidates::holdAgainst(const Scenario &scenario) {
  CheckList open;
  for (Check &check : llvm::make_second_range(checks))
    if (!check.ruledOut && !check.block.trial)
      open.push_back(&check);
  for (Check *check : failingIn(scenario, scenario.original, open))
    check->ruledOut = Hindrance::Unsteady;
}

CheckList Candidates::usable() {
  CheckList all;
  for (Check &check : llvm::make_second_range(checks))
    if (!check.ruledOut && !check.kills.empty())
      all.push_back(&check);
  std::ranges::sort(all, {}, [](const Check *one) {
    return std::tuple(one->block.order(), one->isLate, std::string_view(one->question.first->key),
                      std::string_view(one->question.second->key));
  });
  return all;
}

std::string Candidates::masked(std::string text) const {
  SecretValues all = secrets;
  addPasswords(all, reader.passwords());
  return maskSecrets(std::move(text), all);
}

bool Candidates::hasKill(const Mutant &mutant) const {
  const auto found = byMutant.find(&mutant);
  return found != byMutant.end() && llvm::any_of(found->second, [&](const Check *check) {
           return !check->ruledOut && check->kills.contains(&mutant);
         });
}

void Candidates::noteHindrance(const Mutant &mutant, Hindrance hindrance) {
  hindrances[&mutant] = std::max(hindrances[&mutant], hindrance);
}

void Candidates::noteHarm(const Mutant &mutant, const std::string &touched) {
  noteHindrance(mutant, Hindrance::Harmful);
  harms.emplace(&mutant, touched);
}

std::string Candidates::harmOf(const Mutant &mutant) const {
  return harms.contains(&mutant) ? masked(harms.at(&mutant)) : "";
}

Hindrance Candidates::hindranceOf(const Mutant &mutant) const {
  Hindrance most = hindrances.contains(&mutant) ? hindrances.at(&mutant) : Hindrance::NeverReached;
  if (const auto found = byMutant.find(&mutant); found != byMutant.end())
    for (const Check *check : found->second) {
      const TestPlace &place = index.places[check->block.place];
      const bool needsRoom = check->block.trial && !place.window && !place.function->heading;
      most = std::max(
          most, check->ruledOut.value_or(needsRoom ? Hindrance::NoRoom : Hindrance::Unproven));
    }
  return most;
}

} // namespace guimut

#include "Strengthen/Write/Names.h"

#include "Scan/Vocabulary.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut {
namespace {

using Words = std::vector<std::string>;

/// In small letters. All but ASCII letters and digits is dropped, so users' text stays out of code.
Words splitWords(llvm::StringRef text) {
  text.consume_front("m_");
  Words words;
  for (size_t at = 0; at < text.size(); ++at) {
    if (!llvm::isAlnum(text[at]))
      continue;
    const char before = at > 0 ? text[at - 1] : ' ',
               after = at + 1 < text.size() ? text[at + 1] : ' ';
    if (!llvm::isAlnum(before) ||
        (llvm::isUpper(text[at]) && (!llvm::isUpper(before) || llvm::isLower(after))))
      words.emplace_back();
    words.back() += llvm::toLower(text[at]);
  }
  return words;
}

std::string camelCase(const Words &words, bool startsUpper = false) {
  std::string name;
  for (const std::string &word : words)
    name += name.empty() && !startsUpper ? word : llvm::toUpper(word.front()) + word.substr(1);
  return name;
}

/// "QPushButton" and "wxButton" give "button".
std::string nounOf(const AskedSubject &subject) {
  const Words words = splitWords(subject.type);
  const std::string last = words.empty() ? "widget" : words.back();
  const bool needsTwo =
      words.size() > 2 && llvm::is_contained({"box", "bar", "ctrl", "widget", "area"}, last);
  return needsTwo ? camelCase(llvm::ArrayRef(words).take_back(2)) : last;
}

Words ownWords(const AskedSubject &subject) {
  llvm::StringRef text = subject.text;
  text.consume_front("wxID_");
  return llvm::ArrayRef(splitWords(text.str() + subject.caption)).take_front(5);
}

Words wordsFor(const AskedSubject &subject, const TestIndex &index) {
  if (subject.handle >= 0) {
    const llvm::StringRef name = index.handles[subject.handle]->name;
    Words words = splitWords(name.substr(name.find_last_of(".>:") + 1));
    if (words.size() > 1 && isListed(words.front(), "get is"))
      words.erase(words.begin());
    // A variable such as `w` says nothing.
    const std::shared_ptr<const HeldClass> &held = index.handles[subject.handle]->held;
    return held && name.size() <= 2 ? splitWords(nounOf({.key = "", .type = held->name})) : words;
  }
  const Words words = ownWords(subject);
  // Without the letters of its toolkit.
  const Words ofClass = splitWords(subject.type);
  return !words.empty()    ? words
         : ofClass.empty() ? Words{"widget"}
                           : llvm::ArrayRef(ofClass).drop_front().vec();
}

/// "window title", where "window" would say too little.
Words wordsForChecked(Question question, const TestIndex &index) {
  Words words = wordsFor(*question.first, index);
  if (llvm::StringRef part = question.second->words;
      part.consume_front("has its ") && !isListed(part, "text value label"))
    llvm::append_range(words, splitWords(part));
  return words;
}

/// The class of what it is found in, without its namespace.
llvm::StringRef classAround(const AskedSubject &subject, const TestIndex &index) {
  if (subject.scope)
    return classAround(*subject.scope, index);
  if (subject.handle < 0 || !index.handles[subject.handle]->held)
    return "window";
  const Handle &handle = *index.handles[subject.handle];
  const llvm::StringRef owner = llvm::StringRef(handle.callee).rsplit("::").first;
  const llvm::StringRef name = owner.empty() ? llvm::StringRef(handle.held->name) : owner;
  if (isListed(name, &Vocabulary::plainWidgets) || isListed(name, "wxWindow wxFrame wxDialog"))
    return handle.name;
  return name.substr(name.rfind(':') + 1);
}

Words describeTrial(const Check &first, bool isLoop, const TestIndex &index) {
  const Scenario &trial = *first.scenario;
  const auto [checked, trait] = first.question;
  Words words;
  auto add = [&](const Words &more) { llvm::append_range(words, more); };
  // The other tests of the file do not tell which window a new one is about.
  if (!trial.hasInput() || index.places[first.block.place].window)
    add(splitWords(
        classAround(trial.actions.empty() ? *checked : *trial.actions.front().first, index)));
  for (const auto &[subject, action] : trial.actions)
    if (action->form == TraitForm::Reach && (action->words != "call" || !trial.hasInput()))
      add(action->words == "call" ? wordsFor(*subject, index) : splitWords(action->words));
  if (!trial.hasInput()) {
    if (!trial.actions.empty() && !trial.actions.back().second->text.empty())
      add({"page", trial.actions.back().second->text});
    add({trial.actions.empty() ? "has" : "shows", "its",
         trait->type == "QAction" ? "actions" : "widgets"});
    return words;
  }
  const auto [subject, action] = trial.actions.back();
  add(splitWords(action->words));
  if (isLoop)
    add(splitWords("each " + nounOf(*subject)));
  else if (action->text.empty() || subject->handle < 0)
    add(wordsFor(*subject, index));
  add(splitWords(action->text));
  if (trait->form == TraitForm::Dialogs)
    add({"opens", "dialog"});
  else if (trait->form == TraitForm::Signal)
    add(splitWords("emits " + trait->text));
  else if (trait->code == "self->isEnabled()" || trait->code == "self->IsEnabled()")
    add(splitWords((first.expected == "true" ? "enables " : "disables ") +
                   camelCase(wordsFor(*checked, index))));
  else
    add(splitWords("changes " + camelCase(wordsForChecked(first.question, index))));
  return words;
}

} // namespace

std::string nameOfSubject(const AskedSubject &subject, const TestIndex &index) {
  if (subject.handle >= 0)
    return index.handles[subject.handle]->name;
  if (!subject.scope)
    return "the " + (!subject.caption.empty() ? subject.caption
                     : subject.type == "QWidget" || subject.type.starts_with("wx")
                         ? "window"
                         : nounOf(subject));
  if (subject.form == SubjectForm::PartOfList)
    return nameOfSubject(*subject.scope, index);
  if (subject.form == SubjectForm::One && !(subject.text + subject.caption).empty())
    return subject.text + subject.caption;
  return (subject.form == SubjectForm::List ? "each " : "the ") + subject.type + " in " +
         nameOfSubject(*subject.scope, index);
}

std::string describeCheck(const Check &check, const TestIndex &index) {
  const auto [subject, trait] = check.question;
  if (trait->form == TraitForm::Dialogs)
    return "the dialog opens";
  const std::string name = nameOfSubject(*subject, index);
  if (trait->form == TraitForm::Change)
    return "the text of " + name + " changes";
  if (trait->form == TraitForm::Signal)
    return name + " emits " + trait->text + " as often as it should";
  if (subject->form == SubjectForm::List && trait->form != TraitForm::OfEach)
    return nameOfSubject(*subject->scope, index) + " has the right number of " +
           (trait->text.empty() ? subject->type : trait->text);
  if (trait->words.empty())
    return name + (subject->handle >= 0 && llvm::is_contained({Handle::Flag, Handle::Number},
                                                              index.handles[subject->handle]->type)
                       ? " is " + check.expected.str()
                       : " has its value");
  if (check.expected != "false")
    return name + " " + trait->words + (trait->text.empty() ? "" : " " + trait->text);
  const auto [verb, rest] = llvm::StringRef(trait->words).split(' ');
  const std::string denial =
      verb == "is" ? "is not" : "does not " + (verb == "has" ? "have" : verb.rtrim('s').str());
  return name + " " + denial + " " + rest.str();
}

std::string uniqueName(const std::string &wanted, std::set<std::string> &taken) {
  std::string name = wanted;
  for (unsigned number = 2; !taken.insert(name).second; ++number)
    name = wanted + std::to_string(number);
  return name;
}

std::string nameVariable(const AskedSubject &subject, std::set<std::string> &taken) {
  // With its noun, no name is a keyword or a macro.
  Words words = ownWords(subject);
  const Words noun = splitWords(nounOf(subject));
  if (!words.empty() && llvm::isDigit(words.front().front()))
    words.insert(words.begin(), noun.begin(), noun.end());
  else if (words.empty() || (words.size() == 1 && !words.front().starts_with(noun.front())))
    llvm::append_range(words, noun);
  return uniqueName(camelCase(words), taken);
}

std::string nameEarlierText(Question question, const TestIndex &index,
                            std::set<std::string> &taken) {
  Words words = wordsForChecked(question, index);
  if (words.empty() || llvm::isDigit(words.front().front()))
    words = {"text"};
  return uniqueName(camelCase(words) + "Before", taken);
}

std::string nameSetUpFunction(const std::string &variable, std::set<std::string> &taken) {
  return uniqueName("with" + camelCase(splitWords(variable), /*startsUpper=*/true), taken);
}

std::string nameTestFunction(llvm::ArrayRef<Check *> checks, const TestIndex &index,
                             std::set<std::string> &taken) {
  const Check &first = *checks.front();
  const TestFunction &model = *index.places[first.block.place].function;
  const llvm::StringRef own = model.ownName;
  Words words = describeTrial(first, checks.back()->block != first.block, index);
  const bool startsUpper = !own.empty() && llvm::isUpper(own.front());
  if (model.framework == TestFramework::Catch) {
    std::string sentence = llvm::join(words, " ");
    if (startsUpper)
      sentence.front() = llvm::toUpper(sentence.front());
    return uniqueName(sentence, taken);
  }
  if (own.starts_with_insensitive("test") && words.front() != "test")
    words.insert(words.begin(), "test");
  return uniqueName(own.contains('_') && own.lower() == own ? llvm::join(words, "_")
                                                            : camelCase(words, startsUpper),
                    taken);
}

} // namespace guimut

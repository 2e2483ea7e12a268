#include "Probe/Core/Answers.h"

#include "Probe/Core/Text.h"
#include "Protocol/InspectionCall.h"

#include <fcntl.h>
#include <unistd.h>
#include <utility>

namespace guimut::probe {

namespace field = inspection::field;

Answers::Answers()
    : file(open((variable(inspection::fileVariable) + std::to_string(getpid())).c_str(),
                O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600)) {}

static std::string startDefinition(inspection::Line line, uint64_t key) {
  return std::string{line, ' '} + hexadecimal(key) + " {";
}

int Answers::subject(const Subject &subject) {
  uint64_t key = subject.scope < 0 ? static_cast<uint64_t>(subject.handle) + 1
                                   : subjectKeys[static_cast<size_t>(subject.scope)];
  for (const std::string *part : {&subject.code, &subject.text, &subject.type})
    key = hashBytes(*part, key + static_cast<uint64_t>(subject.form));
  const auto [known, isNew] = subjects.emplace(key, subjects.size());
  if (!isNew)
    return known->second;
  subjectKeys.push_back(key);
  std::string line = startDefinition(inspection::SubjectLine, key);
  appendKey(line, field::scope) += answerOf(subject.scope);
  appendKey(line, field::handle) += answerOf(subject.handle);
  appendKey(line, field::form) += answerOf(static_cast<int>(subject.form));
  appendKey(line, field::penalty) += answerOf(subject.penalty);
  appendMember(line, field::code, subject.code);
  appendMember(line, field::text, subject.text);
  appendMember(line, field::type, subject.type);
  appendMember(line, field::header, subject.header);
  appendMember(line, field::scopeType, subject.scopeType);
  appendMember(line, field::caption, subject.caption);
  appendKey(line, field::isLabel) += answerOf(subject.isLabel);
  pending += line + "}\n";
  return known->second;
}

int Answers::trait(const Trait &trait) {
  uint64_t key = static_cast<uint64_t>(trait.form);
  for (const std::string_view part : {trait.code, trait.type, std::string_view(trait.text)})
    key = hashBytes(part, key);
  const auto [known, isNew] = traits.emplace(key, traits.size());
  if (!isNew)
    return known->second;
  std::string line = startDefinition(inspection::TraitLine, key);
  appendKey(line, field::form) += answerOf(static_cast<int>(trait.form));
  appendKey(line, field::aspect) += answerOf(static_cast<int>(trait.aspect));
  appendKey(line, field::penalty) += answerOf(trait.penalty);
  appendMember(line, field::code, trait.code);
  appendMember(line, field::text, trait.text);
  appendMember(line, field::type, trait.type);
  appendMember(line, field::header, trait.header);
  appendMember(line, field::loop, trait.loop);
  appendMember(line, field::words, trait.words);
  pending += line + "}\n";
  const int number = known->second;
  if (trait.form == TraitForm::Value && trait.aspect == Aspect::Function && !trait.outlivesTest) {
    Trait change = trait;
    change.form = TraitForm::Change;
    change.penalty += 2;
    changeTraits[number] = this->trait(change);
  }
  return number;
}

void Answers::add(int subject, int trait, std::string json) {
  if (json.empty())
    return;
  if (const auto before = compared.find(questionOf(subject, trait));
      before != compared.end() && (json[0] == '"' || json[0] == inspection::hashMark) &&
      changeTraits.contains(trait))
    current.emplace(questionOf(subject, changeTraits[trait]), answerOf(json != before->second));
  current.emplace(questionOf(subject, trait), std::move(json));
}

void Answers::offer(int subject, int trait, bool isHeard, std::function<void()> action) {
  add(subject, trait, answerOf(isHeard));
  actions.emplace(questionOf(subject, trait), std::move(action));
}

void Answers::notePassword(const std::string &text) {
  if (text.empty() || !passwords.insert(text).second)
    return;
  appendQuoted(pending += {inspection::PasswordLine, ' '}, text);
  pending += '\n';
}

void Answers::endPass(int place, inspection::Phase phase) {
  pending += {inspection::PassLine, ' '};
  pending += answerOf(place) + ' ' + answerOf(static_cast<int>(phase)) + '\n';
  auto change = [&](Question question, const std::string &json) {
    pending += {inspection::AnswerLine, ' '};
    pending += answerOf(static_cast<unsigned>(question >> 32)) + ' ' +
               answerOf(static_cast<unsigned>(question)) + ' ' + json + '\n';
  };
  for (const auto &[question, json] : current)
    if (const auto before = last.extract(question); !before || before.mapped() != json)
      change(question, json);
  for (const auto &gone : last)
    change(gone.first, "");
  pending += {inspection::EndLine, ' ', '\n'};
  // If this is cut short, the reader finds no end of the pass.
  [[maybe_unused]] const ssize_t written = write(file, pending.data(), pending.size());
  pending.clear();
  last = std::exchange(current, {});
  lastActions = std::exchange(actions, {});
}

std::function<void()> Answers::findAction(uint64_t subjectKey, uint64_t traitKey) const {
  if (!subjects.contains(subjectKey) || !traits.contains(traitKey))
    return {};
  const auto found = lastActions.find(questionOf(subjects.at(subjectKey), traits.at(traitKey)));
  return found == lastActions.end() ? std::function<void()>() : found->second;
}

std::string answerOf(const std::string &text) {
  if (text.size() >= sizeof inspection::HandleValue::text)
    return inspection::hashMark + hexadecimal(hashBytes(text));
  std::string json;
  appendQuoted(json, text);
  return json;
}

} // namespace guimut::probe

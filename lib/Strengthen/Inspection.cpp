#include "Strengthen/Inspection.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

namespace guimut {
namespace {

namespace field = inspection::field;

/// The members of a definition, which are empty if it is damaged.
class Definition {
public:
  explicit Definition(llvm::StringRef json)
      : value(llvm::expectedToOptional(llvm::json::parse(json)).value_or(nullptr)) {
    if (!value.getAsObject())
      value = llvm::json::Object();
  }

  std::string text(const char *name) const { return object().getString(name).value_or("").str(); }
  bool flag(const char *name) const { return object().getBoolean(name).value_or(false); }
  template <class Number = int> Number number(const char *name) const {
    return static_cast<Number>(object().getInteger(name).value_or(0));
  }

private:
  const llvm::json::Object &object() const { return *value.getAsObject(); }

  llvm::json::Value value;
};

void apply(const Pass &pass, AnswerMap &answers) {
  for (const auto &[question, answer] : pass.changes)
    if (answer.empty())
      answers.erase(question);
    else
      answers[question] = answer;
}

} // namespace

const AskedSubject *InspectionReader::readSubject(llvm::StringRef line,
                                                  llvm::ArrayRef<const AskedSubject *> before) {
  const auto [key, json] = line.split(' ');
  if (const auto known = subjects.find(std::string_view(key)); known != subjects.end())
    return &known->second;
  const Definition given(json);
  const auto scope = given.number<size_t>(field::scope);
  return &(subjects[key.str()] = {key.str(), scope < before.size() ? before[scope] : nullptr,
                                  given.number(field::handle), given.number(field::penalty),
                                  given.number<SubjectForm>(field::form), given.text(field::code),
                                  given.text(field::text), given.text(field::type),
                                  given.text(field::header), given.text(field::scopeType),
                                  given.flag(field::isLabel), given.text(field::caption)});
}

const AskedTrait *InspectionReader::readTrait(llvm::StringRef line) {
  const auto [key, json] = line.split(' ');
  if (const auto known = traits.find(std::string_view(key)); known != traits.end())
    return &known->second;
  const Definition given(json);
  return &(traits[key.str()] = {key.str(), given.number<TraitForm>(field::form),
                                given.number<Aspect>(field::aspect), given.number(field::penalty),
                                given.text(field::code), given.text(field::text),
                                given.text(field::type), given.text(field::header),
                                given.text(field::loop), given.text(field::words)});
}

Inspection InspectionReader::read(llvm::ArrayRef<std::string> texts) {
  const std::lock_guard guard(mutex);
  Inspection run;
  for (const llvm::StringRef text : texts) {
    Pass pass;
    AnswerMap left;
    replay(run, [&](const Pass &one, const AnswerMap &standing) {
      if (&one == &run.back())
        left = standing;
    });
    for (const Question &question : llvm::make_first_range(left))
      pass.changes.emplace_back(question, "");
    std::vector<const AskedSubject *> itsSubjects;
    std::vector<const AskedTrait *> itsTraits;
    for (const llvm::StringRef line : llvm::split(text.rsplit('\n').first, '\n')) {
      llvm::StringRef rest = line.substr(2);
      auto takeNumber = [&] {
        size_t number = -1;
        rest.consumeInteger(10, number);
        rest.consume_front(" ");
        return number;
      };
      switch (line.empty() ? 0 : line.front()) {
      case inspection::SubjectLine:
        itsSubjects.push_back(readSubject(rest, itsSubjects));
        break;
      case inspection::TraitLine:
        itsTraits.push_back(readTrait(rest));
        break;
      case inspection::PassLine:
        pass.place = static_cast<int>(takeNumber());
        pass.phase = static_cast<Phase>(takeNumber());
        break;
      case inspection::AnswerLine:
        if (const size_t subject = takeNumber(), trait = takeNumber();
            subject < itsSubjects.size() && trait < itsTraits.size())
          pass.changes.emplace_back(Question(itsSubjects[subject], itsTraits[trait]),
                                    answers.insert(rest).first->getKey());
        break;
      case inspection::PasswordLine:
        seenPasswords.insert(Definition("{\"text\":" + rest.str() + "}").text(field::text));
        break;
      case inspection::EndLine:
        run.push_back(std::exchange(pass, {}));
        break;
      default:
        break;
      }
    }
  }
  return run;
}

std::vector<std::string> InspectionReader::passwords() const {
  const std::lock_guard guard(mutex);
  return {seenPasswords.begin(), seenPasswords.end()};
}

void replay(const Inspection &run,
            llvm::function_ref<void(const Pass &, const AnswerMap &)> visit) {
  AnswerMap answers;
  for (const Pass &pass : run) {
    apply(pass, answers);
    visit(pass, answers);
  }
}

AnswerMap answersAfter(const Inspection &run, Phase phase) {
  AnswerMap found;
  replay(run, [&](const Pass &pass, const AnswerMap &answers) {
    if (pass.phase == phase)
      found = answers;
  });
  return found;
}

void compareRuns(const Inspection &original, const Inspection &other,
                 llvm::function_ref<void(const InspectedDifference &)> visit) {
  AnswerMap left, right;
  llvm::DenseSet<Question> differing;
  for (const auto &[pass, counterpart] : llvm::zip(original, other)) {
    if (pass.place != counterpart.place || pass.phase != counterpart.phase)
      return;
    apply(pass, left);
    apply(counterpart, right);
    for (const Pass *one : {&pass, &counterpart})
      for (const Question &question : llvm::make_first_range(one->changes))
        if (const llvm::StringRef answer = left.lookup(question);
            answer.empty() || answer == right.lookup(question))
          differing.erase(question);
        else
          differing.insert(question);
    for (const Question &question : differing)
      visit({pass, question, left.lookup(question), right.lookup(question)});
  }
}

} // namespace guimut

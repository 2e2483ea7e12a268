#include "Strengthen/Write/References.h"

#include "Strengthen/Write/Names.h"
#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut {

std::string fill(llvm::StringRef text, const std::map<llvm::StringRef, Reference> &words) {
  auto isOfName = [](char letter) { return llvm::isAlnum(letter) || letter == '_'; };
  std::string filled;
  while (!text.empty()) {
    const llvm::StringRef word = text.take_while(isOfName);
    // As is the name of a property.
    const bool isMember = filled.ends_with("->") || filled.ends_with(".") || filled.ends_with("\"");
    text = text.drop_front(word.size());
    if (word.empty()) {
      filled += text.front();
      text = text.drop_front();
    } else if (const auto found = words.find(word);
               found == words.end() || (isMember && word != "word")) {
      filled += word;
    } else {
      filled += text.consume_front("->") ? found->second.access : found->second.value;
    }
  }
  return filled;
}

std::string References::fillTrait(llvm::StringRef text, Question question, const Reference &self) {
  std::map<llvm::StringRef, Reference> words = {
      {"self", self},
      {"text", {lines.literal(question.second->text), ""}},
      {"word", {question.second->text, ""}}};
  if (identifiersIn(text).contains("arguments"))
    words["arguments"] = {
        withoutUsedScopes(
            *index.handles[question.first->handle]->held->methods.at(question.second->text),
            *lines.place.file),
        ""};
  if (identifiersIn(text).contains("scope"))
    words["scope"] = referToExisting(*question.first->scope);
  for (const char *local : {"event", "other"})
    if (identifiersIn(text).contains(local))
      words[local] = pointerNamed(localName(local));
  lines.addHeaders(question.second->header);
  return fill(text, words);
}

const std::string &References::localName(const std::string &wanted) {
  const auto [known, isNew] = locals.try_emplace(wanted);
  if (isNew)
    known->second = uniqueName(wanted, taken);
  return known->second;
}

const NameHelper *References::findHelper(NameHelper::Does does, const AskedSubject &subject) {
  if (!usesHelpers || !subject.scope || subject.scope->handle < 0 || subject.isLabel ||
      subject.text.empty() || !identifiersIn(subject.code).contains("text"))
    return nullptr;
  for (const NameHelper &helper : lines.place.function->helpers)
    if (helper.does == does && (!helper.gives || helper.gives->bases.contains(subject.type))) {
      lines.code.hasPlainerForm = true;
      return &helper;
    }
  return nullptr;
}

const NameHelper *References::findClicker(const AskedSubject &subject, NameList clickableBases) {
  for (const NameHelper &helper : lines.place.function->helpers)
    if (usesHelpers && helper.does == NameHelper::ClicksWidget &&
        (isListed(helper.gives->name, clickableBases) || helper.gives->name == subject.type ||
         (subject.handle >= 0 &&
          index.handles[subject.handle]->held->bases.contains(helper.gives->name)))) {
      lines.code.hasPlainerForm = true;
      return &helper;
    }
  return nullptr;
}

std::string References::lookUp(const AskedSubject &subject) {
  lines.addHeaders(subject.header);
  if (const NameHelper *helper = findHelper(NameHelper::Finds, subject))
    return helper->name +
           (helper->takesClass && helper->defaultClass != subject.type ? "<" + subject.type + ">("
                                                                       : "(") +
           lines.literal(subject.text) + ")";
  return fill(subject.code,
              {{"scope", subject.scope ? referToExisting(*subject.scope) : Reference()},
               {"text", {lines.literal(subject.text), ""}},
               {"word", {subject.text, ""}}});
}

Reference References::refer(const AskedSubject &subject) {
  if (subject.handle >= 0)
    return {index.handles[subject.handle]->code, index.handles[subject.handle]->access};
  if (subject.form != SubjectForm::One)
    return {lookUp(subject), ""};
  auto known = variables.find(&subject);
  if (known == variables.end()) {
    const std::string found = lookUp(subject);
    // The tests' own helper is used as they use it.
    if (uses[&subject] <= 1 && findHelper(NameHelper::Finds, subject))
      return pointerNamed(found);
    known = variables.emplace(&subject, Declared{nameVariable(subject, taken), {}}).first;
    const size_t lastLine = found.rfind('\n') + 1;
    if (lastLine > 0) {
      lines.addStatements(found.substr(0, lastLine - 1));
      known->second.pieces.push_back(lines.code.pieces.size() - 1);
    }
    lines.addLine("auto *" + known->second.name + " = " + found.substr(lastLine) + ";");
    known->second.pieces.push_back(lines.code.pieces.size() - 1);
    unguarded.insert(&subject);
  } else if (!lines.owners.empty()) {
    for (const size_t piece : known->second.pieces)
      if (!lines.code.pieces[piece].checks.empty())
        llvm::append_range(lines.code.pieces[piece].checks, lines.owners);
    if (subject.scope)
      refer(*subject.scope);
  }
  return pointerNamed(known->second.name);
}

Reference References::referToExisting(const AskedSubject &subject) {
  Reference reference = refer(subject);
  if (unguarded.erase(&subject)) {
    lines.addCheck(lines.macros.isTrue(reference.value, /*stops=*/true), reference.value);
    noteGuard(subject);
  }
  return reference;
}

void References::noteGuard(const AskedSubject &subject) {
  variables.at(&subject).pieces.push_back(lines.code.pieces.size() - 1);
}

} // namespace guimut

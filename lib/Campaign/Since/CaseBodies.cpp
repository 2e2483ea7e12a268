#include "Campaign/Since/CaseBodies.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetOperations.h"

namespace guimut {
namespace {

struct CaseBody {
  std::string name;
  /// The indices of its first token, and of its braces.
  size_t first, open, close;
};

bool isCaseMacro(const OutlinedFunction &function) {
  return function.name.starts_with("TEST") || function.name == "SCENARIO";
}

/// The name that the function would have as a case, in the spelling of its framework.
std::string nameAsCase(const CodeVersion &code, const OutlinedFunction &function) {
  const llvm::ArrayRef<TextToken> arguments = llvm::ArrayRef(code.tokens)
                                                  .take_front(function.parametersEnd)
                                                  .drop_front(function.nameAt + 2);
  if (!isCaseMacro(function)) {
    llvm::StringRef name = function.name;
    name.consume_back("_data");
    return arguments.empty() && !function.owner.empty() ? name.str() : "";
  }
  for (const TextToken &argument : arguments)
    if (argument.text.starts_with("\""))
      return argument.text.trim('"').str();
  return arguments.size() == 3 ? (arguments[0].text + "." + arguments[2].text).str() : "";
}

/// A function that is not known may be a new case. It is not if the framework calls it by itself.
std::vector<CaseBody> possibleCases(const CodeVersion &code, const std::set<std::string> &known) {
  std::set<llvm::StringRef> owners;
  for (const OutlinedFunction &function : code.outline.functions)
    if (known.contains(nameAsCase(code, function)))
      owners.insert(function.owner);
  std::vector<CaseBody> bodies;
  for (const OutlinedFunction &function : code.outline.functions) {
    std::string name = nameAsCase(code, function);
    if (name.empty() || !owners.contains(function.owner) ||
        llvm::is_contained({"init", "cleanup", "initTestCase", "cleanupTestCase", "initMain"},
                           name))
      continue;
    size_t first = function.nameAt;
    while (first >= 2 && code.tokens[first - 1].text == "::")
      first -= 2;
    if (first > 0 && code.tokens[first - 1].text == "void")
      --first;
    bodies.push_back({std::move(name), first, function.open, function.close});
  }
  return bodies;
}

std::set<std::string> namesOf(llvm::ArrayRef<CaseBody> bodies) {
  std::set<std::string> names;
  for (const CaseBody &body : bodies)
    names.insert(body.name);
  return names;
}

/// Whether the tokens begin with `void name();` for one of the names.
bool declaresOneOf(llvm::ArrayRef<TextToken> tokens, const std::set<std::string> &names) {
  if (tokens.size() < 5 || tokens[0].text != "void" || tokens[2].text != "(" ||
      tokens[4].text != ";")
    return false;
  llvm::StringRef name = tokens[1].text;
  name.consume_back("_data");
  return names.contains(name.str());
}

/// The text of each case by its name, and that of the rest under the empty name.
std::map<std::string, std::string> splitAtCases(const CodeVersion &code,
                                                const std::set<std::string> &known,
                                                const std::set<std::string> &comeOrGo,
                                                const Renames &renames) {
  std::map<std::string, std::string> parts;
  std::vector<bool> isOfCase(code.tokens.size());
  for (const CaseBody &body : possibleCases(code, known)) {
    if (!known.contains(body.name) && !comeOrGo.contains(body.name))
      continue;
    // The head of one that stays is left in place, since what stands around it may switch it off.
    for (size_t at = comeOrGo.contains(body.name) ? body.first : body.open; at <= body.close; ++at)
      isOfCase[at] = !code.tokens[at].isInDirective;
    parts[body.name] +=
        renames.neutral(llvm::ArrayRef(code.tokens).slice(body.open, body.close - body.open));
  }
  std::vector<TextToken> rest;
  for (size_t at = 0; at < code.tokens.size(); ++at)
    if (declaresOneOf(llvm::ArrayRef(code.tokens).drop_front(at), comeOrGo))
      at += 4;
    else if (!isOfCase[at])
      rest.push_back(code.tokens[at]);
  parts[""] = renames.neutral(rest);
  return parts;
}

} // namespace

std::set<std::string> casesThatComeOrGo(const CodeChange &change,
                                        const std::set<std::string> &known) {
  const std::set<std::string> before = namesOf(possibleCases(change.before, known)),
                              after = namesOf(possibleCases(change.after, known));
  std::set<std::string> names = llvm::set_difference(after, before);
  for (const std::string &name : before)
    if (known.contains(name) && !after.contains(name))
      names.insert(name);
  return names;
}

CaseChanges compareCases(const CodeChange &change, const std::set<std::string> &known,
                         const std::set<std::string> &comeOrGo, const Renames &renames) {
  std::map<std::string, std::string> before = splitAtCases(change.before, known, comeOrGo, renames),
                                     after = splitAtCases(change.after, known, comeOrGo, renames);
  CaseChanges found = {{}, {}, before[""] != after[""]};
  before.erase("");
  after.erase("");
  for (const auto &[one, other] : {std::pair(&before, &after), std::pair(&after, &before)})
    for (const auto &[name, text] : *one) {
      if (known.contains(name))
        found.defined.insert(name);
      if (!other->contains(name) || other->at(name) != text)
        found.changed.insert(name);
    }
  return found;
}

} // namespace guimut

#include "Strengthen/Write/NameLoops.h"

#include "Strengthen/Write/Names.h"
#include "Support/Text.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {

static bool isFoundByName(const AskedSubject &subject) {
  return subject.scope && !subject.isLabel && llvm::isASCII(subject.text) &&
         identifiersIn(subject.code).contains("text");
}

static bool fitsNameLoop(const Check &check, llvm::ArrayRef<Check *> all, References &references) {
  const auto [subject, trait] = check.question;
  return !check.isLate && check.expected == "true" && trait->aspect == Aspect::Presence &&
         trait->form == TraitForm::Value && trait->text.empty() && isFoundByName(*subject) &&
         references.uses[subject] == 1 && llvm::none_of(all, [&](const Check *one) {
           return one->question.first->scope == subject;
         });
}

void openNameLoop(const std::string &variable, llvm::ArrayRef<std::string> names, Lines &lines) {
  // Broken into lines, for a project that has no formatter to do that.
  constexpr size_t mostColumns = 64;
  std::vector<std::string> rows(1);
  for (const std::string &name : llvm::map_range(names, cppLiteral)) {
    if (!rows.back().empty() && rows.back().size() + name.size() > mostColumns)
      rows.emplace_back();
    rows.back() += (rows.back().empty() ? "" : ", ") + name;
  }
  lines.openLoop("const char *" + variable,
                 "{" +
                     llvm::join(rows, "," + lines.layout.lineBreak + lines.indentation +
                                          lines.layout.step + lines.layout.step) +
                     "}");
}

void writeNameLoops(CheckList &checks, Lines &lines, References &references,
                    const ToolkitAssertions &toolkit, const std::set<std::string> &taken) {
  constexpr size_t leastNames = 4;
  // Its failure could not say for which name.
  if (lines.place.function->framework == TestFramework::Other)
    return;
  using Kind = std::tuple<const AskedSubject *, llvm::StringRef, const AskedTrait *>;
  llvm::MapVector<Kind, CheckList> byKind;
  for (Check *check : checks)
    if (const auto [subject, trait] = check->question; fitsNameLoop(*check, checks, references))
      byKind[{subject->scope, subject->code, trait}].push_back(check);
  for (const CheckList &alike : llvm::make_second_range(byKind)) {
    if (alike.size() < leastNames)
      continue;
    std::erase_if(checks, [&](const Check *one) { return llvm::is_contained(alike, one); });
    const auto [subject, trait] = alike.front()->question;
    lines.owners = alike;
    const Reference scope = references.referToExisting(*subject->scope);
    std::set<std::string> inLoop = taken;
    const std::string name = uniqueName("name", inLoop);
    std::string condition =
        fill(subject->code,
             {{"scope", scope}, {"text", {replaced(toolkit.textOfName, "self", name), ""}}});
    lines.addHeaders(subject->header);
    std::vector<std::string> names;
    for (const Check *check : alike)
      names.push_back(check->question.first->text);
    openNameLoop(name, names, lines);
    if (trait->code != "self") {
      const std::string found = nameVariable({.key = "", .type = subject->type}, inLoop);
      lines.addLine("auto *" + found + " = " + condition + ";");
      condition = found + " && " + fill(trait->code, {{"self", pointerNamed(found)}});
    }
    lines.addCheckOf(name, condition);
    lines.closeBlock();
  }
}

/// Each round of a loop needs a new window, so not one of the test's class.
static bool isMadeBySetUp(const AskedSubject &subject, int place, const TestIndex &index) {
  if (subject.scope)
    return isMadeBySetUp(*subject.scope, place, index);
  return subject.handle >= 0 &&
         llvm::any_of(index.statementsUpTo(place), [&](const TestStatement &one) {
           return index.places[place].window ||
                  (!one.isLookUp &&
                   llvm::is_contained(one.declared, index.handles[subject.handle]->name));
         });
}

std::vector<CheckList> takeAlikeTests(std::map<Block, CheckList> &byBlock, const TestIndex &index,
                                      const WritingOptions &options) {
  constexpr size_t leastTests = 3;
  using Expectations = std::set<std::tuple<Question, llvm::StringRef, bool>>;
  using Kind = std::tuple<int, std::vector<Question>, const AskedSubject *, llvm::StringRef,
                          const AskedTrait *, bool, Expectations>;
  llvm::MapVector<Kind, std::vector<Block>, std::map<Kind, unsigned>> byKind;
  for (const auto &[block, checks] : byBlock) {
    if (!block.trial || !block.trial->hasInput() || !index.places[block.place].function->heading ||
        !isMadeBySetUp(*block.trial->actions.back().first, block.place, index) ||
        options.plainBlocks.contains(block))
      continue;
    const auto [subject, action] = block.trial->actions.back();
    Expectations expectations;
    for (const Check *check : checks)
      expectations.emplace(check->question, check->expected, check->isLate);
    if (isFoundByName(*subject))
      byKind[{block.place, llvm::ArrayRef(block.trial->actions).drop_back(), subject->scope,
              subject->code, action, opensDialog(*block.trial), expectations}]
          .push_back(block);
  }
  std::vector<CheckList> tests;
  for (const std::vector<Block> &alike : llvm::make_second_range(byKind)) {
    if (alike.size() < leastTests)
      continue;
    CheckList &checks = tests.emplace_back();
    for (const Block &block : alike) {
      llvm::append_range(checks, byBlock.at(block));
      byBlock.erase(block);
    }
  }
  return tests;
}

} // namespace guimut

#include "Strengthen/Write/NameLoops.h"

#include "Strengthen/Write/Names.h"
#include "Support/Text.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {

static bool fitsNameLoop(const Check &check, llvm::ArrayRef<Check *> all, References &references) {
  const auto [subject, trait] = check.question;
  return !check.isLate && check.expected == "true" && trait->aspect == Aspect::Presence &&
         trait->form == TraitForm::Value && trait->text.empty() && subject->scope &&
         !subject->isLabel && llvm::isASCII(subject->text) &&
         identifiersIn(subject->code).contains("text") && references.uses[subject] == 1 &&
         llvm::none_of(all,
                       [&](const Check *one) { return one->question.first->scope == subject; });
}

/// Broken into lines, for a project that has no formatter to do that.
static std::string listOfNames(llvm::ArrayRef<Check *> checks, const Lines &lines) {
  constexpr size_t mostColumns = 64;
  std::vector<std::string> rows(1);
  for (const Check *check : checks) {
    const std::string name = cppLiteral(check->question.first->text);
    if (!rows.back().empty() && rows.back().size() + name.size() > mostColumns)
      rows.emplace_back();
    rows.back() += (rows.back().empty() ? "" : ", ") + name;
  }
  return "{" +
         llvm::join(rows, "," + lines.layout.lineBreak + lines.indentation + lines.layout.step +
                              lines.layout.step) +
         "}";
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
    lines.openLoop("const char *" + name, listOfNames(alike, lines));
    if (trait->code != "self") {
      const std::string found = nameVariable({.key = "", .type = subject->type}, inLoop);
      lines.addLine("auto *" + found + " = " + condition + ";");
      condition = found + " && " + fill(trait->code, {{"self", pointerNamed(found)}});
    }
    lines.addCheckOf(name, condition);
    lines.closeLoop();
  }
}

} // namespace guimut

#include "Strengthen/Write/BlockWriter.h"

#include "Strengthen/Write/NameLoops.h"
#include "Strengthen/Write/Names.h"
#include "Strengthen/Write/SetUp.h"
#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

namespace guimut {
namespace {

class BlockWriter {
public:
  BlockWriter(const Block &block, const TestIndex &index, const WritingOptions &options,
              bool isNewFunction, std::set<std::string> &taken)
      : block(block), isNewFunction(isNewFunction), index(index), options(options), taken(taken),
        place(index.places[block.place]), lines(place, options, isNewFunction),
        references(lines, index, !options.plainBlocks.contains(block) && !place.window, taken) {}

  BlockCode write(CheckList checks) {
    std::vector<std::string> names;
    if (checks.back()->block != block)
      for (const Check *check : checks)
        if (check->question == checks.front()->question && check->isLate == checks.front()->isLate)
          names.push_back(check->block.trial->actions.back().first->text);
    std::erase_if(checks, [&](const Check *one) { return one->block != block; });
    // In a test that it is added to, a window's variables must not meet those that are there.
    const bool isEnclosed = !names.empty() || (place.window && !isNewFunction);
    if (!names.empty())
      openLoopOverInputs(names);
    else if (isEnclosed)
      lines.openBlock();
    const std::vector<Piece> head = std::exchange(lines.code.pieces, {});

    writeSteps(checks);
    if (isNewFunction || isEnclosed)
      addSetUp(index.statementsUpTo(block.place), options.plainBlocks.contains(block), lines);
    lines.code.pieces.insert(lines.code.pieces.begin(), head.begin(), head.end());
    if (isEnclosed)
      lines.closeBlock();
    // A line of the loop does not tell which of its tests has failed.
    for (Piece &piece : lines.code.pieces)
      if (!names.empty())
        piece.checks.clear();
    lines.code.hasPlainerForm |= !names.empty() || (isNewFunction && !block.trial);
    if (lines.macros.needsAssertHeader())
      lines.addHeaders("cassert");
    return std::move(lines.code);
  }

private:
  void openLoopOverInputs(llvm::ArrayRef<std::string> names) {
    loopVariable = uniqueName("name", taken);
    openNameLoop(loopVariable, names, lines);
    eachSubject = *actions.back().first;
    eachSubject.text.clear();
    eachSubject.code =
        fill(eachSubject.code,
             {{"text", {replaced(options.toolkit.textOfName, "self", loopVariable), ""}}});
    actions.back().first = &eachSubject;
  }

  void writeSteps(CheckList checks) {
    // What is there comes before what it is like, and a widget's checks stay together.
    std::ranges::sort(checks, {}, [](const Check *one) {
      const auto [subject, trait] = one->question;
      const AskedSubject *named =
          subject->form == SubjectForm::PartOfList ? subject->scope : subject;
      return std::tuple(
          one->isLate, trait->form == TraitForm::OfEach, named->form != SubjectForm::One,
          named->scope && named->scope->scope ? std::string_view(named->scope->text) : "",
          std::string_view(named->text), std::string_view(named->code), subject->form,
          trait->aspect != Aspect::Presence, trait->aspect, !trait->loop.empty(),
          std::string_view(trait->code), std::string_view(trait->text), named->handle);
    });
    for (const Check *check : checks)
      references.uses[check->question.first] +=
          std::max<size_t>(1, llvm::StringRef(check->question.second->code).count("self")) +
          (check->question.second->form == TraitForm::Change ? 1 : 0);
    if (block.trial)
      writeActions(checks);
    else
      writeSpies(checks, lines.code.watching,
                 index.places[std::max(place.earlier, 0)].place->indentation);
    writeNameLoops(checks, lines, references, options.toolkit, taken);
    for (llvm::ArrayRef<Check *> rest = checks; !rest.empty();) {
      const Check *first = rest.front();
      const auto loop = rest.take_while([&](const Check *one) {
        return one->question.second->form == TraitForm::OfEach &&
               one->question.first == first->question.first;
      });
      loop.empty() ? writeCheck(*rest.front()) : writeLoop(loop);
      rest = rest.drop_front(std::max<size_t>(loop.size(), 1));
    }
    lines.closeLambdas();
  }

  void writeSpies(llvm::ArrayRef<Check *> checks, std::vector<Piece> &pieces,
                  const std::string &at) {
    for (Check *check : checks)
      if (const auto [subject, trait] = check->question; trait->form == TraitForm::Signal) {
        const Handle &handle = *index.handles[subject->handle];
        lines.owners = {check};
        lines.addHeaders(trait->header);
        watchers[check] = uniqueName(trait->text + "Spy", taken);
        // It may have overloads, or be of a class that the test does not know.
        const std::string signal =
            handle.held->methods.contains(trait->text)
                ? "&" + withoutUsedScopes(handle.held->name, *place.file) + "::" + trait->text
                : "SIGNAL(" + trait->code + ")";
        pieces.push_back(lines.line(
            "QSignalSpy " + watchers[check] + "(" + handle.code + ", " + signal + ");", at));
      }
    lines.owners.clear();
  }

  std::string spellAction(Question action) {
    const auto [subject, trait] = action;
    const bool isClick = trait->words == "click";
    if (const NameHelper *helper =
            isClick || trait->words == "trigger"
                ? references.findHelper(isClick ? NameHelper::Clicks : NameHelper::Triggers,
                                        *subject)
                : nullptr)
      return helper->name + "(" + lines.literal(subject->text) + ")";
    if (trait->code.starts_with("inContextMenu"))
      addHelper("void inContextMenu", "Takes the steps while the widget's context menu is open.",
                options.toolkit.contextMenuOpener);
    const Reference self = references.referToExisting(*subject);
    if (const NameHelper *helper =
            isClick ? references.findClicker(*subject, options.toolkit.clickableBases) : nullptr)
      return helper->name + "(" + self.value + ")";
    return references.fillTrait(trait->code, action, self);
  }

  void addHelper(llvm::StringRef start, const std::string &comment,
                 const ToolkitAssertions::Code &definition) {
    // An earlier patch may have brought it.
    if (llvm::StringRef(place.file->text).contains(start))
      return;
    lines.addHelper("// " + comment + "\n" + definition.text.str());
    lines.addHeaders(definition.headers);
  }

  /// Keeps the texts that the last action is to change.
  void writeEarlierTexts(llvm::ArrayRef<Check *> checks) {
    for (Check *check : checks)
      if (const auto [subject, trait] = check->question; trait->form == TraitForm::Change) {
        lines.owners = {check};
        const std::string text = references.fillTrait(trait->code, check->question,
                                                      references.referToExisting(*subject));
        watchers[check] = nameEarlierText(check->question, index, taken);
        lines.addLine("const auto " + watchers[check] + " = " + text + ";");
      }
    lines.owners.clear();
  }

  void writeDialogCloser() {
    addHelper("struct DialogCloser", "Closes each modal dialog that opens, and counts them.",
              options.toolkit.dialogCloser);
    dialogCloser = uniqueName("dialogs", taken);
    lines.addLine("DialogCloser " + dialogCloser + ";");
  }

  void writeActions(llvm::ArrayRef<Check *> checks) {
    for (const Question &action : actions)
      ++references.uses[action.first];
    for (const Question &action : actions) {
      const std::string statements = spellAction(action);
      if (&action == &actions.back()) {
        writeEarlierTexts(checks);
        writeSpies(checks, lines.code.pieces, lines.indentation);
        if (opensDialog(*block.trial) || block.trial->isBesideDialog ||
            llvm::any_of(checks, [](const Check *one) {
              return one->question.second->form == TraitForm::Dialogs;
            }))
          writeDialogCloser();
      }
      lines.addStatements(statements);
      references.forgetLocals();
    }
  }

  std::string spellExpected(const Check &check) const {
    const int handle = check.question.first->handle;
    if (handle >= 0 && index.handles[handle]->type == Handle::Enumerator)
      return withoutUsedScopes(
          index.handles[handle]->enumerators.at(std::stoll(check.expected.str())), *place.file);
    if (!check.expected.starts_with("\""))
      return check.expected.str();
    const std::string text = cantFail(llvm::json::parse(check.expected)).getAsString()->str();
    return handle >= 0 && index.handles[handle]->reading.ends_with(".c_str()")
               ? cppLiteral(text)
               : lines.literal(text, /*isCompared=*/true);
  }

  void writeCheck(Check &check) {
    const auto [subject, trait] = check.question;
    lines.owners = {&check};
    const bool isFlag = check.expected == "true" || check.expected == "false";
    std::string actual;
    Reference self;
    bool isGuard = false;
    if (trait->form == TraitForm::Signal) {
      actual = watchers.at(&check) + ".count()";
    } else if (trait->form == TraitForm::Dialogs) {
      actual = dialogCloser + ".closed";
    } else if (!trait->loop.empty()) {
      return writePairs(check, references.referToExisting(*subject));
    } else {
      self = isFlag && !check.isLate ? references.refer(*subject)
                                     : references.referToExisting(*subject);
      actual = references.fillTrait(trait->code, check.question, self);
      isGuard = references.unguarded.erase(subject);
      if (trait->form == TraitForm::Change)
        actual += " != " + watchers.at(&check);
    }
    std::string condition = !isFlag                    ? actual + " == " + spellExpected(check)
                            : check.expected == "true" ? actual
                                                       : negated(actual);
    if (isGuard && trait->code != "self")
      condition = self.value + " && " +
                  (llvm::StringRef(condition).contains("||") ? "(" + condition + ")" : condition);
    std::string statement =
        isFlag ? lines.macros.isTrue(condition, isGuard && references.uses[subject] > 1)
               : lines.macros.isEqual(actual, spellExpected(check));
    if (check.isLate && lines.macros.canWait()) {
      statement = Macros::waiting(statement);
    } else if (check.isLate) {
      lines.addStatements(fill(options.toolkit.waitUntil.text, {{"CONDITION", {condition, ""}}}));
      lines.addHeaders(options.toolkit.waitUntil.headers);
    }
    if (loopVariable.empty() || check.isLate || isGuard)
      lines.addCheck(statement, condition);
    else
      lines.addCheckOf(loopVariable, condition);
    if (isGuard)
      references.noteGuard(*subject);
  }

  std::string nameOf(const std::string &widget) const {
    return replaced(options.toolkit.nameOfWidget, "self", widget);
  }

  void writePairs(const Check &check, const Reference &self) {
    const AskedTrait &trait = *check.question.second;
    lines.openLoop("auto *" + references.localName("other"),
                   references.fillTrait(llvm::StringRef(trait.loop).drop_front().drop_back(),
                                        check.question, self));
    const std::string condition = references.fillTrait(trait.code, check.question, self);
    lines.addCheckOf(nameOf(references.localName("other")), condition);
    lines.closeBlock();
  }

  void writeLoop(llvm::ArrayRef<Check *> checks) {
    const AskedSubject &subject = *checks.front()->question.first;
    const bool isFiltered = subject.form == SubjectForm::PartOfList;
    const AskedSubject &list = isFiltered ? *subject.scope : subject;
    lines.owners = checks;
    const std::string found = references.refer(list).value;
    std::set<std::string> inLoop = taken;
    const Reference member =
        pointerNamed(list.type.ends_with("Widget") || list.type.ends_with("Window")
                         ? uniqueName("child", inLoop)
                         : nameVariable(list, inLoop));
    lines.openLoop("auto *" + member.value, found);
    if (isFiltered)
      lines.addLine("if (" + fill(subject.code, {{"self", member}}) + ")" + lines.layout.lineBreak +
                    lines.indentation + lines.layout.step + "continue;");
    for (Check *check : checks) {
      lines.owners = {check};
      if (!check->question.second->loop.empty()) {
        writePairs(*check, member);
        continue;
      }
      const std::string condition =
          references.fillTrait(check->question.second->code, check->question, member);
      lines.addCheckOf(nameOf(member.value), condition);
    }
    lines.owners = checks;
    lines.closeBlock();
  }

  const Block block;
  const bool isNewFunction;
  const TestIndex &index;
  const WritingOptions &options;
  std::set<std::string> &taken;
  const TestPlace &place;
  Lines lines;
  References references;
  /// The variable with its spy, or with its earlier text.
  std::map<const Check *, std::string> watchers;
  std::string dialogCloser;
  std::vector<Question> actions = block.trial ? block.trial->actions : std::vector<Question>();
  /// In a loop over alike tests: the name, and what the last input is on.
  std::string loopVariable;
  AskedSubject eachSubject;
};

} // namespace

bool isOfSurvey(const Check *check) { return check->question.second->aspect != Aspect::Function; }

bool needsNewFunction(llvm::ArrayRef<Check *> checks, const TestIndex &index,
                      const WritingOptions &options) {
  constexpr size_t mostInPlace = 3, mostSetUpLines = 10;
  const Block &block = checks.front()->block;
  const bool hasLoop = llvm::any_of(
      checks, [](const Check *one) { return one->question.second->form == TraitForm::OfEach; });
  return index.places[block.place].function->heading && index.canContinue(block.place) &&
         (block.trial ||
          ((checks.size() > mostInPlace || hasLoop) && llvm::all_of(checks, isOfSurvey) &&
           !options.plainBlocks.contains(block) &&
           index.setUpLines(block.place) <= mostSetUpLines + (2 * checks.size())));
}

BlockCode writeBlock(llvm::ArrayRef<Check *> checks, const TestIndex &index,
                     const WritingOptions &options, std::set<std::string> &taken) {
  return BlockWriter(checks.front()->block, index, options,
                     needsNewFunction(checks, index, options), taken)
      .write(checks);
}

} // namespace guimut

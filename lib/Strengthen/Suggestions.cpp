#include "Strengthen/Suggestions.h"

#include "Strengthen/Write/Names.h"
#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut {

Suggestion suggestionFor(const Check &check, const PatchedTests &patched, const TestIndex &index) {
  const WrittenBlock &block = *llvm::find_if(patched.blocks, [&](const WrittenBlock &one) {
    return llvm::is_contained(one.checks, &check);
  });
  const TestPlace &place = index.places[check.block.place];
  Suggestion suggestion = {.test = check.scenario->test->name,
                           .function = block.function,
                           .file = place.file->path,
                           .line = place.place->line};
  std::optional<std::string> margin;
  std::vector<std::string> helpers = block.code.helpers;
  helpers.push_back(textOf(block.code.sharedSetUp));
  for (const std::string &helper : helpers)
    if (!helper.empty())
      suggestion.codeForAnyMacro = suggestion.code += replaced(helper, "\r", "") + "\n";
  for (const Piece &piece : llvm::concat<const Piece>(block.code.watching, block.code.pieces)) {
    if (!piece.checks.empty() && !llvm::is_contained(piece.checks, &check))
      continue;
    const llvm::StringRef text = piece.text;
    const llvm::StringRef indentation = text.take_front(text.size() - text.ltrim(" \t").size());
    if (!margin)
      margin = indentation;
    for (llvm::StringRef line : llvm::split(text.rtrim(), '\n')) {
      line.consume_front(*margin);
      suggestion.code += line.rtrim().str() + "\n";
      if (piece.condition.empty())
        suggestion.codeForAnyMacro += line.rtrim().str() + "\n";
    }
    if (!piece.condition.empty())
      suggestion.codeForAnyMacro += indentation.substr(margin->size()).str() +
                                    Suggestion::macroMark + "(" + piece.condition + ");\n";
  }
  for (const std::string &spelt : block.code.headers)
    if (llvm::any_of(patched.additions,
                     [&](const Addition &one) {
                       return one.file == place.file->path &&
                              llvm::StringRef(one.text).starts_with("#include " + spelt);
                     }) &&
        (spelt.starts_with("\"") || !llvm::isUpper(spelt[1]) ||
         identifiersIn(suggestion.code).contains(spelt.substr(1, spelt.size() - 2))))
      suggestion.headers.push_back(spelt.substr(1, spelt.size() - 2));

  const std::string where = place.file->path + ":";
  if (block.isNewFunction) {
    suggestion.line =
        llvm::StringRef(place.file->text).take_front(place.function->heading->offset).count('\n');
    suggestion.advice = "After " + where + std::to_string(suggestion.line) + ", add a test" +
                        (place.function->declaration ? ", and declare it," : "") +
                        " that checks that ";
  } else {
    suggestion.advice =
        "In " + block.function + ", after " + where + std::to_string(suggestion.line) +
        (block.code.watching.empty() || check.question.second->form != TraitForm::Signal
             ? ""
             : " (the spy goes before that statement)") +
        ", check that ";
  }
  suggestion.advice += describeCheck(check, index) + ":";
  return suggestion;
}

static const char *describe(Hindrance hindrance, bool isListener) {
  switch (hindrance) {
  case Hindrance::NeverReached:
    return "no test reaches the code, and guimut found no way to run it";
  case Hindrance::NoPlace:
    return "the tests that reach it have no place for a check";
  case Hindrance::NeverSent:
    return isListener ? "guimut found no way to send the event"
                      : "guimut found no way to bring the widget on screen";
  case Hindrance::NothingDiffers:
    return isListener ? "nothing that a test can read depends on the listener"
                      : "no check that a test can spell shows the change";
  case Hindrance::Harmful:
    return "a test of it could do harm";
  case Hindrance::Unspeakable:
    return "what differs is translated, secret or private, or comes from the machine";
  case Hindrance::Unsteady:
    return "what differs also varies between runs or desktops";
  case Hindrance::Brittle:
    return "each check that shows it would also fail on a harmless change, such as a new label";
  case Hindrance::NoRoom:
    return "its test has no framework, and can take only one new input";
  case Hindrance::Unproven:
    return "its check did not build, or did not kill it";
  }
  llvm_unreachable("every hindrance has its case");
}

Suggestion suggestionFor(const Mutant &mutant, const Candidates &candidates) {
  return whyLeft(mutant, candidates.hindranceOf(mutant), candidates.harmOf(mutant));
}

Suggestion whyLeft(const Mutant &mutant, Hindrance hindrance, const std::string &harm) {
  return {.whyLeft = describe(hindrance, mutant.site->subject == Subject::Listener) +
                     (hindrance != Hindrance::Harmful || harm.empty()
                          ? ""
                          : ", as it would touch " + printable(harm))};
}

} // namespace guimut

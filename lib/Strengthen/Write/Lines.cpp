#include "Strengthen/Write/Lines.h"

#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {

std::string textOf(llvm::ArrayRef<Piece> pieces) {
  std::string text;
  for (const Piece &piece : pieces)
    text += piece.text;
  return text;
}

Lines::Lines(const TestPlace &place, const WritingOptions &options, bool isNewFunction)
    : place(place), layout(*place.file),
      macros(*place.file, place.function->framework, options.macro),
      indentation(isNewFunction
                      ? llvm::StringRef(place.function->closing).drop_back().str() + layout.step
                      : place.place->indentation),
      toolkit(options.toolkit) {}

Piece Lines::line(const std::string &text, const std::string &at) const {
  return {at + layout.spaced(text) + layout.lineBreak, owners};
}

void Lines::addHeaders(llvm::StringRef names) {
  for (const llvm::StringRef name : llvm::split(names, ' '))
    if (!name.empty() && !isListed(name, toolkit.impliedHeaders))
      code.headers.insert("<" + name.str() + ">");
}

void Lines::addStatements(llvm::StringRef statements) {
  for (llvm::StringRef statement : llvm::split(statements, '\n'))
    if (statement.consume_front({&inspection::checkMark, 1}))
      addCheck(macros.isTrue(statement.str(), /*stops=*/true), statement.str());
    else
      addLine(replaced(statement, "\t", layout.step) +
              (statement.ends_with("{") || statement.ends_with("}") ||
                       (statement.starts_with("for (") || statement.starts_with("\tif ("))
                   ? ""
                   : ";"));
  if (statements.ends_with("{")) {
    indentation += layout.step;
    ++openLambdas;
  }
}

void Lines::closeLambdas() {
  owners.clear();
  for (; openLambdas > 0; --openLambdas) {
    indentation.resize(indentation.size() - layout.step.size());
    addLine("});");
  }
}

void Lines::addCheck(const std::string &statement, const std::string &condition) {
  addLine(statement + ";");
  code.pieces.back().condition = layout.spaced(condition);
}

void Lines::addCheckOf(const std::string &name, const std::string &condition) {
  if (place.function->framework == TestFramework::Catch && printed.insert(name).second)
    addLine("INFO(" + name + ");");
  addCheck(macros.isTrueOf(condition, name), condition);
}

void Lines::addHelper(llvm::StringRef definition) {
  static const llvm::Regex brace("\n\t*\\{\n");
  std::string text = definition.str();
  while (!layout.hasFunctionBraceOnOwnLine && brace.match(text))
    text = brace.sub(" {\n", text);
  code.helpers.push_back(
      layout.spaced(replaced(replaced(text, "\t", layout.step), "\n", layout.lineBreak)));
}

std::string Lines::literal(const std::string &text, bool isCompared) const {
  return toolkit.spellText(cppLiteral(text), isCompared, *place.file);
}

void Lines::openLoop(const std::string &declaration, const std::string &list) {
  addLine("for (" + declaration + " : " + list + ")" +
          (layout.hasBraceOnOwnLine ? layout.lineBreak + indentation : " ") + "{");
  indentation += layout.step;
}

void Lines::openBlock() {
  addLine("{");
  indentation += layout.step;
}

void Lines::closeBlock() {
  indentation.resize(indentation.size() - layout.step.size());
  addLine("}");
  printed.clear();
}

} // namespace guimut

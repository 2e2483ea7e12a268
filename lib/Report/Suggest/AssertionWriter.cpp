#include "Report/Suggest/AssertionWriter.h"

#include "Model/MismatchJson.h"
#include "Report/Terminal.h"
#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

namespace guimut {

std::string cppLiteral(llvm::StringRef bytes) {
  std::string literal = "\"";
  while (!bytes.empty()) {
    llvm::StringRef character = bytes.take_front(llvm::getNumBytesForUTF8(bytes.front()));
    // Two question marks could begin a trigraph.
    if (character == "\"" || character == "\\" || (character == "?" && literal.back() == '?')) {
      literal += "\\" + character.str();
    } else if (character == "\n" || character == "\t" || printable(character) == character) {
      literal += printable(character);
    } else {
      // Unlike a hexadecimal escape, an octal one ends after three digits.
      character = character.take_front();
      const unsigned byte = character.bytes().begin()[0];
      literal += llvm::formatv("\\{0}{1}{2}", byte / 64, byte / 8 % 8, byte % 8);
    }
    bytes = bytes.drop_front(character.size());
  }
  return literal + '"';
}

void AssertionWriter::check(const std::string &condition) { line("{0}({1});", macro, condition); }

void AssertionWriter::checkEqual(const std::string &actual, const std::string &expected) {
  check(actual + " == " + expected);
}

std::string AssertionWriter::spellLabel(const Search &search) const {
  return spellText(*parseValue(search.label.text()).getAsString());
}

/// Widgets' names could be keywords or macros, so variables are named for their kind.
std::string AssertionWriter::newVariable(llvm::StringRef noun) {
  const unsigned use = ++nounUses[noun];
  return noun.str() + (use == 1 ? "" : std::to_string(use));
}

std::string AssertionWriter::openLoop(const Search &search, const std::string &scope) {
  const WidgetKind &kind = *search.kind;
  Loop loop{.element = replaced(kind.element, "$", scope)};
  describeLoop(search, scope, loop);
  if (!search.name.empty())
    loop.conditions.push_back(nameOf("each") + " == " + spellText(search.name));
  if (search.label) {
    const Getter *label = findGetter(toolkit, kind, search.labelProperty, scope.empty());
    loop.conditions.push_back(replaced(label->code, "$", loop.element) +
                              " == " + spellLabel(search));
  }
  if (search.ordinal) {
    const std::string seen = newVariable("seen");
    line("int {0} = 0;", seen);
    loop.conditions.push_back(seen + "++ == " + std::to_string(*search.ordinal));
  }
  line("{0}", kind.isItem() ? replaced(kind.loop, "$", scope) : loop.header);
  line("  if ({0})",
       loop.conditions.empty() ? loop.element : llvm::join(loop.conditions, " &&\n        "));
  return loop.element;
}

std::string AssertionWriter::find(const Search &search, const std::string &scope) {
  constexpr size_t longestOnOneLine = 50;
  const std::string variable = newVariable(scope.empty() ? "window" : search.kind->noun);
  if (const std::string call = directSearch(search, scope); !call.empty()) {
    line("auto *{0} ={1}{2};", variable, call.size() > longestOnOneLine ? "\n      " : " ", call);
  } else {
    line("{0} *{1} = nullptr;", search.kind->type, variable);
    const std::string element = openLoop(search, scope);
    line("    {0} = {1};", variable, element);
  }
  check(variable);
  return variable;
}

std::string AssertionWriter::scopeBelow(const WidgetKind &kind, const std::string &widget) {
  const std::string scope = widget + kind.toChildren.str();
  if (scope != widget)
    check(scope);
  return scope;
}

std::string AssertionWriter::follow(llvm::ArrayRef<Search> searches) {
  std::string scope;
  for (const Search &search : searches) {
    headers.insert(search.kind->header.str());
    std::string &variable = variableByPath[search.path];
    if (variable.empty())
      variable = find(search, scope);
    scope = &search == &searches.back() ? variable : scopeBelow(*search.kind, variable);
  }
  return scope;
}

void AssertionWriter::checkValue(const Assertion &assertion, const std::string &widget) {
  const Getter &getter = *assertion.getter;
  const std::string &expected = assertion.expected;
  const auto [row, column] = llvm::StringRef(assertion.topic.property).split(':').second.split(':');
  const std::string code =
      replaced(replaced(replaced(getter.code, "$", widget), "ROW", row), "COLUMN", column);
  if (assertion.asksIfFilled)
    return check((expected == "true" ? "!" : "") + isEmpty(code));
  const std::string text = parseValue(expected).getAsString().value_or("").str();
  switch (getter.type) {
  case Getter::Flag:
    return check(expected == "true" ? code : code.front() == '!' ? code.substr(1) : "!" + code);
  case Getter::Whole:
    return checkEqual(code, expected);
  case Getter::Real:
    return checkEqual(code, spellReal(expected));
  case Getter::Text:
    return checkEqual(code, spellText(text));
  case Getter::Enumerator:
    return checkEqual(code, getter.scope.str() + "::" + text);
  }
}

TestCode AssertionWriter::write(const Assertion &assertion) {
  const Topic::Form form = assertion.topic.form;
  const auto searches =
      llvm::ArrayRef(assertion.locator).drop_back(form == Topic::HasCount ? 1 : 0);
  const std::string widget = follow(searches);
  if (form == Topic::HasCount) {
    const std::string scope = searches.empty() ? "" : scopeBelow(*searches.back().kind, widget);
    headers.insert(assertion.locator.back().kind->header.str());
    line("int count = 0;");
    openLoop(assertion.locator.back(), scope);
    line("    ++count;");
    checkEqual("count", assertion.expected);
  } else if (form == Topic::HasValue) {
    checkValue(assertion, widget);
  } else if (form == Topic::IsInsideWindow) {
    checkInsideWindow(widget);
  } else if (form == Topic::IsApart) {
    check("!" + overlaps(widget, follow(assertion.otherLocator)));
  }
  if (macro == "assert")
    headers.insert("cassert");
  headers.erase("");
  return {"{\n" + block + "}\n", {headers.begin(), headers.end()}};
}

} // namespace guimut

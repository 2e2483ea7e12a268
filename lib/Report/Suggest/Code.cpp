#include "Report/Suggest/Code.h"

#include "Model/MismatchJson.h"
#include "Report/Terminal.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FormatVariadic.h"

#include <map>
#include <set>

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

namespace {

std::string fillIn(llvm::StringRef code, llvm::StringRef mark, llvm::StringRef text) {
  return llvm::join(llvm::to_vector(llvm::split(code, mark)), text);
}

class ClaimWriter {
public:
  ClaimWriter(bool isWx, llvm::StringRef macro) : isWx(isWx), macro(macro) {}

  TestCode write(const Claim &claim);

private:
  template <class... Values> void line(const char *format, Values &&...values) {
    block += "  " + llvm::formatv(format, std::forward<Values>(values)...).str() + "\n";
  }
  void check(const std::string &condition) {
    line("{0}({1});", macro.empty() ? "QVERIFY" : macro, condition);
  }
  void declare(const std::string &variable, const std::string &pointer) {
    constexpr size_t longest = 50;
    line("auto *{0} ={1}{2};", variable, pointer.size() > longest ? "\n      " : " ", pointer);
  }
  void checkEqual(const std::string &actual, const std::string &expected);
  void checkValue(const Claim &claim, const std::string &widget);
  std::string spellText(llvm::StringRef text) const;
  std::string newVariable(llvm::StringRef noun);
  /// Writes a loop over what the hop finds, up to its body. Gives the element.
  std::string openLoop(const Hop &hop, const std::string &scope);
  std::string search(const Hop &hop, const std::string &scope);
  /// Gives the variable that holds what the last hop found.
  std::string follow(llvm::ArrayRef<Hop> hops);

  const bool isWx;
  const llvm::StringRef macro;
  std::string block;
  std::set<std::string> headers;
  llvm::StringMap<unsigned> nounUses;
  std::map<llvm::StringRef, std::string> variableByPath;
};

void ClaimWriter::checkEqual(const std::string &actual, const std::string &expected) {
  if (macro.empty())
    line("QCOMPARE({0}, {1});", actual, expected);
  else
    check(actual + " == " + expected);
}

std::string ClaimWriter::spellText(llvm::StringRef text) const {
  const std::string literal = cppLiteral(text);
  const char *decode = isWx ? "wxString::FromUTF8(" : "QString::fromUtf8(";
  if (text.contains('\0'))
    return decode + literal + ", " + std::to_string(text.size()) + ")";
  if (!llvm::isASCII(text))
    return decode + literal + ")";
  return isWx ? literal : "QStringLiteral(" + literal + ")";
}

/// Widgets' names could be keywords or macros, so variables are named for their kind.
std::string ClaimWriter::newVariable(llvm::StringRef noun) {
  const unsigned use = ++nounUses[noun];
  return noun.str() + (use == 1 ? "" : std::to_string(use));
}

std::string ClaimWriter::openLoop(const Hop &hop, const std::string &scope) {
  const WidgetKind &kind = *hop.kind;
  std::string element = fillIn(kind.element, "$", scope);
  std::vector<std::string> conditions;
  if (!isWx && !hop.className.empty())
    conditions.push_back("!qstrcmp(each->metaObject()->className(), " + cppLiteral(hop.className) +
                         ")");
  if (!isWx && !kind.isGeneral() && scope.empty()) {
    element = "qobject_cast<" + kind.type.str() + " *>(each)";
    if (hop.className.empty())
      conditions.push_back(element);
  }
  if (!isWx && kind.isGeneral() && !scope.empty())
    conditions.emplace_back("!each->isWindow()");
  if (isWx && !kind.isItem() && !scope.empty()) {
    headers.insert(hop.className.empty() ? "wx/menu.h" : "typeinfo");
    conditions.push_back(!hop.className.empty() ? "typeid(*each) == typeid(" + kind.type.str() + ")"
                         : kind.isGeneral()
                             ? "!each->IsTopLevel() && !wxDynamicCast(each, wxMenuBar)"
                             : "dynamic_cast<" + kind.type.str() + " *>(each)");
    if (!kind.isGeneral())
      element = "static_cast<" + kind.type.str() + " *>(each)";
  }
  if (!hop.name.empty())
    conditions.push_back((isWx ? "each->GetName() == " : "each->objectName() == ") +
                         spellText(hop.name));
  if (hop.label)
    conditions.push_back(
        fillIn(findGetter(kind, hop.labelProperty, scope.empty())->code, "$", element) +
        " == " + spellText(*parseValue(hop.label.text()).getAsString()));
  if (hop.ordinal) {
    const std::string seen = newVariable("seen");
    line("int {0} = 0;", seen);
    conditions.push_back(seen + "++ == " + std::to_string(*hop.ordinal));
  }

  if (kind.isItem())
    line("{0}", fillIn(kind.loop, "$", scope));
  else if (isWx)
    line("for (wxWindow *each : {0})",
         scope.empty() ? "wxTopLevelWindows" : scope + "->GetChildren()");
  else if (scope.empty())
    line("for (QWidget *each : QApplication::topLevelWidgets())");
  else
    line("for (auto *each : {0}->findChildren<{1} *>({2}))", scope, kind.type,
         hop.deep ? "" : "QString(), Qt::FindDirectChildrenOnly");
  line("  if ({0})", conditions.empty() ? element : llvm::join(conditions, " &&\n        "));
  return element;
}

std::string ClaimWriter::search(const Hop &hop, const std::string &scope) {
  const WidgetKind &kind = *hop.kind;
  const std::string variable = newVariable(scope.empty() ? "window" : kind.noun);
  if (kind.type == "wxMenuBar") {
    declare(variable, "static_cast<wxFrame *>(" + scope + ")->GetMenuBar()");
  } else if (isWx && hop.deep) {
    const std::string found =
        hop.label ? llvm::formatv("wxWindow::FindWindowByLabel({0}, {1})",
                                  spellText(*parseValue(hop.label.text()).getAsString()), scope)
                  : scope + "->FindWindow(" + spellText(hop.name) + ")";
    declare(variable,
            kind.isGeneral() ? found : "dynamic_cast<" + kind.type.str() + " *>(" + found + ")");
  } else if (!isWx && !scope.empty() && !hop.name.empty()) {
    declare(variable,
            llvm::formatv("{0}->findChild<{1} *>({2}{3})", scope, kind.type, spellText(hop.name),
                          hop.deep ? "" : ", Qt::FindDirectChildrenOnly"));
  } else {
    line("{0} *{1} = nullptr;", kind.type, variable);
    const std::string element = openLoop(hop, scope);
    line("    {0} = {1};", variable, element);
  }
  check(variable);
  return variable;
}

std::string ClaimWriter::follow(llvm::ArrayRef<Hop> hops) {
  std::string scope;
  for (const Hop &hop : hops) {
    headers.insert(hop.kind->header.str());
    std::string &variable = variableByPath[hop.path];
    if (variable.empty())
      variable = search(hop, scope);
    scope = variable;
    if (hop.kind->type == "wxMenuItem" && &hop != &hops.back()) {
      scope += "->GetSubMenu()";
      check(scope);
    }
  }
  return scope;
}

void ClaimWriter::checkValue(const Claim &claim, const std::string &widget) {
  const auto [row, column] = llvm::StringRef(claim.topic.property).split(':').second.split(':');
  const std::string code =
      fillIn(fillIn(fillIn(claim.getter->code, "$", widget), "ROW", row), "COLUMN", column);
  if (claim.asksIfFilled)
    return check((claim.expected == "true" ? "!" : "") + code + (isWx ? ".empty()" : ".isEmpty()"));
  const std::string text = parseValue(claim.expected).getAsString().value_or("").str();
  const bool isWhole = claim.expected.find_first_of(".e") == std::string::npos;
  switch (claim.getter->type) {
  case Getter::Flag:
    return check(claim.expected == "true" ? code
                 : code.front() == '!'    ? code.substr(1)
                                          : "!" + code);
  case Getter::Whole:
    return checkEqual(code, claim.expected);
  case Getter::Real:
    return checkEqual(code, claim.expected + (isWhole && !isWx ? ".0" : ""));
  case Getter::Text:
    return checkEqual(code, spellText(text));
  case Getter::EchoMode:
    return checkEqual(code, "QLineEdit::" + text);
  }
}

TestCode ClaimWriter::write(const Claim &claim) {
  const llvm::ArrayRef<Hop> hops = claim.locator;
  const Topic::Form form = claim.topic.form;
  std::string widget = follow(hops.drop_back(form == Topic::HasCount ? 1 : 0));
  if (form == Topic::HasCount) {
    if (hops.size() > 1 && hops.drop_back().back().kind->type == "wxMenuItem")
      check(widget += "->GetSubMenu()");
    headers.insert(hops.back().kind->header.str());
    line("int count = 0;");
    openLoop(hops.back(), widget);
    line("    ++count;");
    checkEqual("count", claim.expected);
  } else if (form == Topic::HasValue) {
    checkValue(claim, widget);
  } else if (form == Topic::IsInsideWindow) {
    line(isWx ? "const wxRect contents(window->ClientToScreen(wxPoint()), window->GetClientSize());"
              : "const QRect place({0}->mapTo(window, QPoint()), {0}->size());",
         widget);
    check(isWx ? "contents.Contains(" + widget + "->GetScreenRect())"
               : "window->rect().contains(place)");
  } else if (form == Topic::IsApart) {
    const std::string other = follow(claim.otherLocator);
    check(llvm::formatv(isWx ? "!{0}->GetRect().Intersects({1}->GetRect())"
                             : "!{0}->geometry().intersects({1}->geometry())",
                        widget, other));
  }
  headers.insert({isWx ? "wx/frame.h" : "QApplication", isWx ? "" : "QWidget",
                  macro.empty()       ? "QTest"
                  : macro == "assert" ? "cassert"
                                      : ""});
  headers.erase("");
  return {"{\n" + block + "}\n", {headers.begin(), headers.end()}};
}

} // namespace

TestCode writeClaim(const Claim &claim, bool isWx, llvm::StringRef macro) {
  return ClaimWriter(isWx, macro).write(claim);
}

} // namespace guimut

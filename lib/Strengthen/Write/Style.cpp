#include "Strengthen/Write/Style.h"

#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

namespace guimut {

static size_t countUses(const TestFile &file, llvm::StringRef prefix) {
  size_t count = 0;
  for (const auto &[name, uses] : file.checks)
    count += llvm::StringRef(name).starts_with(prefix) ? uses : 0;
  return count;
}

/// The most used that seems to take a condition alone.
static std::string findPlainMacro(const TestFile &file) {
  std::string best = "assert";
  unsigned most = 0;
  for (const auto &[name, uses] : file.checks)
    if (uses > most &&
        !llvm::Regex("eq|msg|message|compare|throw|false|not|2$", llvm::Regex::IgnoreCase)
             .match(name)) {
      most = uses;
      best = name;
    }
  return best;
}

Macros::Macros(const TestFile &file, TestFramework framework, const std::string &chosen)
    : framework(framework) {
  if (framework == TestFramework::GoogleTest)
    prefersStopping = countUses(file, "ASSERT_") > countUses(file, "EXPECT_");
  else if (framework == TestFramework::Catch)
    prefersStopping = countUses(file, "REQUIRE") > countUses(file, "CHECK");
  else if (framework == TestFramework::Other)
    plain = chosen.empty() ? findPlainMacro(file) : chosen;
}

/// The code with all that is in brackets or quotes left out.
static std::string outermost(llvm::StringRef code) {
  std::string outer;
  int depth = 0;
  for (size_t at = 0; at < code.size(); ++at)
    if (code[at] == '"')
      for (++at; at < code.size() && code[at] != '"'; ++at)
        at += code[at] == '\\' ? 1 : 0;
    else if (code[at] == '(' || code[at] == ')')
      depth += code[at] == '(' ? 1 : -1;
    else if (depth == 0)
      outer += code[at];
  return outer;
}

std::string negated(const std::string &condition) {
  const std::string outer = outermost(condition);
  if (llvm::Regex(" (==|!=|>=|<=|&&|\\|\\|) ").match(outer))
    return llvm::StringRef(condition).count(" == ") == 1 &&
                   !llvm::Regex("&&|\\|\\||!=").match(condition)
               ? replaced(condition, " == ", " != ")
               : "!(" + condition + ")";
  return condition.starts_with("!") ? condition.substr(1) : "!" + condition;
}

std::string Macros::isTrue(const std::string &condition, bool stops) const {
  stops |= prefersStopping;
  const bool isCompound = llvm::Regex("&&|\\|\\|").match(outermost(condition));
  const bool isNegated =
      condition.starts_with("!") && outermost(condition).find(' ') == std::string::npos;
  const std::string inner = isNegated ? condition.substr(1) : condition;
  switch (framework) {
  case TestFramework::QtTest:
    return "QVERIFY(" + condition + ")";
  case TestFramework::GoogleTest:
    return llvm::formatv("{0}_{1}({2})", stops ? "ASSERT" : "EXPECT", isNegated ? "FALSE" : "TRUE",
                         inner);
  case TestFramework::Catch:
    // Catch takes an expression apart, which it cannot do with these operators.
    return llvm::formatv(isCompound ? "{0}{1}(({2}))" : "{0}{1}({2})", stops ? "REQUIRE" : "CHECK",
                         isNegated ? "_FALSE" : "", inner);
  case TestFramework::BoostTest:
    return (stops ? "BOOST_REQUIRE(" : "BOOST_CHECK(") + condition + ")";
  case TestFramework::Other:
    return plain + "(" + condition + ")";
  }
  llvm_unreachable("every framework has its case");
}

std::string Macros::isTrueOf(const std::string &condition, const std::string &name) const {
  if (framework == TestFramework::QtTest)
    return "QVERIFY2(" + condition + ", " + name + ")";
  if (framework == TestFramework::BoostTest)
    return "BOOST_CHECK_MESSAGE(" + condition + ", " + name + ")";
  return isTrue(condition) + (framework == TestFramework::GoogleTest ? " << " + name : "");
}

std::string Macros::isEqual(const std::string &actual, const std::string &expected) const {
  if (framework == TestFramework::QtTest)
    return "QCOMPARE(" + actual + ", " + expected + ")";
  if (framework == TestFramework::GoogleTest)
    return (prefersStopping ? "ASSERT_EQ(" : "EXPECT_EQ(") + actual + ", " + expected + ")";
  return isTrue(actual + " == " + expected);
}

static size_t countMatches(llvm::StringRef text, llvm::StringRef pattern) {
  const llvm::Regex regex(pattern);
  size_t count = 0;
  for (llvm::SmallVector<llvm::StringRef, 4> found; regex.match(text, &found); ++count)
    text = text.substr(found[0].end() - text.begin());
  return count;
}

Layout::Layout(const TestFile &file) : step("    ") {
  const llvm::StringRef text = file.text;
  lineBreak = text.count("\r\n") * 2 > text.count('\n') ? "\r\n" : "\n";
  for (const TestFunction &function : llvm::reverse(file.functions))
    if (const Place &start = function.places.front(); start.nextLine) {
      const llvm::StringRef line = text.substr(text.rfind('\n', start.offset) + 1);
      const size_t outer = line.size() - line.ltrim(" \t").size();
      hasFunctionBraceOnOwnLine = line[outer] == '{';
      if (start.indentation.size() > outer)
        step = start.indentation.substr(outer);
    }
  starGoesLeft =
      countMatches(text, "[A-Za-z]\\*( [a-z]|>)") > countMatches(text, "[A-Za-z] \\*[a-z>]");
  const llvm::StringRef statement = "[ \t](if|for|while) ?\\([^\n]*\\)";
  hasBraceOnOwnLine = countMatches(text, statement.str() + "\r?\n[ \t]*\\{") >
                      countMatches(text, statement.str() + " *\\{");
}

std::string Layout::spaced(llvm::StringRef code) const {
  if (!starGoesLeft)
    return code.str();
  std::string text;
  bool isInLiteral = false;
  for (size_t at = 0; at < code.size(); ++at) {
    if (!isInLiteral && code.substr(at).starts_with(" *") && !code.substr(at).starts_with(" * ")) {
      text += code.substr(++at + 1).find_first_of(">),") == 0 ? "*" : "* ";
      continue;
    }
    isInLiteral ^= code[at] == '"';
    text += code[at];
    if (code[at] == '\\')
      text += code[++at];
  }
  return text;
}

std::string withoutUsedScopes(std::string code, const TestFile &file) {
  const llvm::Regex directive("^using (namespace )?([A-Za-z0-9_:]+);");
  const llvm::StringRef head =
      llvm::StringRef(file.text).take_front(file.functions.front().places.front().offset);
  for (const llvm::StringRef line : llvm::split(head, '\n'))
    if (llvm::SmallVector<llvm::StringRef, 3> found; directive.match(line, &found)) {
      const auto [scope, name] =
          found[1].empty() ? found[2].rsplit("::") : std::pair(found[2], llvm::StringRef());
      code = llvm::Regex("(^|[^A-Za-z0-9_:])" + scope.str() + "::(" + name.str() +
                         (name.empty() ? ".)" : "([^A-Za-z0-9_]|$))"))
                 .sub("\\1\\2", code);
    }
  return code;
}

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

} // namespace guimut

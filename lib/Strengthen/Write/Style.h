#pragma once

#include "Scan/Tests/TestCode.h"

namespace guimut {

/// How a test function's framework spells checks. Each gives a statement without its semicolon.
class Macros {
public:
  /// `chosen` takes the place of the macro that a file without a known framework uses most.
  Macros(const TestFile &file, TestFramework framework, const std::string &chosen);

  /// With `stops`, the test must not go on if it fails.
  std::string isTrue(const std::string &condition, bool stops = false) const;
  /// A failure prints `name`, if the framework's check takes a message.
  std::string isTrueOf(const std::string &condition, const std::string &name) const;
  std::string isEqual(const std::string &actual, const std::string &expected) const;
  /// Whether the framework has checks that wait, which `waiting` makes of the others.
  bool canWait() const { return framework == TestFramework::QtTest; }
  static std::string waiting(llvm::StringRef check) { return "QTRY_" + check.drop_front().str(); }
  bool needsAssertHeader() const { return plain == "assert"; }

private:
  TestFramework framework;
  /// The file would rather stop than go on after a failed check.
  bool prefersStopping = false;
  std::string plain;
};

std::string negated(const std::string &condition);

/// How a file lays out its code, as far as its text tells.
struct Layout {
  explicit Layout(const TestFile &file);

  std::string lineBreak, step;
  /// "auto *" or "auto* ".
  bool starGoesLeft = false, hasBraceOnOwnLine = false, hasFunctionBraceOnOwnLine = false;

  /// Spaces the stars of code that has them at the right.
  std::string spaced(llvm::StringRef code) const;
};

/// A C++ literal with exactly these bytes, which holds nothing that steers a terminal.
std::string cppLiteral(llvm::StringRef bytes);

/// Leaves out the namespaces that the file's `using` lines make needless. The code has no literals.
std::string withoutUsedScopes(std::string code, const TestFile &file);

} // namespace guimut

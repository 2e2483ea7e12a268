#pragma once

#include "Report/Suggest/Assertion.h"

#include "llvm/Support/FormatVariadic.h"

#include <map>
#include <set>

namespace guimut {

/// Writes one assertion as code: a variable for each search of its locator, then the check. The
/// outermost is called `window`. A toolkit's subclass gives the words.
class AssertionWriter {
public:
  AssertionWriter(const ToolkitAssertions &toolkit, llvm::StringRef macro)
      : macro(macro), toolkit(toolkit) {}
  virtual ~AssertionWriter() = default;

  TestCode write(const Assertion &assertion);

protected:
  /// A loop whose variable is called `each`.
  struct Loop {
    /// For items, the kind's own is taken.
    std::string header = {};
    /// `each` as the type of the search's kind, and what it must satisfy to be of that kind.
    std::string element = {};
    std::vector<std::string> conditions = {};
  };

  // `scope` is the variable that a search looks below, and is empty for a search among the windows.

  /// One call that does the whole search, or nothing if it takes a loop.
  virtual std::string directSearch(const Search &search, const std::string &scope) = 0;
  /// Fills in the loop, which comes with the element that its kind has.
  virtual void describeLoop(const Search &search, const std::string &scope, Loop &loop) = 0;
  virtual std::string spellText(llvm::StringRef text) const = 0;
  virtual std::string spellReal(const std::string &number) const { return number; }
  virtual std::string nameOf(const std::string &widget) const = 0;
  virtual std::string isEmpty(const std::string &text) const = 0;
  virtual std::string overlaps(const std::string &widget, const std::string &other) const = 0;
  virtual void checkInsideWindow(const std::string &widget) = 0;
  void check(const std::string &condition);
  virtual void checkEqual(const std::string &actual, const std::string &expected);

  template <class... Values> void line(const char *format, Values &&...values) {
    block += "  " + llvm::formatv(format, std::forward<Values>(values)...).str() + "\n";
  }
  std::string spellLabel(const Search &search) const;

  const llvm::StringRef macro;
  std::set<std::string> headers;

private:
  std::string newVariable(llvm::StringRef noun);
  /// Writes a loop over what the search finds, up to its body. Gives the element.
  std::string openLoop(const Search &search, const std::string &scope);
  /// These give the variable that holds what the last search found.
  std::string find(const Search &search, const std::string &scope);
  std::string follow(llvm::ArrayRef<Search> searches);
  /// The scope for searches below a widget that is of the kind.
  std::string scopeBelow(const WidgetKind &kind, const std::string &widget);
  void checkValue(const Assertion &assertion, const std::string &widget);

  const ToolkitAssertions &toolkit;
  std::string block;
  llvm::StringMap<unsigned> nounUses;
  std::map<llvm::StringRef, std::string> variableByPath;
};

/// A C++ literal with exactly these bytes, which holds nothing that steers a terminal.
std::string cppLiteral(llvm::StringRef bytes);

} // namespace guimut

// What a toolkit gives the reports: how test code finds and reads the widgets that the probe
// recorded, and how it spells an assertion. Which assertion to make is decided in terms of traces
// alone. A toolkit has one subclass in lib/Toolkits/NAME/Assertions, which `NAME::assertions()`
// returns. That object has no state, and threads share it. ToolkitScanner is the other half of a
// toolkit's interface. In the pieces of code here, `$` stands for the widget or its parent.
#pragma once

#include "Report/GuiState.h"

#include "llvm/ADT/ArrayRef.h"

namespace guimut {

struct Assertion;

/// Code that reads one property of a trace.
struct Getter {
  enum Type { Flag, Whole, Real, Text, Enumerator };

  llvm::StringRef property;
  Type type;
  /// If empty, the property cannot be read, whatever a more general getter says.
  llvm::StringRef code;
  /// The class that declares an enumerator.
  llvm::StringRef scope = {};
};

/// The widgets that test code handles through one C++ type.
struct WidgetKind {
  llvm::StringRef type;
  llvm::StringRef header;
  /// Names a variable of this kind.
  llvm::StringRef noun;
  /// Properties between spaces that tell the kind, subclasses too. With none, the class does.
  llvm::StringRef markers = {};
  std::vector<Getter> getters = {};
  /// Set for menu entries, actions and tools: a loop over those of `$`, and its element.
  llvm::StringRef loop = {};
  llvm::StringRef element = "each";
  /// Follows the widget to get what holds its children, if it does not hold them itself.
  llvm::StringRef toChildren = {};
  /// Any widget of the toolkit has this type.
  bool isGeneral = false;

  bool isItem() const { return !loop.empty(); }
  bool fits(const TraceWidget &widget, llvm::StringRef className) const;
};

struct TestCode {
  /// A block of C++11 that needs no variable of the test, and declares none outside itself.
  std::string block;
  /// As they go between angle brackets.
  std::vector<std::string> headers;
};

class ToolkitAssertions {
public:
  virtual ~ToolkitAssertions() = default;

  /// The most specific kind that test code can take the widget as.
  virtual const WidgetKind &kindOf(const GuiState &gui, const TraceWidget &widget) const = 0;
  /// Tried after the kind's own getters: those of any window, then those of any widget.
  virtual llvm::ArrayRef<Getter> windowGetters() const = 0;
  virtual llvm::ArrayRef<Getter> widgetGetters() const = 0;
  /// `macro` checks one condition. If it is empty, the toolkit's own test library does.
  virtual TestCode write(const Assertion &assertion, llvm::StringRef macro) const = 0;

  /// The toolkit's classes that programs derive widgets from, and seldom make objects of.
  virtual std::vector<llvm::StringRef> baseClasses() const = 0;
  /// Whether test code gets the windows in the order of the trace.
  virtual bool listsWindowsInOrder() const = 0;
  /// Whether test code can pick out the widgets of exactly this class, which is of that kind.
  virtual bool canSearchByClass(const WidgetKind &, llvm::StringRef) const { return true; }
  /// Whether the property's getter would give, at this step, what the trace holds.
  virtual bool agreesWithTrace(const GuiState &, const TraceWidget &, llvm::StringRef) const {
    return true;
  }
  /// Whether a check in a file of this name is the test library's own, and not the user's.
  virtual bool isLibraryCheck(llvm::StringRef) const { return false; }
  /// The height of what a screenshot of the window has above the window's contents, given the
  /// height of all that it has around them.
  virtual int heightAboveContents(const GuiState &, const TraceWidget &, int) const { return 0; }
};

#define GUIMUT_TOOLKIT(id, stored, folder, title)                                                  \
  namespace folder {                                                                               \
  const ToolkitAssertions &assertions();                                                           \
  }
#include "AllToolkits.def"

/// Null for a trace that no probe of guimut's recorded. The functions below and in Locator.h and
/// Assertion.h take only traces for which it is not.
const ToolkitAssertions *assertionsFor(const Trace &trace);

/// Null for what test code cannot reach, such as a native message box.
const WidgetKind *kindOfWidget(const GuiState &gui, const TraceWidget &widget);

/// Null if test code has no plain way to read the property, which may be a part of one:
/// "items:2:0" is a cell, and "font:bold" a trait.
const Getter *findGetter(const ToolkitAssertions &toolkit, const WidgetKind &kind,
                         llvm::StringRef property, bool isWindow);

} // namespace guimut

#pragma once

#include "Report/Records.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringMap.h"

#include <map>
#include <set>

namespace guimut {

/// They point into the traces.
using Paths = std::set<llvm::StringRef>;

/// A bit for each trace of the baseline. One path may be different widgets in different tests.
using TraceSet = llvm::BitVector;

/// Every widget that any test has on the original.
class WidgetIndex {
public:
  struct Entry {
    /// Without its namespaces.
    llvm::StringRef className;
    TraceSet traces;
  };
  using Entries = std::map<llvm::StringRef, Entry>;

  explicit WidgetIndex(const Records::TraceList &baseline);

  /// The traces of these tests, or all if they have none.
  TraceSet tracesOf(llvm::ArrayRef<std::string> tests) const;

  const Entries::value_type *find(llvm::StringRef path) const;
  const Entry &at(llvm::StringRef path) const { return entries.at(path); }
  llvm::iterator_range<Entries::const_iterator> below(llvm::StringRef path) const;
  Paths named(llvm::StringRef objectName, const TraceSet &traces) const;
  Paths ofClass(llvm::StringRef className, const TraceSet &traces) const;
  bool hasClass(llvm::StringRef className) const { return byClass.contains(className); }
  /// Of each of the traces that shows just one window, that window.
  Paths onlyWindows(const TraceSet &traces) const;

private:
  Paths within(const llvm::StringMap<Paths> &table, llvm::StringRef key,
               const TraceSet &traces) const;

  const Records::TraceList &baseline;
  Entries entries;
  llvm::StringMap<Paths> byName, byClass;
  llvm::StringMap<std::vector<unsigned>> tracesByTest;
};

/// "Widget" for "ui::Widget".
inline llvm::StringRef unqualified(llvm::StringRef name) {
  return name.substr(name.rfind(':') + 1);
}

inline bool isBelow(llvm::StringRef path, llvm::StringRef above) {
  return path.consume_front(above) && path.starts_with("/");
}

/// The class that the widget first has in its trace.
llvm::StringRef firstClassOf(const TraceWidget &widget);

/// The program gave it a name. Any other widget's path ends in its class and a number.
bool hasObjectName(const TraceWidget &widget);

} // namespace guimut

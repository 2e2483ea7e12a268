#pragma once

#include "Protocol/Probe.h"
#include "Report/Suggest/ToolkitAssertions.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace guimut {

/// One search that test code makes: among the windows, or below what the search before it found.
struct Search {
  const WidgetKind *kind = nullptr;
  /// What it found on the original.
  llvm::StringRef path = {};
  /// It looks at all descendants, and not only at the children.
  bool deep = false;

  // Those that are set must fit.
  std::string name = {};
  llvm::StringRef className = {};
  /// The property that labels the widget, and its value.
  llvm::StringRef labelProperty = {};
  Value label = {};
  /// Which of several. Without it, there must be just one.
  std::optional<unsigned> ordinal = {};
};

/// The way to a widget, from its window down.
using Locator = std::vector<Search>;

/// The shortest way that is sure: by name, else by a label that `isSteady`, else by position.
std::optional<Locator> locateWidget(const GuiState &gui, const TraceWidget &widget,
                                    llvm::function_ref<bool(llvm::StringRef path)> isSteady);

/// A search for the siblings that are of the widget's class, as far as test code can tell.
std::optional<Search> searchByClass(const GuiState &gui, const TraceWidget &widget);

/// All that the search finds below `scope`, whatever its ordinal.
llvm::SmallVector<const TraceWidget *> findMatches(const GuiState &gui, const TraceWidget &scope,
                                                   const Search &search);

/// What the searches lead to: null if one finds nothing, and no answer if one finds too many.
std::optional<const TraceWidget *> followSearches(const GuiState &gui,
                                                  llvm::ArrayRef<Search> searches);

/// Whether a value, as JSON, is that mask and no more.
inline bool isMask(llvm::StringRef json) {
  return json.consume_front("\"") && json.consume_back("\"") && json == probe::secretMask;
}

/// Whether the text in a trace is the program's own, with nothing replaced, masked or cut.
bool isVerbatim(llvm::StringRef text);

} // namespace guimut

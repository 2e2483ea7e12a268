#pragma once

#include "Model/Property.h"
#include "Model/Trace.h"

#include <optional>

namespace guimut {

struct Box {
  int x = 0, y = 0, width = 0, height = 0;

  bool isEmpty() const { return width <= 0 || height <= 0; }
  Box operator&(const Box &other) const;
  bool operator==(const Box &) const = default;
};

/// The GUI at one step of a trace.
struct GuiState {
  const Trace *trace;
  unsigned step;

  /// The first step that has this number or a higher one, or else the last.
  static GuiState atNumber(const Trace &trace, unsigned number);

  const TraceStep &heading() const { return trace->steps[step]; }
  /// Null unless the widget is there at this step.
  const TraceWidget *find(llvm::StringRef path) const;
  const TraceWidget &parentOf(const TraceWidget &widget) const {
    return trace->widgets[widget.parent];
  }
  llvm::SmallVector<const TraceWidget *> childrenOf(const TraceWidget &widget) const;
  llvm::StringRef classOf(const TraceWidget &widget) const { return widget.className(step); }
  bool isVisible(const TraceWidget &widget) const {
    return widget.at(property::visible, step).isTrue();
  }
  /// Relative to its window's contents. Menu entries and the like have none.
  std::optional<Box> boxOf(const TraceWidget &widget) const;
  /// The part of the box that its parents do not cut off.
  std::optional<Box> shownBoxOf(const TraceWidget &widget) const;

  /// The same pass of the same event in another run of the test.
  std::optional<GuiState> counterpartIn(const Trace &other) const;
};

} // namespace guimut

#include "Report/GuiState.h"

#include "Report/Records.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

const Trace *findTrace(const Records::TraceList &traces, llvm::StringRef test,
                       llvm::StringRef process) {
  for (const auto &trace : traces)
    if (trace->test == test && trace->process == process)
      return trace.get();
  return nullptr;
}

Box Box::operator&(const Box &other) const {
  const int left = std::max(x, other.x), top = std::max(y, other.y);
  return {left, top, std::min(x + width, other.x + other.width) - left,
          std::min(y + height, other.y + other.height) - top};
}

GuiState GuiState::atNumber(const Trace &trace, unsigned number) {
  const size_t step =
      std::ranges::lower_bound(trace.steps, number, {}, &TraceStep::number) - trace.steps.begin();
  return {&trace, static_cast<unsigned>(std::min(step, trace.steps.size() - 1))};
}

const TraceWidget *GuiState::find(llvm::StringRef path) const {
  const TraceWidget *widget = path.empty() ? nullptr : trace->find(path);
  return widget && widget->isPresent(step) ? widget : nullptr;
}

llvm::SmallVector<const TraceWidget *> GuiState::childrenOf(const TraceWidget &widget) const {
  llvm::SmallVector<const TraceWidget *> children;
  for (const unsigned child : widget.children)
    if (trace->widgets[child].isPresent(step))
      children.push_back(&trace->widgets[child]);
  return children;
}

std::optional<Box> GuiState::boxOf(const TraceWidget &widget) const {
  auto read = [&](const TraceWidget &owner, llvm::StringRef property) {
    return static_cast<int>(std::clamp(owner.at(property, step).number(), -1e6, 1e6));
  };
  if (!widget.at(property::width, step))
    return std::nullopt;
  Box box{0, 0, read(widget, property::width), read(widget, property::height)};
  for (const TraceWidget *each = &widget; each->parent != Trace::root; each = &parentOf(*each)) {
    box.x += read(*each, property::x);
    box.y += read(*each, property::y);
  }
  return box;
}

std::optional<Box> GuiState::shownBoxOf(const TraceWidget &widget) const {
  std::optional<Box> box = boxOf(widget);
  // A window's bars may lie outside its contents, so the window itself is left to the caller.
  for (const TraceWidget *above = &parentOf(widget); box && above->parent != Trace::root;
       above = &parentOf(*above))
    box = *box & boxOf(*above).value_or(*box);
  return box;
}

std::optional<GuiState> GuiState::counterpartIn(const Trace &other) const {
  auto isAlike = [&](const TraceStep &each) {
    return each.event == heading().event && each.at == heading().at &&
           each.function == heading().function;
  };
  size_t earlier = llvm::count_if(llvm::ArrayRef(trace->steps).take_front(step), isAlike);
  for (unsigned at = 0; at < other.steps.size(); ++at)
    if (isAlike(other.steps[at]) && earlier-- == 0)
      return GuiState{&other, at};
  return std::nullopt;
}

} // namespace guimut

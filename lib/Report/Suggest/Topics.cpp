#include "Report/Suggest/Topics.h"

#include "Model/Property.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

static void addValueCandidates(const Mismatch &mismatch, std::vector<Candidate> &candidates) {
  const llvm::StringRef path = mismatch.widget;
  if (mismatch.property == property::items) {
    if (auto cell = firstDifferingCell(mismatch.expected, mismatch.actual))
      candidates.push_back({{Topic::HasValue, path, *cell}, &mismatch, true});
    return;
  }
  if (mismatch.property == property::font) {
    for (const std::string trait : {"bold", "italic"})
      if (llvm::StringRef(mismatch.expected).contains(" " + trait) !=
          llvm::StringRef(mismatch.actual).contains(" " + trait))
        candidates.push_back({{Topic::HasValue, path, "font:" + trait}, &mismatch, true});
    return;
  }
  if (mismatch.property != property::exists) {
    candidates.push_back({{Topic::HasValue, path, mismatch.property}, &mismatch, true});
    // Where there is no getter for the class, the search's own cast tests it.
    if (mismatch.property == "class")
      candidates.push_back({{Topic::Exists, path, "class"}, &mismatch});
    return;
  }
  // An unnamed widget that goes leaves its number to a sibling.
  const bool isNamed = !path.substr(path.rfind('/') + 1).contains('#');
  if (mismatch.expected == "true")
    candidates.push_back({{Topic::Exists, path}, &mismatch, isNamed});
  candidates.push_back({{Topic::HasCount, path}, &mismatch, mismatch.expected == "true"});
}

/// The rules that the mutant's window breaks at its last step, when its layout has settled.
static void addLayoutCandidates(const Mismatch &mismatch, const Trace &original,
                                const Trace &mutant, std::vector<Candidate> &candidates) {
  constexpr size_t mostOfAForm = 3;
  const TraceWidget *changed = mutant.find(mismatch.widget);
  const TraceWidget *window = original.find(windowPath(mismatch.widget));
  if (!changed || !window || changed->presence.changes.empty())
    return;
  const auto &life = changed->presence.changes;
  const GuiState after{&mutant,
                       life.size() > 1 ? life[1].step - 1 : unsigned(mutant.steps.size() - 1)};
  const std::optional<GuiState> before = after.counterpartIn(original);
  const std::optional<Box> frame = after.boxOf(*mutant.find(window->path));
  if (!before || !frame)
    return;
  auto placeOf = [](const GuiState &gui, llvm::StringRef path) {
    const TraceWidget *widget = gui.find(path);
    return (widget && gui.isVisible(*widget) ? gui.boxOf(*widget) : Box()).value_or(Box());
  };
  auto sticksOut = [&](const GuiState &gui, llvm::StringRef path) {
    const Box box = placeOf(gui, path);
    return !box.isEmpty() && (box & gui.boxOf(*gui.trace->find(window->path)).value_or(box)) != box;
  };

  std::vector<llvm::StringRef> outside = {changed->path};
  for (const TraceWidget &widget : llvm::reverse(mutant.widgets))
    if (&widget != changed && windowPath(widget.path) == window->path)
      outside.push_back(widget.path);
  llvm::erase_if(outside,
                 [&](auto path) { return !sticksOut(after, path) || sticksOut(*before, path); });
  for (const llvm::StringRef path : llvm::ArrayRef(outside).take_front(mostOfAForm))
    candidates.push_back({{Topic::IsInsideWindow, path}, &mismatch});

  size_t overlaps = 0;
  if (changed->parent != Trace::root)
    for (const TraceWidget *sibling : after.childrenOf(after.parentOf(*changed)))
      if (sibling != changed &&
          !(placeOf(after, changed->path) & placeOf(after, sibling->path)).isEmpty() &&
          overlaps++ < mostOfAForm)
        candidates.push_back({{Topic::IsApart, changed->path, "", sibling->path}, &mismatch});
}

std::vector<Candidate> findCandidates(llvm::ArrayRef<Mismatch> mismatches, const Trace &original,
                                      const Trace *mutant) {
  constexpr size_t mostMismatches = 4, mostConsequences = 4;
  std::vector<Candidate> function, look, layout, numbers;
  auto add = [&](const Mismatch &mismatch) {
    const PropertyKind kind = kindOfProperty(mismatch.property);
    addValueCandidates(mismatch, !isRendering(kind) ? function : isGeometry(kind) ? numbers : look);
  };
  llvm::StringRef laidOut;
  for (const Mismatch &mismatch : mismatches.take_front(mostMismatches)) {
    if (mismatch.noise || mismatch.test != original.test || mismatch.process != original.process)
      continue;
    add(mismatch);
    llvm::for_each(llvm::ArrayRef(mismatch.consequences).take_front(mostConsequences), add);
    if (mutant && isGeometry(kindOfProperty(mismatch.property)) &&
        std::exchange(laidOut, mismatch.widget) != mismatch.widget)
      addLayoutCandidates(mismatch, original, *mutant, layout);
  }
  for (const std::vector<Candidate> *later : {&look, &layout, &numbers})
    llvm::append_range(function, *later);
  return function;
}

} // namespace guimut

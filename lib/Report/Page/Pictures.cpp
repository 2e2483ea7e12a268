#include "Report/Page/Pictures.h"

#include "Report/Page/ToolkitWindows.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"

#include <fstream>

namespace guimut {

std::optional<Box> Screenshot::placeOf(const TraceWidget &widget) const {
  const Box whole{0, 0, width, height};
  if (&widget == window)
    return whole;
  std::optional<Box> box = gui.isVisible(widget) ? gui.shownBoxOf(widget) : std::nullopt;
  const Box contents = gui.boxOf(*window).value_or(whole);
  if (!box || contents.isEmpty())
    return std::nullopt;
  if (const ToolkitWindows *toolkit = windowsOf(*gui.trace))
    box->y += toolkit->heightAboveContents(gui, *window, height - contents.height);
  box = *box & whole;
  return box->isEmpty() ? std::nullopt : box;
}

static std::pair<int, int> sizeOfPng(const fs::path &file) {
  char head[24] = {};
  std::ifstream(file, std::ios::binary).read(head, sizeof head);
  if (!llvm::StringRef(head, sizeof head).starts_with("\x89PNG"))
    return {0, 0};
  return {llvm::support::endian::read32be(head + 16), llvm::support::endian::read32be(head + 20)};
}

std::optional<Screenshot> ScreenshotFolder::find(const GuiState &gui, const TraceWidget &window) {
  const llvm::StringRef name = window.at(property::picture, gui.step).text().trim('"');
  // A trace may come from another machine, so it gets to name nothing but a picture of the folder.
  if (!name.ends_with(".png") || !llvm::all_of(name.drop_back(4), llvm::isAlnum))
    return std::nullopt;
  const std::lock_guard guard(mutex);
  const auto [entry, isNew] = sizes.try_emplace(name);
  if (isNew)
    entry->second = sizeOfPng(folder / name.str());
  const auto [width, height] = entry->second;
  return width > 0 && height > 0
             ? std::optional(Screenshot{gui, &window, name.str(), width, height})
             : std::nullopt;
}

std::optional<Screenshot> ScreenshotFolder::findNearest(GuiState gui, llvm::StringRef window) {
  const TraceWidget *widget = gui.trace->find(window);
  const unsigned start = gui.step, count = gui.trace->steps.size();
  for (unsigned tried = 0; widget && tried < count; ++tried) {
    gui.step = start + tried < count ? start + tried : count - 1 - tried;
    if (std::optional<Screenshot> shot = find(gui, *widget))
      return shot;
  }
  return std::nullopt;
}

std::pair<std::optional<Screenshot>, std::optional<Screenshot>>
ScreenshotFolder::findPair(const Mismatch &mismatch, const Trace &original, const Trace &mutant) {
  constexpr unsigned mostStepsLater = 24;
  const llvm::StringRef window = windowPath(mismatch.widget);
  const GuiState first = GuiState::atNumber(original, mismatch.step);
  const TraceWidget *before = original.find(window), *after = mutant.find(window);
  const TraceWidget *changed = original.find(mismatch.widget);
  std::optional<std::pair<Screenshot, Screenshot>> best;
  int bestMerit = -1;
  for (GuiState gui = first; before && after && gui.step < original.steps.size() &&
                             gui.step <= first.step + mostStepsLater && bestMerit < 3;
       ++gui.step) {
    const std::optional<Screenshot> left = find(gui, *before);
    const std::optional<GuiState> there = left ? gui.counterpartIn(mutant) : std::nullopt;
    const std::optional<Screenshot> right = there ? find(*there, *after) : std::nullopt;
    if (!right)
      continue;
    // Painting may trail the change by a step, and a label is hardly missed while it is empty.
    const bool isBlank = changed && mismatch.property != property::text &&
                         changed->at(property::text, gui.step).text() == "\"\"";
    if (const int merit = 2 * (left->picture != right->picture) + !isBlank; merit > bestMerit) {
      bestMerit = merit;
      best.emplace(*left, *right);
    }
  }
  if (best)
    return *best;
  const GuiState there =
      first.counterpartIn(mutant).value_or(GuiState::atNumber(mutant, mismatch.step));
  return {findNearest(first, window), findNearest(there, window)};
}

} // namespace guimut

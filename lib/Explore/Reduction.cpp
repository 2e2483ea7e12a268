#include "Explore/Reduction.h"

#include <set>

namespace guimut {

std::vector<GuiEvent>
fewestSteps(std::vector<GuiEvent> steps,
            llvm::function_ref<bool(const std::vector<GuiEvent> &)> stillHappens) {
  std::set<std::vector<GuiEvent>> tried;
  const auto cutRunsOf = [&](size_t length, size_t stride) {
    for (size_t start = 0; start + length < steps.size();) {
      std::vector<GuiEvent> fewer = steps;
      const auto first = fewer.begin() + static_cast<ptrdiff_t>(start);
      fewer.erase(first, first + static_cast<ptrdiff_t>(length));
      if (tried.insert(fewer).second && stillHappens(fewer))
        steps = std::move(fewer);
      else
        start += stride;
    }
  };
  for (size_t before = 0; steps.size() > 1 && before != steps.size();) {
    before = steps.size();
    for (size_t length = steps.size() - 1; length > 0; length /= 2)
      cutRunsOf(length, length);
    // The step that opens a dialog can go only with the one that closes it.
    cutRunsOf(2, 1);
  }
  return steps;
}

} // namespace guimut

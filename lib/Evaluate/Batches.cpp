#include "Evaluate/Batches.h"

#include "Support/Shuffle.h"

namespace guimut {

void Batches::start(Bundle mutants) {
  left = std::move(mutants);
  if (settings.budget)
    std::ranges::sort(left, {}, [&](const PlannedMutant *planned) {
      return shuffleKey(settings.seed, planned->mutant.id);
    });
}

Bundle Batches::take(double secondsSpent) {
  constexpr double firstSize = 4, mostGrowth = 8;
  double size = static_cast<double>(left.size());
  if (settings.budget) {
    if (secondsSpent >= *settings.budget)
      return {};
    // A larger batch takes less time for each mutant, so this errs on the safe side.
    const double growth = (*settings.budget - secondsSpent) / (secondsSpent - lastBegan + 1e-9);
    const double fitting = lastSize ? lastSize * std::min(growth, mostGrowth) : firstSize;
    size = std::min(size, std::max(1.0, fitting));
  }
  lastSize = static_cast<size_t>(size);
  lastBegan = secondsSpent;
  Bundle batch = llvm::ArrayRef(left).take_front(lastSize);
  left = llvm::ArrayRef(left).drop_front(lastSize).vec();
  return batch;
}

} // namespace guimut

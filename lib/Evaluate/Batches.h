// In bundles, kills come early and survivors late, so a budget must not cut a round short. Under a
// budget the mutants are therefore taken in random batches, each of which is finished. Each batch
// is as large as the time that is left allows, going by the one before.
#pragma once

#include "Config/Settings.h"
#include "Evaluate/Packing.h"

namespace guimut {

class Batches {
public:
  explicit Batches(const Settings &settings) : settings(settings) {}

  /// Replaces the mutants, once all batches have been taken.
  void start(Bundle mutants);
  bool isEmpty() const { return left.empty(); }
  /// Without a budget, all that are left. None if the budget is spent.
  Bundle take(double secondsSpent);

private:
  const Settings &settings;
  Bundle left;
  size_t lastSize = 0;
  double lastBegan = 0;
};

} // namespace guimut

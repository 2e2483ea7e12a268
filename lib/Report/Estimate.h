#pragma once

#include <optional>
#include <vector>

namespace guimut {

/// Says how long a piece of work will still take, or nothing where that would be a guess. It goes
/// by the later half of the time so far, since work often begins with what was cached. Times are
/// seconds on any clock.
class Estimate {
public:
  explicit Estimate(double now) : began(now) {}

  /// Amounts are in any unit. If less is done than before, as when a share shrinks because more
  /// work has turned up, the unit is taken to have grown.
  void advance(double now, double done, std::optional<double> total);

  std::optional<double> secondsLeft(double now) const;

private:
  struct Sample {
    double time, done;
  };

  double began;
  /// One for each second in which something got done.
  std::vector<Sample> samples;
  std::optional<double> whole;
};

} // namespace guimut

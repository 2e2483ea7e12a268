#include "Report/Estimate.h"

#include <algorithm>
#include <cmath>

namespace guimut {

void Estimate::advance(double now, double done, std::optional<double> total) {
  whole = total;
  const double before = samples.empty() ? 0 : samples.back().done;
  if (done < before)
    for (Sample &sample : samples)
      sample.done *= done / before;
  if (done <= before)
    return;
  if (!samples.empty() && std::floor(samples.back().time) == std::floor(now))
    samples.pop_back();
  samples.push_back({now, done});
}

std::optional<double> Estimate::secondsLeft(double now) const {
  constexpr int fewestSteps = 3;
  if (!whole || std::ssize(samples) <= fewestSteps)
    return std::nullopt;
  const Sample &last = samples.back();
  const Sample &first =
      *std::min(std::ranges::lower_bound(samples, (began + last.time) / 2, {}, &Sample::time),
                samples.end() - 1 - fewestSteps);
  const double gained = last.done - first.done, remaining = *whole - last.done;
  const bool isTooEarly = gained < *whole / 50 && last.time - began < 30;
  if (gained <= 0 || remaining <= 0 || isTooEarly)
    return std::nullopt;
  // A step that outlasts all that was left, or all that was measured, is unlike the others.
  const double measured = last.time - first.time, silence = now - last.time;
  if (silence > std::min(remaining / gained * measured, measured))
    return std::nullopt;
  return remaining / gained * measured;
}

} // namespace guimut

#include "Model/Score.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace guimut {

static std::optional<double> share(unsigned part, unsigned rest) {
  if (part + rest == 0)
    return std::nullopt;
  return static_cast<double>(part) / (part + rest);
}

unsigned Tally::total() const { return std::accumulate(counts.begin(), counts.end(), 0U); }

unsigned Tally::missed() const {
  return count(Verdict::Survived) + count(Verdict::NotExercised) + count(Verdict::NotCovered);
}

std::optional<double> Tally::score() const { return share(caught(), missed()); }

std::optional<double> Tally::robustness() const { return share(tolerated(), caught()); }

bool isMissed(const Result &result) {
  Tally one;
  one.add(result.outcome.verdict);
  return !result.mutant.tolerated && one.missed() == 1;
}

bool showsBrittleTest(const Result &result) {
  return result.mutant.tolerated && result.outcome.verdict == Verdict::Killed;
}

Interval confidenceInterval(unsigned successes, unsigned trials) {
  if (trials == 0)
    return {};
  constexpr double z = 1.959964;
  const double centre = successes + z * z / 2;
  const double reach = z * std::sqrt(1.0 * successes * (trials - successes) / trials + z * z / 4);
  const double weight = trials + z * z;
  return {std::max(0.0, (centre - reach) / weight), std::min(1.0, (centre + reach) / weight)};
}

Scores scoreResults(const Results &results) {
  Scores scores;
  std::map<std::pair<bool, std::string>, Tally> rows;
  for (const Result &result : results.results) {
    const Mutant &mutant = result.mutant;
    (mutant.tolerated ? scores.toTolerate : scores.toDetect).add(result.outcome.verdict);
    rows[{mutant.tolerated, mutant.acronym}].add(result.outcome.verdict);
  }
  for (const auto &[key, tally] : rows)
    scores.operators.push_back({key.second, key.first, tally});
  scores.isOfChanges = results.isOfChanges;
  scores.score = scores.toDetect.score();
  scores.robustness = scores.toTolerate.robustness();
  if (results.sampled && scores.score)
    scores.interval = confidenceInterval(scores.toDetect.caught(),
                                         scores.toDetect.caught() + scores.toDetect.missed());
  return scores;
}

} // namespace guimut

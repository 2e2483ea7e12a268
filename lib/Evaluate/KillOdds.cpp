#include "Evaluate/KillOdds.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

KillOdds::Kind KillOdds::kindOf(const Mutant &mutant, const Test &test) const {
  const std::optional<Coverage::SiteIndex> site = coverage->indexOf(*mutant.site);
  return {mutant.acronym, coverage->closeness(*mutant.site, test),
          site && killsAt.contains({*site, &test}), /*isRare=*/true, /*isFirst=*/true};
}

static double firstGuess(const KillOdds::Kind &kind) {
  constexpr double byCloseness[] = {0.002, 0.01, 0.15, 0.15, 0.2, 0.2};
  return (kind.hasKilledHere ? 0.3 : byCloseness[kind.closeness]) * (kind.isFirst ? 1 : 0.6);
}

/// The guess is scaled by how all trials of the operator have fared. It counts as a few trials of
/// its own kind, and the real ones soon outweigh it.
double KillOdds::chanceOf(const Kind &kind) const {
  constexpr double weightOfGuess = 4, largestScale = 2;
  double guess = firstGuess(kind);
  if (const auto found = byOperator.find(kind.acronym); found != byOperator.end())
    guess *= std::min(largestScale, (found->second.kills + 1) / (found->second.guessedKills + 1));
  const auto found = counts.find(kind);
  const Count count = found == counts.end() ? Count() : found->second;
  return (count.kills + guess * weightOfGuess) / (count.trials + weightOfGuess);
}

std::vector<KillOdds::Trial> KillOdds::chooseTrials(const Mutant &mutant,
                                                    const Suite &suite) const {
  constexpr size_t few = 3, mostTrials = 8;
  // Finding the mutant behind a failure takes about so many runs of the case that failed.
  constexpr double runsOfSearch = 4;
  std::vector<Trial> candidates;
  std::map<Coverage::Closeness, size_t> equallyNear;
  for (const Test *part : suite.partsOf(suite.testsFor(mutant.site->key), mutant.site->key))
    if (coverage->mayChange(mutant, *part) && (part->isCase() || !suite.hasUsableCases(*part)))
      ++equallyNear[candidates.emplace_back(Trial{part, kindOf(mutant, *part)}).kind.closeness];
  for (Trial &trial : candidates)
    trial.kind.isRare = equallyNear[trial.kind.closeness] <= few;
  std::ranges::sort(candidates, {}, [&](const Trial &trial) {
    return std::pair(coverage->secondsOf(*trial.test) / chanceOf(trial.kind), trial.test);
  });

  std::vector<Trial> chosen;
  for (Trial &trial : candidates) {
    trial.kind.isFirst = chosen.empty();
    const Test *program = suite.programOf(*trial.test);
    const double seconds = coverage->secondsOf(*trial.test);
    // A bundle that fails has run half of its test in vain.
    const double lost = (program ? coverage->secondsOf(*program) : seconds) / 2;
    if (chosen.size() < mostTrials &&
        chanceOf(trial.kind) * (lost + runsOfSearch * seconds) > seconds)
      chosen.push_back(std::move(trial));
  }
  return chosen;
}

void KillOdds::addTrials(llvm::ArrayRef<Trial> trials, const Test *killer) {
  for (const Trial &trial : trials) {
    for (Count *count : {&counts[trial.kind], &byOperator[trial.kind.acronym]}) {
      ++count->trials;
      count->kills += trial.test == killer;
      count->guessedKills += firstGuess(trial.kind);
    }
    if (trial.test == killer)
      return;
  }
}

void KillOdds::addKill(const Mutant &mutant, const Test &killer) {
  const std::optional<Coverage::SiteIndex> site = coverage->indexOf(*mutant.site);
  if (!site)
    return;
  for (const Coverage::Sites &sites : {coverage->same(*site), coverage->around(*site)})
    for (const Coverage::SiteIndex other : sites)
      killsAt.emplace(other, &killer);
}

double KillOdds::suspicion(const Mutant &mutant, const Test &test) const {
  return coverage->mayChange(mutant, test) ? chanceOf(kindOf(mutant, test)) : 1e-6;
}

} // namespace guimut

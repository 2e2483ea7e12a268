// How likely a test is to kill a mutant, going by how near it comes to the widget and by how such
// mutants have fared so far. A killable mutant makes its bundles fail, which is dear to sort out,
// so likely kills are first tried alone. None of this bears on a verdict.
#pragma once

#include "Evaluate/Coverage.h"

namespace guimut {

class KillOdds {
public:
  /// The pairs of mutant and test that are taken to have the same odds.
  struct Kind {
    std::string acronym;
    Coverage::Closeness closeness;
    /// The test has killed a mutant of the same widget, or of one inside it.
    bool hasKilledHere;
    /// Few other tests come as near.
    bool isRare;
    /// The mutant has passed no other trial.
    bool isFirst;

    auto operator<=>(const Kind &) const = default;
  };
  /// A run of one mutant alone, in the hope of a kill.
  struct Trial {
    const Test *test;
    Kind kind;
  };

  explicit KillOdds(const Coverage &coverage) : coverage(&coverage) {}

  /// The trials that are expected to save more time than they take, likeliest first.
  std::vector<Trial> chooseTrials(const Mutant &mutant, const Suite &suite) const;
  /// `killer` is null if the mutant has passed them all.
  void addTrials(llvm::ArrayRef<Trial> trials, const Test *killer);
  void addKill(const Mutant &mutant, const Test &killer);

  /// Weighs the mutants of a bundle with which the test has failed.
  double suspicion(const Mutant &mutant, const Test &test) const;

private:
  struct Count {
    unsigned trials = 0, kills = 0;
    double guessedKills = 0;
  };

  Kind kindOf(const Mutant &mutant, const Test &test) const;
  double chanceOf(const Kind &kind) const;

  const Coverage *coverage;
  std::map<Kind, Count> counts;
  std::map<std::string, Count> byOperator;
  std::set<std::pair<Coverage::SiteIndex, const Test *>> killsAt;
};

} // namespace guimut

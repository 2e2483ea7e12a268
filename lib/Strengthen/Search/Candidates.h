#pragma once

#include "Scan/Vocabulary.h"
#include "Strengthen/Check.h"
#include "Strengthen/Search/Literals.h"
#include "Strengthen/TestIndex.h"
#include "Workspace/Secrets.h"

namespace guimut {

/// The checks that would kill a missed mutant, as far as the probe's answers tell. It runs nothing.
class Candidates {
public:
  /// Where a check goes, whether it is late, and what it asks.
  using Key = std::tuple<Block, bool, Question>;

  Candidates(const TestIndex &index, const Literals &literals, const InspectionReader &reader,
             SecretValues secrets)
      : index(index), literals(literals), reader(reader), secrets(std::move(secrets)) {}

  /// For a campaign with no mutant that adds a widget: a check that one could break is then unfit.
  void assumeAdditions(NameList classes) { addedClasses = classes; }
  /// Adds what tells the mutant's run from the original's.
  void addKills(const Mutant &mutant, Scenario &scenario, const Inspection &run);
  /// What differs in this run is of no use, whether it is a candidate already or becomes one.
  void ruleOut(const Scenario &scenario, const Inspection &run, Hindrance why);
  /// Nothing of the trial is of use.
  void ruleOut(const Scenario &trial, Hindrance why);
  /// Those that would fail in the run, whether they are candidates already or become so.
  std::set<Key> keysFailingIn(const Scenario &scenario, const Inspection &run) const;
  /// A check in a test must hold each time that any test gets to its place.
  void holdAgainst(const Scenario &scenario);

  /// Whether the test's file could spell it.
  bool canSpell(Question question, int place) const;

  /// Those that are not ruled out, in an order that is the same in every run.
  CheckList usable();
  /// Without the secrets and passwords that it has.
  std::string masked(std::string text) const;
  bool hasKill(const Mutant &mutant) const;
  void noteHindrance(const Mutant &mutant, Hindrance hindrance);
  Hindrance hindranceOf(const Mutant &mutant) const;
  /// `touched` is what a test of it would write, start or connect to.
  void noteHarm(const Mutant &mutant, const std::string &touched);
  std::string harmOf(const Mutant &mutant) const;

private:
  CheckList failingIn(const Scenario &scenario, const Inspection &run,
                      llvm::ArrayRef<Check *> checks) const;
  std::optional<Key> keyOf(const Scenario &scenario, const InspectedDifference &difference) const;
  bool canSpell(const AskedSubject &subject, const TestFile &file) const;
  bool canSpellAnswer(Question question, llvm::StringRef answer) const;
  bool noticesAdditions(Question question) const;
  bool hasType(const AskedSubject &subject, const std::string &type) const;
  bool allowsText(const std::string &text) const;
  bool mayBeSecret(const std::string &text) const;

  const TestIndex &index;
  const Literals &literals;
  const InspectionReader &reader;
  SecretValues secrets;
  std::optional<NameList> addedClasses;
  std::map<Key, Check> checks;
  std::map<Key, Hindrance> ruledOut;
  std::map<const Scenario *, Hindrance> ruledOutTrials;
  std::map<const Mutant *, CheckList> byMutant;
  std::map<const Mutant *, Hindrance> hindrances;
  std::map<const Mutant *, std::string> harms;
};

/// The actions' block, unless the scenario is a test as it is or only waits.
Block blockOf(const Scenario &scenario, int place, const TestIndex &index);

} // namespace guimut

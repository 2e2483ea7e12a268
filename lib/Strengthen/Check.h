// The plain values that the search for checks hands to the writer and the proof.
#pragma once

#include "Execute/Footprint.h"
#include "Execute/RuntimeLog.h"
#include "Registry.h"
#include "Strengthen/Inspection.h"
#include "Suite/Test.h"

namespace guimut {

/// One way to run a test: as it is, or as a trial that goes its own way from one place.
struct Scenario {
  const Test *test;
  /// Orders them the same in every run.
  size_t number = 0;
  /// Of a trial.
  int place = -1;
  std::vector<Question> actions = {};
  int waitMilliseconds = 0;

  // What it does on the original.

  Inspection original = {};
  double seconds = 0;
  std::set<std::string> reached = {}, exercised = {};
  Footprint footprint = {};
  /// Of a trial that is not used for it: what it would touch that no test of the user's does.
  std::string harm = {};
  /// Its last input goes by position, and one beside it opens a dialog. If the widgets ever shift,
  /// the test must fail and not hang.
  bool isBesideDialog = false;
  /// Its answers have been held against other desktops.
  bool isSteadied = false;

  /// The other desktops on which the test fails as it is.
  std::set<std::string> failsWith = {};

  /// Takes `reached` and `exercised` from a run that has recorded coverage.
  void noteReach(const RuntimeLog &log);
  /// Whether the mutant can change anything in it.
  bool meets(const Mutant &mutant) const {
    return (waitsUntilExercised(mutant) ? exercised : reached).contains(keyToReach(mutant));
  }
  bool isTrial() const { return place >= 0; }
  bool hasInput() const {
    return !actions.empty() && actions.back().second->form == TraitForm::Input;
  }
  bool hasReach() const {
    return llvm::any_of(actions,
                        [](const Question &one) { return one.second->form == TraitForm::Reach; });
  }
};

/// Whether a trial's last action, or its waiting, has an effect that a check could be about.
bool changesAnything(const Scenario &trial);
bool opensDialog(const Scenario &trial);
/// A signal that a test sends by itself tells of a change that has not happened.
bool isEmission(const Scenario &trial);

/// The first of `some` that is not among the `known`, or nothing.
std::string firstBeyond(const std::set<std::string> &some, const std::set<std::string> &known);

/// Where checks go: to a place of a test, or to the end of the lines that repeat a trial.
struct Block {
  int place;
  /// Null for a test as it is.
  const Scenario *trial = nullptr;

  std::pair<int, size_t> order() const { return {place, trial ? trial->number + 1 : 0}; }
  bool operator<(const Block &other) const { return order() < other.order(); }
  bool operator==(const Block &) const = default;
};

/// Why a mutant has no check, from the least to the most that was found for it.
enum class Hindrance {
  NeverReached,
  NoPlace,
  NeverSent,
  NothingDiffers,
  Harmful,
  Unspeakable,
  Unsteady,
  Brittle,
  NoRoom,
  Unproven,
};

struct Check {
  Block block;
  Question question;
  /// As JSON.
  llvm::StringRef expected;
  /// The answer comes only after events have been handled.
  bool isLate = false;
  /// The one in which it was found.
  Scenario *scenario = nullptr;
  std::set<const Mutant *> kills = {};
  std::optional<Hindrance> ruledOut = {};
};

using CheckList = std::vector<Check *>;

} // namespace guimut

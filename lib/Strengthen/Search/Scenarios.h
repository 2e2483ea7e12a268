#pragma once

#include "Strengthen/Runner.h"
#include "Strengthen/Search/Candidates.h"

#include "llvm/ADT/StringExtras.h"

#include <deque>

namespace guimut {

using SiteKeys = std::set<std::string>;

/// The ways to run the tests that have been tried on the original. A test that a user would add
/// starts as one of theirs does, and then shows a window or sends an event. A trial does that
/// within the running test, so that hundreds can be tried with one build.
class Scenarios {
public:
  /// A trial may emit the `events` by itself.
  Scenarios(const TestIndex &index, const Candidates &candidates, InspectionReader &reader,
            JobRunner &runner, const std::set<std::string> &events)
      : index(index), candidates(candidates), reader(reader), runner(runner),
        events(llvm::join(events, " ")) {}

  /// The smallest tests that reach the sites, and their programs.
  llvm::Error addTests(const Suite &suite, const SiteKeys &sites);
  /// A trial for each window that a test can make.
  llvm::Error addWindows();
  /// Trials that show windows and turn their pages, to bring the sites on screen. What the `blind`
  /// show does not count.
  llvm::Error addShowing(const SiteKeys &sites, const std::set<const Scenario *> &blind = {});
  /// Trials that open context menus and call methods, and then bring the sites on screen.
  llvm::Error addReaching(const SiteKeys &sites);
  /// Trials that only wait, at the end of each test that sets off one of the listeners.
  llvm::Expected<std::vector<Scenario *>> addWaiting(const SiteKeys &listeners);
  /// One trial for each input in a test that has any of the listeners. A later call tries those
  /// that set one off again, from another state.
  llvm::Expected<std::vector<Scenario *>> addInputs(const SiteKeys &listeners);

  /// The scenario that a trial branches from.
  const Scenario &sourceOf(const Scenario &trial) const { return *sources.at(&trial); }
  /// Whether the listener has run before the trial's last action, as far as can be told.
  bool isOfSetUp(const std::string &site, const Scenario &trial) const;
  /// For the log: a line for each scenario.
  std::string describe() const;
  Job jobOf(const Scenario &scenario, std::function<void(Inspection, RunResult &)> done) const;

  std::deque<Scenario> all;
  /// Whole programs, whose cases are among the above.
  std::deque<Scenario> programs;
  /// The tests that do not pass when they are inspected.
  std::vector<std::string> failingTests;
  /// By test program. A new test may do no more than its neighbours do.
  std::map<std::string, Footprint> footprints;

private:
  /// An action that a scenario could take.
  struct Offer {
    const Scenario *source;
    int place;
    Question action;
    size_t setUpLines;
  };

  /// By what they do to which widget of which class, the shortest set-up first.
  std::map<std::string, std::vector<Offer>> offersOf(TraitForm form, const SiteKeys &sites) const;
  bool reachesMore(const Scenario &trial) const;
  bool canGoOn(const Scenario &source, TraitForm form) const;
  std::string signatureOf(Question action) const;
  Scenario &addTrial(const Scenario &source, int place, std::optional<Question> action, int wait);
  Scenario *addPrimed(llvm::ArrayRef<Offer> alike, llvm::ArrayRef<const Scenario *> earlier);
  std::vector<Scenario *> addOtherStates(llvm::ArrayRef<Offer> alike,
                                         llvm::ArrayRef<const Scenario *> earlier,
                                         llvm::ArrayRef<const Offer *> primers);
  std::string harmOf(const Scenario &trial) const;
  llvm::Error runOnOriginal(llvm::ArrayRef<Scenario *> some, const std::string &work);

  const TestIndex &index;
  const Candidates &candidates;
  InspectionReader &reader;
  JobRunner &runner;
  const std::string events;
  std::map<const Scenario *, const Scenario *> sources;
  /// The trials of each action.
  std::map<std::string, std::vector<const Scenario *>> tried;
};

bool overlap(const SiteKeys &some, const SiteKeys &others);

} // namespace guimut

#include "Strengthen/Search/Search.h"

#include "Registry.h"
#include "Strengthen/Search/Cover.h"

namespace guimut {
namespace {

SiteKeys keysOf(llvm::ArrayRef<const Mutant *> mutants) {
  SiteKeys keys;
  for (const Mutant *mutant : mutants)
    keys.insert(mutant->site->key);
  return keys;
}

bool exercises(const Mutant &mutant, const Scenario &scenario) {
  const Site &site = *mutant.site;
  const bool waits = site.hasToolkit() && site.subject != Subject::Update;
  return (waits ? scenario.exercised : scenario.reached).contains(keyToReach(mutant));
}

} // namespace

Search::Mutants Search::withoutKill(bool listeners) const {
  Mutants mutants;
  for (const Mutant *mutant : aims.missed)
    if ((mutant->site->subject == Subject::Listener) == listeners && !candidates.hasKill(*mutant))
      mutants.push_back(mutant);
  return mutants;
}

Search::Mutants Search::withoutRoom() const {
  Mutants mutants = aims.missed;
  std::erase_if(mutants, [&](const Mutant *one) {
    return candidates.hindranceOf(*one) != Hindrance::NoRoom;
  });
  for (const Check *check : chooseChecks(candidates.usable(), index))
    std::erase_if(mutants, [&](const Mutant *one) { return check->kills.contains(one); });
  return mutants;
}

/// Tests before trials, cases before whole programs, and among each those first that show most of
/// what is left. Mutants then meet in few places, where one check can kill many.
std::vector<Scenario *> Search::byCoverage(const SiteKeys &sites) {
  std::vector<Scenario *> open, ordered;
  for (Scenario &scenario : scenarios.all)
    if (!scenario.original.empty() && !scenario.hasInput() && scenario.waitMilliseconds == 0)
      open.push_back(&scenario);
  for (SiteKeys left = sites; !open.empty();) {
    auto worth = [&](const Scenario *one) {
      const auto among = [&](const SiteKeys &keys) {
        return llvm::count_if(keys, [&](const std::string &key) { return left.contains(key); });
      };
      const bool hasPlace = one->isTrial() || llvm::any_of(one->original, [&](const Pass &pass) {
                              return index.places[pass.place].place->nextLine;
                            });
      const auto shown = among(one->exercised);
      return std::tuple(hasPlace, !one->isTrial() && shown > 0, one->test->isCase(), shown,
                        !one->isTrial(), one->isTrial() && !index.places[one->place].window,
                        among(one->reached), -static_cast<int>(one->original.size()));
    };
    const auto best = std::ranges::max_element(open, {}, worth);
    std::erase_if(left, [&](const std::string &key) { return (*best)->exercised.contains(key); });
    ordered.push_back(*best);
    open.erase(best);
  }
  return ordered;
}

llvm::Error Search::observe(const Mutants &mutants, llvm::ArrayRef<Scenario *> choices,
                            llvm::function_ref<bool(const Mutant &, const Scenario &)> fits) {
  std::vector<Job> jobs;
  for (const Mutant *mutant : mutants)
    for (Scenario *scenario : choices)
      if (scenario->harm.empty() && fits(*mutant, *scenario) &&
          observed.emplace(mutant, scenario).second) {
        jobs.push_back(scenarios.jobOf(*scenario, [=, this](const Inspection &run, RunResult &) {
          candidates.addKills(*mutant, *scenario, run);
        }));
        jobs.back().mutants = {mutant};
        break;
      }
  if (jobs.empty())
    return llvm::Error::success();
  if (llvm::Error failure = runner.run("Looking for what the mutants change", jobs))
    return failure;
  for (const Scenario &test : llvm::concat<const Scenario>(scenarios.all, scenarios.programs))
    if (!test.isTrial())
      candidates.holdAgainst(test);
  return vetting.vetChosen();
}

bool Search::mayShow(const Mutant &mutant, const Scenario &scenario) const {
  const auto known = blind.find(mutant.site->owner);
  return exercises(mutant, scenario) &&
         (known == blind.end() || !known->second.contains(&scenario));
}

llvm::Error Search::findBlindTests() {
  constexpr unsigned mostRounds = 3, mutantsOfClass = 3;
  std::map<std::string, Mutants> removals;
  for (const Mutant *mutant : withoutKill(/*listeners=*/false))
    if (const Operator *known = findOperator(mutant->acronym); known && known->hidesWidget)
      removals[mutant->site->owner].push_back(mutant);
  for (unsigned round = 0; round < mostRounds && !removals.empty(); ++round) {
    const std::vector<Scenario *> choices = byCoverage(keysOf(withoutKill(/*listeners=*/false)));
    std::map<std::string, std::pair<const Scenario *, Mutants>> samples;
    Mutants all;
    for (auto [owner, mutants] : removals) {
      auto firstFor = [&](const Mutant *one) {
        const auto found = llvm::find_if(choices, [&](auto *each) { return mayShow(*one, *each); });
        return found == choices.end() ? nullptr : *found;
      };
      std::erase_if(mutants, [&](const Mutant *one) { return !firstFor(one); });
      const Scenario *scenario = mutants.empty() ? nullptr : firstFor(mutants.front());
      std::erase_if(mutants, [&](const Mutant *one) { return firstFor(one) != scenario; });
      if (mutants.size() < 2UL * mutantsOfClass)
        continue;
      samples[owner].first = scenario;
      for (unsigned at = 0; at < mutantsOfClass; ++at)
        samples[owner].second.push_back(mutants[at * mutants.size() / mutantsOfClass]);
      llvm::append_range(all, samples[owner].second);
    }
    if (llvm::Error failure = observe(all, choices, std::bind_front(&Search::mayShow, this)))
      return failure;
    std::erase_if(removals, [&](const auto &ofClass) {
      const Mutants &sample = samples[ofClass.first].second;
      return sample.empty() || llvm::any_of(sample, [&](const Mutant *one) {
               return candidates.hindranceOf(*one) > Hindrance::NothingDiffers;
             });
    });
    for (const auto &[owner, mutants] : removals) {
      blind[owner].insert(samples[owner].first);
      if (llvm::Error failure = scenarios.addShowing(keysOf(mutants), blind[owner]))
        return failure;
    }
  }
  return llvm::Error::success();
}

llvm::Error Search::searchWidgets() {
  if (llvm::Error failure = findBlindTests())
    return failure;
  const std::vector<Scenario *> choices = byCoverage(keysOf(withoutKill(/*listeners=*/false)));
  auto isUnshown = [&](const Mutant &mutant) {
    return llvm::none_of(choices, [&](const Scenario *one) { return exercises(mutant, *one); });
  };
  auto fits = [&](const Mutant &mutant, const Scenario &scenario) {
    return mayShow(mutant, scenario) || (scenario.meets(mutant) && isUnshown(mutant));
  };
  if (llvm::Error failure = observe(withoutKill(/*listeners=*/false), choices, fits))
    return failure;
  // Another test may hold the widget. If a check was found and is unfit, so would it be there.
  Mutants again = withoutKill(/*listeners=*/false);
  std::erase_if(again, [&](const Mutant *one) {
    return candidates.hindranceOf(*one) > Hindrance::Unspeakable;
  });
  return observe(again, choices, [&](const Mutant &mutant, const Scenario &scenario) {
    return exercises(mutant, scenario) && llvm::none_of(choices, [&](const Scenario *earlier) {
             return observed.contains({&mutant, earlier}) && earlier->isTrial() &&
                    earlier->place == scenario.place;
           });
  });
}

llvm::Error Search::searchWidgetsAfterInputs() {
  Mutants unseen = withoutKill(/*listeners=*/false);
  std::erase_if(unseen, [&](const Mutant *one) {
    return candidates.hindranceOf(*one) > Hindrance::NeverSent;
  });
  std::vector<Scenario *> trials;
  for (Scenario &trial : scenarios.all)
    if (trial.hasInput() && !trial.original.empty() && !isEmission(trial) && !opensDialog(trial))
      trials.push_back(&trial);
  return observe(unseen, trials, exercises);
}

llvm::Error Search::searchListeners(bool mayTry) {
  constexpr unsigned mostTests = 3, mostStates = 3;
  auto open = [&] { return withoutKill(/*listeners=*/true); };
  const std::vector<Scenario *> tests = byCoverage(keysOf(open()));
  for (unsigned round = 0; round < mostTests; ++round)
    if (llvm::Error failure = observe(open(), tests, exercises))
      return failure;
  std::vector<Scenario *> trials;
  if (llvm::Error failure = scenarios.addWaiting(keysOf(open())).moveInto(trials))
    return failure;
  if (llvm::Error failure =
          observe(open(), trials, [](const Mutant &mutant, const Scenario &trial) {
            return exercises(mutant, trial) && !trial.original.back().changes.empty();
          }))
    return failure;

  std::vector<Scenario *> emissions;
  for (unsigned round = 0; mayTry && round < mostStates; ++round) {
    // A second call of a repeatable listener changes nothing in any state.
    Mutants mutants = open();
    std::erase_if(mutants, [](const Mutant *one) { return canBeEquivalent(*one); });
    if (llvm::Error failure = scenarios.addInputs(keysOf(mutants)).moveInto(trials))
      return failure;
    // A user's input goes first, even if it takes another before it.
    llvm::copy_if(trials, std::back_inserter(emissions),
                  [](auto *one) { return isEmission(*one); });
    std::erase_if(trials, [](auto *one) { return isEmission(*one); });
    if (round > 0)
      llvm::append_range(trials, std::exchange(emissions, {}));
    auto sends = [&](const Mutant &mutant, const Scenario &trial) {
      if (!exercises(mutant, trial))
        return false;
      // What the set-up sends is not the action's doing, unless that is on the listener's widget.
      const AskedSubject &subject = *trial.actions.back().first;
      const std::string &name =
          subject.handle < 0 ? subject.text : index.handles[subject.handle]->name;
      if (scenarios.isOfSetUp(mutant.site->key, trial) &&
          trial.actions.back().second->text != mutant.site->event &&
          (name.empty() || !llvm::StringRef(mutant.site->widget).contains_insensitive(name)))
        return false;
      candidates.noteHindrance(mutant, Hindrance::NothingDiffers);
      return !canBeEquivalent(mutant) && changesAnything(trial);
    };
    for (unsigned attempt = 0; attempt < (round > 0 ? 6U : 3U); ++attempt)
      if (llvm::Error failure = observe(open(), trials, sends))
        return failure;
    std::erase_if(trials, [&](auto *one) { return !index.places[one->place].window; });
    if (llvm::Error failure = observe(withoutRoom(), trials, sends))
      return failure;
  }
  return llvm::Error::success();
}

llvm::Error Search::mergeListenerTests() {
  std::multimap<std::string, const Scenario *> trialsOfSite;
  std::vector<Scenario *> trials;
  for (const Check *check : chooseChecks(candidates.usable(), index))
    if (check->block.trial && check->scenario->hasInput()) {
      trials.push_back(check->scenario);
      for (const Mutant *mutant : check->kills)
        trialsOfSite.emplace(mutant->site->key, check->scenario);
    }
  Mutants listeners = aims.missed;
  std::erase_if(listeners, [](const Mutant *one) {
    return one->site->subject != Subject::Listener || canBeEquivalent(*one);
  });
  return observe(listeners, trials, [&](const Mutant &mutant, const Scenario &trial) {
    return llvm::is_contained(
        llvm::make_second_range(llvm::make_range(trialsOfSite.equal_range(mutant.site->key))),
        &trial);
  });
}

llvm::Error Search::run(const Suite &suite, bool mayTry) {
  if (llvm::Error failure = scenarios.addTests(suite, keysOf(aims.missed)))
    return failure;
  if (llvm::Error failure = scenarios.addWindows())
    return failure;
  if (llvm::Error failure = scenarios.addShowing(keysOf(aims.missed)))
    return failure;
  if (llvm::Error failure =
          mayTry ? scenarios.addReaching(keysOf(aims.missed)) : llvm::Error::success())
    return failure;
  for (const Mutant *mutant : aims.missed) {
    if (!suite.testsFor(mutant->site->key).empty())
      candidates.noteHindrance(*mutant, Hindrance::NoPlace);
    for (const Scenario &scenario : scenarios.all)
      if (!scenario.original.empty() && scenario.reached.contains(mutant->site->key))
        candidates.noteHindrance(*mutant, Hindrance::NeverSent);
  }
  if (llvm::Error failure = searchWidgets())
    return failure;
  if (llvm::Error failure = searchListeners(mayTry))
    return failure;
  if (llvm::Error failure = mergeListenerTests())
    return failure;
  if (llvm::Error failure = searchWidgetsAfterInputs())
    return failure;
  for (const Scenario &trial : scenarios.all)
    for (const Mutant *mutant : trial.harm.empty() ? Mutants() : aims.missed)
      if (const std::string &key = mutant->site->key;
          exercises(*mutant, trial)
              ? mutant->site->subject != Subject::Listener || !scenarios.isOfSetUp(key, trial)
              : trial.reached.contains(key) &&
                    candidates.hindranceOf(*mutant) == Hindrance::NeverReached)
        candidates.noteHarm(*mutant, trial.harm);
  return llvm::Error::success();
}

} // namespace guimut

#include "Strengthen/Search/Scenarios.h"

#include "Strengthen/Write/Names.h"
#include "Support/Text.h"

#include "llvm/Support/FormatVariadic.h"

namespace guimut {

bool overlap(const SiteKeys &some, const SiteKeys &others) {
  return llvm::any_of(some, [&](const std::string &key) { return others.contains(key); });
}

Job Scenarios::jobOf(const Scenario &scenario,
                     std::function<void(Inspection, RunResult &)> done) const {
  Job job = {.test = *scenario.test, .inspected = true};
  job.test.seconds = scenario.seconds;
  job.test.step.environment[inspection::eventsVariable] = events;
  if (scenario.isTrial()) {
    std::string trial = llvm::formatv("{0} {1}", scenario.place, scenario.waitMilliseconds);
    for (const auto &[subject, trait] : scenario.actions)
      trial += " " + subject->key + " " + trait->key;
    job.test.step.environment[inspection::trialVariable] = trial;
  }
  job.done = [this, done = std::move(done)](RunResult &run) {
    done(reader.read(run.inspections), run);
  };
  return job;
}

std::string Scenarios::describe() const {
  std::string text = "Tried on the original:\n";
  for (const Scenario &scenario : all) {
    text += scenario.test->name;
    if (scenario.isTrial()) {
      const TestPlace &place = index.places[scenario.place];
      text += place.window ? ": make " + place.window->name
                           : ", from line " + std::to_string(place.place->line);
    }
    for (const auto &[subject, trait] : scenario.actions)
      text += "; " + trait->words + " " + nameOfSubject(*subject, index) +
              (trait->text.empty() ? "" : " " + trait->text);
    text += !scenario.harm.empty()
                ? ": not used, as it would touch " + printable(scenario.harm) + "\n"
            : scenario.original.empty() ? ": no answer\n"
                                        : llvm::formatv(": {0:f1} s\n", scenario.seconds).str();
  }
  return text + "\n";
}

/// The user runs a new test without a sandbox, and in a home that has files in it.
std::string Scenarios::harmOf(const Scenario &trial) const {
  Footprint before = footprints.at(trial.test->programName());
  std::string harm = firstBeyond(trial.footprint.touched, before.touched);
  // A window looks for documents in order to show them.
  const WindowClass *made = index.places[trial.place].window;
  const bool onlyShows = !trial.hasInput() && !trial.hasReach() && (!made || made->isWidget);
  if (!harm.empty() || onlyShows)
    return harm;
  before.add(sourceOf(trial).footprint);
  return firstBeyond(trial.footprint.sought, before.sought);
}

llvm::Error Scenarios::runOnOriginal(llvm::ArrayRef<Scenario *> some, const std::string &work) {
  std::vector<Job> jobs;
  for (Scenario *scenario : some) {
    jobs.push_back(jobOf(*scenario, [=, this](Inspection answers, RunResult &run) {
      if (!scenario->isTrial() && run.failed())
        failingTests.push_back(scenario->test->name);
      scenario->footprint = std::move(run.footprint);
      if (!scenario->isTrial())
        footprints[scenario->test->programName()].add(scenario->footprint);
      const Phase last = scenario->waitMilliseconds ? Phase::AfterWaiting : Phase::AfterActions;
      if (scenario->isTrial() ? answers.empty() || answers.back().phase != last : run.failed())
        return;
      if (scenario->isTrial())
        scenario->harm = harmOf(*scenario);
      if (scenario->harm.empty())
        scenario->original = std::move(answers);
      scenario->seconds = run.seconds;
      scenario->noteReach(run.log);
    }));
    jobs.back().recordsCoverage = true;
    // Nothing tells yet how long the answers take. A trial hangs more often, and answers only once.
    constexpr double secondsToAnswer = 60;
    jobs.back().test.seconds =
        scenario->test->seconds + (scenario->isTrial() ? 0 : secondsToAnswer);
  }
  if (llvm::Error failure = runner.run(work, jobs))
    return failure;
  // Changed settings are saved when events are next handled, which a test need not do.
  std::vector<Scenario *> again;
  for (Scenario *trial : some)
    if (trial->hasInput() && trial->harm.starts_with("~/.") &&
        std::exchange(trial->waitMilliseconds, 0) > 0)
      again.push_back(trial);
  return again.empty() ? llvm::Error::success() : runOnOriginal(again, work);
}

llvm::Error Scenarios::addTests(const Suite &suite, const SiteKeys &sites) {
  std::vector<Scenario *> added;
  const bool hasWindows = llvm::any_of(index.places, [](auto &place) { return place.window; });
  for (const Test &program : suite.all()) {
    if (program.isCase() || (program.reached.empty() && !hasWindows))
      continue;
    const TestList cases = suite.usableCasesOf(program);
    auto isWanted = [&](const Test &test) {
      return llvm::any_of(test.reached,
                          [&](const std::string &key) { return sites.contains(key); }) ||
             llvm::any_of(index.places, [&](const TestPlace &place) {
               return place.window && (!test.isCase() || llvm::StringRef(test.name).ends_with(
                                                             "::" + place.function->name));
             });
    };
    const size_t before = added.size();
    for (const Test *test : cases)
      if (isWanted(*test))
        added.push_back(&all.emplace_back(Scenario{test, all.size()}));
    // Some cases pass only after others.
    const bool addsSites = llvm::any_of(program.reached, [&](const std::string &key) {
      return sites.contains(key) &&
             llvm::none_of(cases, [&](const Test *test) { return test->reaches(key); });
    });
    if (!suite.isUsable(program))
      continue;
    if (cases.empty() ? isWanted(program) : addsSites)
      added.push_back(&all.emplace_back(Scenario{&program, all.size()}));
    else if (added.size() > before)
      added.push_back(&programs.emplace_back(Scenario{&program}));
  }
  return runOnOriginal(added, "Looking at what the tests hold");
}

Scenario &Scenarios::addTrial(const Scenario &source, int place, std::optional<Question> action,
                              int wait) {
  Scenario &trial =
      all.emplace_back(Scenario{source.test, all.size(), place, source.actions, wait});
  sources[&trial] = &source;
  if (action) {
    trial.actions.push_back(*action);
    tried[signatureOf(*action)].push_back(&trial);
  }
  return trial;
}

bool Scenarios::isOfSetUp(const std::string &site, const Scenario &trial) const {
  // A test goes on after the place, so the other trials from there tell more.
  return sourceOf(trial).exercised.contains(site) && llvm::none_of(sources, [&](const auto &other) {
           return other.second == &sourceOf(trial) && other.first->place == trial.place &&
                  !other.first->original.empty() && !other.first->exercised.contains(site);
         });
}

std::string Scenarios::signatureOf(Question action) const {
  const auto [subject, trait] = action;
  // The ways to show a window are one.
  std::string signature = trait->words + trait->text + (trait->words == "show" ? "" : trait->code);
  for (const AskedSubject *each = subject; each; each = each->scope)
    if (const Handle *handle = each->handle < 0 ? nullptr : index.handles[each->handle])
      signature +=
          handle->held->name + (each == subject && trait->form == TraitForm::Input ? handle->name
                                : handle->type == Handle::Call                     ? handle->callee
                                                                                   : "");
    else
      signature += each->code + each->text;
  return signature;
}

bool Scenarios::reachesMore(const Scenario &trial) const {
  return !firstBeyond(trial.reached, sourceOf(trial).reached).empty();
}

bool Scenarios::canGoOn(const Scenario &source, TraitForm form) const {
  if (!source.isTrial())
    return true;
  if (opensDialog(source) || (form == TraitForm::Reach && source.hasReach()))
    return false;
  const Scenario &before = sourceOf(source);
  // One input may enable a button, or show it.
  if (source.hasInput())
    return form == TraitForm::Input && !before.hasInput() && !isEmission(source) &&
           source.actions.size() == before.actions.size() + 1;
  if (source.hasReach() && !before.hasReach())
    return reachesMore(source);
  return source.waitMilliseconds == 0;
}

std::map<std::string, std::vector<Scenarios::Offer>>
Scenarios::offersOf(TraitForm form, const SiteKeys &sites) const {
  constexpr size_t mostSetUpLines = 16;
  std::map<std::string, std::vector<Offer>> offers;
  for (const Scenario &source : all) {
    if (!canGoOn(source, form) || (form != TraitForm::Reach && !overlap(sites, source.reached)))
      continue;
    // What could be done without the last action is done so.
    const AnswerMap before = form == TraitForm::Input && (source.hasInput() || source.hasReach())
                                 ? answersAfter(source.original, Phase::Reached)
                                 : AnswerMap();
    bool hasChanged = false;
    replay(source.original, [&](const Pass &pass, const AnswerMap &answers) {
      hasChanged |= !pass.changes.empty();
      if ((source.isTrial() && pass.phase != Phase::AfterActions) ||
          !index.canContinue(pass.place) ||
          (!source.isTrial() && index.places[pass.place].place->precedesCheck))
        return;
      const size_t lines = source.actions.size() + index.setUpLines(pass.place);
      if (!std::exchange(hasChanged, false) || lines > mostSetUpLines)
        return;
      for (const auto &[action, isHeard] : answers)
        if (action.second->form == form && isHeard == "true" && before.lookup(action) != "true" &&
            candidates.canSpell(action, pass.place))
          offers[signatureOf(action)].push_back({&source, pass.place, action, lines});
    });
  }
  for (std::vector<Offer> &alike : llvm::make_second_range(offers))
    std::ranges::sort(alike, {}, [&](const Offer &one) {
      const int penalty = one.action.second->penalty;
      return std::tuple(form == TraitForm::Show ? 0 : penalty, one.setUpLines,
                        index.places[one.place].window != nullptr, penalty, -one.place,
                        one.source->number, std::string_view(one.action.first->key));
    });
  return offers;
}

llvm::Error Scenarios::addWindows() {
  std::vector<Scenario *> added;
  const size_t tests = all.size();
  for (int place = 0; place < static_cast<int>(index.places.size()); ++place)
    for (size_t at = 0; index.places[place].window && at < tests; ++at)
      if (llvm::any_of(all[at].original, [&](const Pass &pass) {
            return index.places[pass.place].place == index.places[place].place;
          })) {
        added.push_back(&addTrial(all[at], place, std::nullopt, 0));
        break;
      }
  return runOnOriginal(added, "Making windows that no test makes");
}

llvm::Error Scenarios::addShowing(const SiteKeys &sites, const std::set<const Scenario *> &blind) {
  constexpr unsigned mostSteps = 4;
  for (unsigned step = 0; step < mostSteps; ++step) {
    SiteKeys unseen = sites;
    for (const Scenario &scenario : all)
      std::erase_if(unseen, [&](const std::string &key) {
        return scenario.harm.empty() && !blind.contains(&scenario) &&
               scenario.exercised.contains(key);
      });
    std::vector<Scenario *> added;
    for (const auto &[signature, alike] : offersOf(TraitForm::Show, unseen)) {
      // A later place may have widgets that the earlier ones lacked.
      const std::vector<const Scenario *> earlier = tried[signature];
      SiteKeys untried = unseen;
      for (const Scenario *trial : earlier)
        std::erase_if(untried,
                      [&](const std::string &key) { return trial->reached.contains(key); });
      const Offer *best = nullptr;
      for (const Offer &offer : alike)
        if (overlap(untried, offer.source->reached) &&
            (!best || (!earlier.empty() && best->source == offer.source &&
                       best->action.second == offer.action.second)) &&
            llvm::none_of(earlier, [&](const Scenario *trial) {
              return trial->place == offer.place && sources.at(trial) == offer.source;
            }))
          best = &offer;
      if (best)
        added.push_back(&addTrial(*best->source, best->place, best->action, 0));
    }
    if (llvm::Error failure = runOnOriginal(added, "Showing what no test shows"))
      return failure;
  }
  return llvm::Error::success();
}

llvm::Error Scenarios::addReaching(const SiteKeys &sites) {
  constexpr unsigned mostStates = 3;
  for (unsigned state = 0; state < mostStates; ++state) {
    std::vector<Scenario *> added;
    for (const auto &[signature, alike] : offersOf(TraitForm::Reach, {})) {
      // After a failure, a test that has run other code may hold the object in another state.
      const std::vector<const Scenario *> earlier = tried[signature];
      const auto offer = llvm::find_if(alike, [&](const Offer &one) {
        return llvm::none_of(earlier, [&](const Scenario *trial) {
          return reachesMore(*trial) ||
                 firstBeyond(one.source->reached, sourceOf(*trial).reached).empty();
        });
      });
      if (offer != alike.end())
        added.push_back(&addTrial(*offer->source, offer->place, offer->action, 0));
    }
    if (llvm::Error failure = runOnOriginal(added, "Running code that no test runs"))
      return failure;
  }
  return addShowing(sites);
}

llvm::Expected<std::vector<Scenario *>> Scenarios::addWaiting(const SiteKeys &listeners) {
  constexpr int milliseconds = 1000;
  std::vector<Scenario *> added;
  SiteKeys open = listeners;
  for (size_t at = 0, end = all.size(); at < end; ++at)
    if (const Scenario &test = all[at];
        !test.isTrial() && !test.original.empty() && overlap(open, test.exercised)) {
      std::erase_if(open, [&](const std::string &key) { return test.exercised.contains(key); });
      added.push_back(&addTrial(test, test.original.back().place, std::nullopt, milliseconds));
    }
  if (llvm::Error failure = runOnOriginal(added, "Waiting for late effects"))
    return failure;
  return added;
}

} // namespace guimut

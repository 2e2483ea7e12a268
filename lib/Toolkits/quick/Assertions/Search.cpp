#include "Toolkits/quick/Assertions/Search.h"

#include "Protocol/Inspection.h"
#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

namespace guimut::quick {
namespace {

namespace json = llvm::json;

/// "click" and "clear all" give "clickClearAll".
std::string nameOfOffer(llvm::StringRef verb, llvm::StringRef word) {
  std::string name = verb.str();
  bool startsWord = true;
  for (const char letter : word)
    if (const bool wasStart = std::exchange(startsWord, !llvm::isAlnum(letter)); !startsWord)
      name += wasStart ? llvm::toUpper(letter) : letter;
  return name;
}

std::vector<std::string> stringsOf(const json::Array *values) {
  std::vector<std::string> strings;
  for (const json::Value &value : values ? *values : json::Array())
    strings.emplace_back(value.getAsString().value_or(""));
  return strings;
}

bool isAnswered(const QmlAnswers &answers, const QmlAnswers::value_type &wanted) {
  const auto given = answers.find(wanted.first);
  return given != answers.end() && given->second == wanted.second;
}

} // namespace

CheckSearch::CheckSearch(const StrengthenInput &input, llvm::ArrayRef<CheckPlace> places,
                         llvm::ArrayRef<OtherDesktop> desktops, const Literals &literals)
    : secrets(input.plan.recipe.secrets), input(input), places(places), desktops(desktops),
      literals(literals) {
  for (const Mutant *mutant : input.aims.missed)
    if (const std::string &type = mutant->site->widgetClass;
        !type.empty() && llvm::all_of(type, llvm::isAlnum))
      types.insert(type);
  // What a listener does mostly shows in a text.
  if (llvm::any_of(input.aims.missed,
                   [](const Mutant *one) { return one->site->subject == Subject::Listener; }))
    types.insert({"Label", "Text"});
}

llvm::Error CheckSearch::run() {
  for (const auto add : {&CheckSearch::addTests, &CheckSearch::addTrials}) {
    const size_t first = scenarios.size();
    (this->*add)();
    for (const auto stage :
         {&CheckSearch::runOnOriginal, &CheckSearch::runOnMissed, &CheckSearch::vet})
      if (llvm::Error failure = (this->*stage)(first))
        return failure;
  }
  return llvm::Error::success();
}

void CheckSearch::addTests() {
  for (const Test &test : input.suite.all())
    if (input.suite.isUsable(test) && (test.isCase() || !input.suite.hasUsableCases(test)) &&
        llvm::any_of(input.aims.missed, [&](const Mutant *one) {
          return llvm::binary_search(test.reached, one->site->key);
        }))
      scenarios.push_back({{&test, scenarios.size()}});
}

void CheckSearch::addTrials() {
  constexpr size_t mostTrials = 200, mostOfOneInput = 2;
  const std::vector<const Mutant *> left = withoutKill();
  std::map<std::pair<const Document *, std::vector<std::string>>, size_t> uses;
  const size_t tests = scenarios.size();
  for (size_t number = 0; input.mayTry && number < tests; ++number) {
    const QmlScenario &source = scenarios[number];
    if (llvm::none_of(left,
                      [&](const Mutant *one) { return source.reached.contains(one->site->key); }))
      continue;
    for (const Offer &offer : source.offers)
      if (const CheckPlace &place = places[offer.place];
          place.isLast && !place.function->hasParameters && scenarios.size() < tests + mostTrials &&
          (offer.inputs.empty() || ++uses[{place.file, offer.inputs}] <= mostOfOneInput)) {
        scenarios.push_back({{source.test, scenarios.size(), offer.place}, offer});
      }
  }
}

fs::path CheckSearch::requestOf(const QmlScenario &scenario) const {
  return input.layout.output / "workspace" / "questions" /
         (std::to_string(scenario.number) + ".json");
}

llvm::Error CheckSearch::writeRequest(const QmlScenario &scenario) const {
  json::Object request{{"settle", settle}, {"types", json::Array(types)}};
  if (scenario.isTrial())
    request["trial"] = json::Object{{"place", scenario.place}, {"inputs", scenario.offer.inputs}};
  json::Object questions;
  for (const auto &[place, code] : llvm::make_first_range(scenario.answers))
    questions.try_emplace(std::to_string(place), json::Array())
        .first->second.getAsArray()
        ->push_back(code);
  if (!questions.empty())
    request["questions"] = std::move(questions);
  return writeFile(requestOf(scenario),
                   llvm::formatv("{0}", json::Value(std::move(request))).str());
}

Job CheckSearch::jobOf(QmlScenario &scenario, Done done) {
  // Finding the questions takes time that no baseline has measured.
  constexpr double secondsToAnswer = 5;
  Job job = {.test = *scenario.test, .inspected = true};
  job.test.seconds += secondsToAnswer;
  job.test.step.environment[inspection::trialVariable] = requestOf(scenario);
  job.done = [this, &scenario, done = std::move(done)](RunResult &run) {
    done(read(run, scenario), run);
  };
  return job;
}

/// A test with rows of data comes to a place once for each. An answer that differs is left empty.
QmlAnswers CheckSearch::read(const RunResult &run, QmlScenario &scenario) {
  QmlAnswers answers;
  for (const std::string &ofProcess : run.inspections)
    for (const llvm::StringRef line : llvm::split(ofProcess, '\n')) {
      const std::optional<json::Value> value = expectedToOptional(json::parse(line));
      const json::Object *message = value ? value->getAsObject() : nullptr;
      if (!message || !message->getObject("answers") || !message->getArray("offers"))
        continue;
      const int place = static_cast<int>(message->getInteger("place").value_or(0));
      for (const auto &[code, answer] : *message->getObject("answers")) {
        const llvm::StringRef text = answer.getAsString().value_or("");
        if (std::string &kept = answers.try_emplace({place, code.str()}, text).first->second;
            kept != text)
          kept.clear();
      }
      if (places[place].isInLine && !scenario.isTrial())
        scenario.offers.push_back({place, "shows", {}});
      for (const json::Value &offer : *message->getArray("offers"))
        if (const json::Object *one = offer.getAsObject())
          scenario.offers.push_back({place,
                                     nameOfOffer(one->getString("verb").value_or(""),
                                                 one->getString("word").value_or("")),
                                     stringsOf(one->getArray("inputs"))});
      addPasswords(secrets, stringsOf(message->getArray("passwords")));
    }
  return answers;
}

llvm::Error CheckSearch::runOnOriginal(size_t first) {
  std::vector<Job> jobs;
  for (QmlScenario &scenario : llvm::drop_begin(scenarios, first)) {
    if (llvm::Error failure = writeRequest(scenario))
      return failure;
    jobs.push_back(jobOf(scenario, [&](const QmlAnswers &answers, RunResult &run) {
      scenario.noteReach(run.log);
      Footprint &usual = footprints[scenario.test->programName()];
      if (scenario.isTrial()) {
        scenario.harm = firstBeyond(run.footprint.touched, usual.touched);
        if (scenario.harm.empty())
          scenario.harm = firstBeyond(run.footprint.sought, usual.sought);
      } else {
        usual.add(run.footprint);
      }
      if (!run.failed() && scenario.harm.empty())
        scenario.answers = answers;
    }));
    jobs.back().recordsCoverage = true;
  }
  if (llvm::Error failure =
          input.runner.run(first == 0 ? "Inspecting the QML tests" : "Trying new inputs", jobs))
    return failure;
  for (QmlScenario &scenario : llvm::drop_begin(scenarios, first)) {
    std::erase_if(scenario.answers, [&](const auto &one) {
      return one.second.empty() || (places[one.first.first].isInLine && !scenario.isTrial()) ||
             maskSecrets(one.first.second, secrets) != one.first.second;
    });
    if (llvm::Error failure = writeRequest(scenario))
      return failure;
  }
  return llvm::Error::success();
}

llvm::Error CheckSearch::runOnMissed(size_t first) {
  // Later scenarios are tried only if the earlier ones have shown nothing.
  constexpr size_t rounds = 6;
  for (size_t round = 0; round < rounds; ++round) {
    std::vector<Job> jobs;
    for (const Mutant *mutant : withoutKill()) {
      std::vector<QmlScenario *> fitting;
      for (QmlScenario &scenario : llvm::drop_begin(scenarios, first)) {
        if (scenario.reached.contains(mutant->site->key))
          note(*mutant, scenario.answers.empty() && !scenario.isTrial() ? Hindrance::NoPlace
                                                                        : Hindrance::NeverSent);
        const bool isOfSetUp =
            !scenario.offer.inputs.empty() && mutant->site->subject != Subject::Listener &&
            mutant->site->attribute == Attribute::Unset &&
            llvm::any_of(
                llvm::make_range(scenarios.begin(), scenarios.begin() + static_cast<long>(first)),
                [&](const QmlScenario &plain) {
                  return plain.exercised.contains(mutant->site->key);
                });
        if (!scenario.meets(*mutant) || isOfSetUp)
          continue;
        if (!scenario.harm.empty()) {
          note(*mutant, Hindrance::Harmful);
          harms.emplace(mutant, scenario.harm);
        } else if (!scenario.answers.empty()) {
          fitting.push_back(&scenario);
        }
      }
      // Those that show the site, then those with no new input, then those that show the most.
      llvm::sort(fitting, [&](const QmlScenario *one, const QmlScenario *other) {
        auto rank = [&](const QmlScenario *some) {
          return std::tuple(some->exercised.contains(mutant->site->key), some->offer.inputs.empty(),
                            some->answers.size(), some->number);
        };
        return rank(one) > rank(other);
      });
      if (round >= fitting.size())
        continue;
      QmlScenario *scenario = fitting[round];
      jobs.push_back(jobOf(*scenario, [=, this](const QmlAnswers &answers, RunResult &run) {
        if (const MutantFacts facts = run.log.factsOf(mutant->id);
            facts.applied && !facts.endedInEffect)
          compare(*scenario, *mutant, answers);
      }));
      jobs.back().mutants = {mutant};
    }
    if (jobs.empty())
      break;
    if (llvm::Error failure = input.runner.run("Comparing the mutants with the original", jobs))
      return failure;
  }
  return llvm::Error::success();
}

void CheckSearch::compare(const QmlScenario &scenario, const Mutant &mutant,
                          const QmlAnswers &answers) {
  note(mutant, Hindrance::NothingDiffers);
  for (const QmlAnswers::value_type &original : scenario.answers) {
    // An item that has left a hidden parent reads as visible, which no test should rely on.
    const bool isBackwards =
        mutant.site->subject == Subject::Widget && mutant.site->attribute == Attribute::Unset &&
        original.first.second.ends_with(".visible") && original.second == "false";
    if (isAnswered(answers, original) || isBackwards)
      continue;
    const std::optional<json::Value> value = expectedToOptional(json::parse(original.second));
    const std::string text(value ? value->getAsString().value_or("") : "");
    if (!literals.allows(text) || maskSecrets(text, secrets) != text ||
        literals.mayVary(original.second)) {
      note(mutant, Hindrance::Unspeakable);
      continue;
    }
    QmlCheck *&check = known[{&scenario, original.first}];
    if (!check)
      check = &checks.emplace_back(QmlCheck{&scenario, original.first});
    check->kills.insert(&mutant);
  }
}

llvm::Error CheckSearch::vet(size_t first) {
  std::vector<Job> jobs;
  for (QmlScenario &scenario : llvm::drop_begin(scenarios, first)) {
    QmlChecks own;
    for (QmlCheck &check : checks)
      if (check.scenario == &scenario)
        own.push_back(&check);
    if (own.empty())
      continue;
    auto ruleOut = [own, &scenario](const QmlAnswers &answers, Hindrance why) {
      for (QmlCheck *check : own)
        if (!check->ruledOut && !isAnswered(answers, *scenario.answers.find(check->question)))
          check->ruledOut = why;
    };
    for (const OtherDesktop &desktop : desktops) {
      jobs.push_back(jobOf(
          scenario, [=, this, &scenario, &desktop](const QmlAnswers &answers, RunResult &run) {
            if (run.failed() && !scenario.isTrial() && &desktop != &desktops.front())
              scenario.failsWith.insert(desktop.name);
            else
              ruleOut(answers, Hindrance::Unsteady);
          }));
      jobs.back().desktop = &desktop;
    }
    for (const std::vector<const Mutant *> &group : harmlessGroups(input.aims, {&scenario})) {
      jobs.push_back(jobOf(scenario, [=](const QmlAnswers &answers, RunResult &run) {
        if (!run.failed())
          ruleOut(answers, Hindrance::Brittle);
      }));
      jobs.back().mutants = group;
    }
  }
  return input.runner.run("Holding the checks against other desktops and harmless changes", jobs);
}

void CheckSearch::note(const Mutant &mutant, Hindrance hindrance) {
  hindrances[&mutant] = std::max(hindrances[&mutant], hindrance);
}

std::vector<const Mutant *> CheckSearch::withoutKill() const {
  std::set<const Mutant *> killed;
  for (const QmlCheck &check : checks)
    if (!check.ruledOut)
      killed.insert(check.kills.begin(), check.kills.end());
  std::vector<const Mutant *> left = input.aims.missed;
  std::erase_if(left, [&](const Mutant *one) { return killed.contains(one); });
  return left;
}

std::vector<std::vector<const Mutant *>>
harmlessGroups(const Aims &aims, llvm::ArrayRef<const Scenario *> scenarios) {
  constexpr size_t mostTogether = 4;
  std::vector<const Mutant *> met;
  llvm::copy_if(aims.harmless, std::back_inserter(met), [&](const Mutant *mutant) {
    return llvm::any_of(scenarios, [&](const Scenario *one) { return one->meets(*mutant); });
  });
  return groupByOperator(met, mostTogether);
}

} // namespace guimut::quick

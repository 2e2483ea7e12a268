// Over random suites with flaky, order-dependent and crashing tests, and mutants that mask others,
// no kill is false or lost, and neither the schedule nor --matrix changes a verdict. What is right
// comes from the suite's own description.
#include "Simulation.h"

#include <random>

namespace guimut {
namespace {

/// What one case really does.
struct Behaviour {
  /// The mutants that it detects, and how it then ends.
  std::map<std::string, StepResult::Status> detects;
  /// It detects this one only when an earlier case has run before it in its program.
  std::string detectsInOrder;
  /// In percent, whichever mutant is on.
  unsigned chanceOfFailure = 0;
};

class RandomSuite {
public:
  RandomSuite(unsigned seed, bool withFlakes) : random(seed), withFlakes(withFlakes) {
    // Each suite has enough mutants of some kind to fill bundles.
    const std::array<std::vector<const char *>, 3> kinds = {
        {{"REW-", "MWA-"}, {"REL-"}, {"MWA-", "MWS-"}}};
    for (char site = 'a'; site < 'm'; ++site)
      for (const char *acronym : kinds[(roll(70) ? seed : random()) % kinds.size()])
        if (roll(80))
          ids.push_back(acronym + std::string(1, site));
    for (const std::string &id : ids)
      if (roll(30))
        maskedBy[id] = ids[random() % ids.size()];
    for (const std::string &id : ids)
      if (roll(10))
        crashInEffect.insert(id);
      else if (id.starts_with("REL") && roll(25))
        neverFire.insert(id);
    for (unsigned program = 1 + random() % 3; program > 0; --program)
      addProgram("app" + std::to_string(program));
  }

  Simulation run(size_t executors, unsigned seed, bool bundle, bool matrix) {
    Simulation simulation;
    simulation.settings.matrix = matrix;
    simulation.tests = tests;
    simulation.strategy = {bundle, bundle, /*defersState=*/bundle && executors > 1};
    simulation.cover = [this](const Test &, CoverageLog &log) {
      for (auto &[site, facts] : log.facts)
        if (neverFire.contains("REL-" + site))
          facts &= ~uint64_t(Exercised);
    };
    for (const std::string &id : ids)
      simulation.addMutant(id);
    random.seed(seed);
    hadBadLuck.clear();
    failuresOfOriginal.clear();
    simulation.executor.script = [this](ScriptedRun &run) { play(run); };
    simulation.run(executors, seed);
    return simulation;
  }

  /// The verdict by what the cases really detect, without the tests that were found flaky.
  Verdict truthOf(const std::string &id, const Simulation &done) const {
    const Suite suite = suiteAfter(done);
    // The case did detect it in its program. If it then fails alone by chance, the kill rests on
    // the case, and stays when the program is left out.
    if (const Test *killer = suite.find(done.outcomes.at(id).killingTest);
        killer && killer->isCase() && suite.isUsable(*killer) && hadBadLuck.contains(id) &&
        behaviours.at(killer->name).detectsInOrder == id)
      return Verdict::Killed;
    bool isReached = false;
    for (const Test &test : tests) {
      if (!suite.isUsable(test) || !test.reaches(siteOf(id)))
        continue;
      isReached = true;
      if (firstDetection(test, id))
        return Verdict::Killed;
    }
    return !isReached                   ? Verdict::NotCovered
           : crashInEffect.contains(id) ? Verdict::Invalid
           : neverFire.contains(id)     ? Verdict::NotExercised
                                        : Verdict::Survived;
  }

  /// Each usable case that detects the mutant by itself is named, and nothing that does not detect
  /// it. One that needs others before it comes with its program.
  void checkKillingTests(const std::string &id, const Simulation &done) const {
    const Suite suite = suiteAfter(done);
    const Outcome &outcome = done.outcomes.at(id);
    const auto named = outcome.killingTests.value_or(std::vector<std::string>());
    EXPECT_THAT(named, testing::Not(testing::IsEmpty()));
    for (const Test &test : tests) {
      const bool isNamed = llvm::is_contained(named, test.name);
      if (!suite.isUsable(test))
        EXPECT_FALSE(isNamed) << test.name << " is flaky";
      else if (!test.isCase())
        EXPECT_TRUE(isNamed ? firstDetection(test, id).has_value()
                            : !firstDetection(test, id) || namesCaseOf(test, named))
            << test.name;
      else if (behaviours.at(test.name).detectsInOrder != id)
        EXPECT_EQ(isNamed, behaviours.at(test.name).detects.contains(id)) << test.name;
      else if (isNamed && !hadBadLuck.contains(id))
        EXPECT_THAT(named, testing::Contains(test.program));
    }
  }

  std::vector<std::string> ids;

private:
  static bool namesCaseOf(const Test &program, llvm::ArrayRef<std::string> names) {
    return llvm::any_of(
        names, [&](const std::string &name) { return name.starts_with(program.name + "::"); });
  }

  Suite suiteAfter(const Simulation &done) const {
    Suite suite(tests);
    for (const auto &[name, reason] : done.flaky)
      suite = suite.withFlaky(*suite.find(name), {TestStatus::Flaky, reason});
    return suite;
  }

  static std::string siteOf(const std::string &id) { return id.substr(id.find('-') + 1); }
  bool roll(unsigned percent) { return random() % 100 < percent; }

  void addProgram(const std::string &name) {
    const size_t program = tests.size();
    const bool ordered = roll(30);
    tests.push_back(testReaching(name, {}, 0));
    std::set<std::string> reached;
    for (unsigned number = 2 + random() % 3; number > 0; --number) {
      const std::string member = caseName(name, std::to_string(number));
      Behaviour &behaviour = behaviours[member];
      std::set<std::string> sites;
      for (const std::string &id : ids)
        if (roll(50))
          sites.insert(siteOf(id));
      reached.insert(sites.begin(), sites.end());
      for (const std::string &id : ids) {
        if (crashInEffect.contains(id) || neverFire.contains(id))
          continue;
        if (sites.contains(siteOf(id)) && roll(8))
          behaviour.detects[id] = std::array{StepResult::Failed, StepResult::Crashed,
                                             StepResult::TimedOut}[random() % 3];
        else if (ordered && reached.contains(siteOf(id)) && roll(10))
          behaviour.detectsInOrder = id;
      }
      if (withFlakes && roll(25))
        behaviour.chanceOfFailure = 5 + random() % 45;
      tests.push_back(testReaching(member, {sites.begin(), sites.end()}, roll(30) ? 6 : 0.1));
      tests[program].seconds += tests.back().seconds;
    }
    tests[program].reached.assign(reached.begin(), reached.end());
    tests[program].ordered = ordered;
  }

  std::vector<std::string> casesIn(const Test &test) const {
    std::vector<std::string> names;
    for (const Test &member : tests)
      if (member.isCase() && (member.name == test.name || member.program == test.name))
        names.push_back(member.name);
    return names;
  }

  /// The case of the test that fails because of the mutant, and how.
  std::optional<std::pair<std::string, StepResult::Status>>
  firstDetection(const Test &test, const std::string &id) const {
    for (const std::string &name : casesIn(test)) {
      const Behaviour &behaviour = behaviours.at(name);
      if (behaviour.detects.contains(id))
        return {{name, behaviour.detects.at(id)}};
      if (behaviour.detectsInOrder == id && !test.isCase())
        return {{name, StepResult::Failed}};
    }
    return std::nullopt;
  }

  /// Two limits keep chance within what any finite number of runs could tell from a cause: it
  /// strikes each mutant once at most, and a program four times at most on the original.
  bool mayFailByChance(const ScriptedRun &run) {
    if (run.isOriginal())
      return failuresOfOriginal[run.request.test->programName()] < 4;
    return llvm::none_of(run.request.mutants,
                         [&](const Mutant *mutant) { return hadBadLuck.contains(mutant->id); });
  }

  bool isMasked(const std::string &id, const ScriptedRun &run) const {
    const auto found = maskedBy.find(id);
    return found != maskedBy.end() && found->second != id && run.has(found->second);
  }

  void play(ScriptedRun &run) {
    const Test &test = *run.request.test;
    auto fail = [&](const std::string &name, StepResult::Status how) {
      // A crash or a hang does not say which case it was in.
      run.fail(how, how == StepResult::Failed ? name.substr(name.rfind(':') + 1) : "");
    };
    for (auto &[id, facts] : run.result.log.mutants) {
      facts.exercised = !neverFire.contains(id);
      run.state = facts.exercised ? "differs" : "same";
      if (crashInEffect.contains(id)) {
        facts = {true, true, false, false, true, {}, {}};
        return run.fail(StepResult::Crashed);
      }
    }
    for (const auto &[id, facts] : run.result.log.mutants)
      if (const auto detection = firstDetection(test, id); detection && !isMasked(id, run))
        return fail(detection->first, detection->second);
    for (const std::string &name : casesIn(test))
      if (roll(behaviours.at(name).chanceOfFailure) && mayFailByChance(run)) {
        if (run.isOriginal())
          ++failuresOfOriginal[test.programName()];
        for (const Mutant *mutant : run.request.mutants)
          hadBadLuck.insert(mutant->id);
        return fail(name, roll(30) ? StepResult::Crashed : StepResult::Failed);
      }
  }

  std::mt19937 random;
  bool withFlakes;
  std::vector<Test> tests;
  std::map<std::string, Behaviour> behaviours;
  std::set<std::string> crashInEffect, neverFire;
  /// No test detects the first mutant while the second is on.
  std::map<std::string, std::string> maskedBy;
  std::set<std::string> hadBadLuck;
  std::map<std::string, unsigned> failuresOfOriginal;
};

/// Gives how often each verdict came up, and how many tests were found flaky.
std::pair<std::map<Verdict, unsigned>, size_t> checkRandomSuites(unsigned count, bool withFlakes) {
  std::map<Verdict, unsigned> verdicts;
  size_t flaky = 0, bundled = 0, withSeveralKillers = 0;
  // --gtest_repeat goes on to new suites.
  static std::map<bool, unsigned> nextSeed;
  for (; count > 0 && !testing::Test::HasFailure(); --count) {
    const unsigned seed = nextSeed[withFlakes]++;
    RandomSuite suite(seed, withFlakes);
    for (const size_t executors : {1, 2, 5})
      for (const bool bundle : {false, true}) {
        const bool matrix = (seed + executors + bundle) % 2 == 0;
        const Simulation done = suite.run(executors, seed + executors, bundle, matrix);
        flaky += done.flaky.size();
        for (const std::string &id : suite.ids) {
          const Verdict verdict = done.outcomes.at(id).verdict;
          ++verdicts[verdict];
          bundled += done.outcomes.at(id).bundled;
          EXPECT_EQ(verdict, suite.truthOf(id, done))
              << id << " with seed " << seed << ", " << executors << " executors, bundle " << bundle
              << ": " << done.outcomes.at(id).reason << "\n"
              << testing::PrintToString(done.executor.log);
          if (!matrix || verdict != Verdict::Killed)
            continue;
          SCOPED_TRACE(id + " with seed " + std::to_string(seed));
          suite.checkKillingTests(id, done);
          const auto &killers = done.outcomes.at(id).killingTests;
          withSeveralKillers += killers && killers->size() > 1;
        }
      }
  }
  EXPECT_GT(bundled, 200U) << "bundles must be part of what is tested";
  EXPECT_GT(withSeveralKillers, 100U) << "and so must the matrix";
  return {verdicts, flaky};
}

TEST(RandomSuites, SteadyOnesGiveTheTrueVerdictsInAnySchedule) {
  auto [verdicts, flaky] = checkRandomSuites(60, /*withFlakes=*/false);
  EXPECT_EQ(flaky, 0U);
  for (const Verdict verdict : {Verdict::Killed, Verdict::Survived, Verdict::NotExercised,
                                Verdict::Invalid, Verdict::NotCovered})
    EXPECT_GT(verdicts[verdict], 50U) << "the suites must be varied enough to test anything";
}

/// Chance decides which flaky tests are found, so verdicts may differ by those tests alone.
TEST(RandomSuites, FlakyOnesGiveNoFalseKill) {
  auto [verdicts, flaky] = checkRandomSuites(90, /*withFlakes=*/true);
  EXPECT_GT(flaky, 100U);
  EXPECT_GT(verdicts[Verdict::Killed], 200U);
}

} // namespace
} // namespace guimut

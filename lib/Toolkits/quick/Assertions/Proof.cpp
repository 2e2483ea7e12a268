#include "Toolkits/quick/Assertions/Proof.h"

#include "Strengthen/Cases.h"
#include "Strengthen/Instrument.h"
#include "Support/Text.h"

namespace guimut::quick {
namespace {

using QmlBlocks = std::vector<const QmlBlock *>;

/// One patch, and what has been found wrong with it.
class QmlAttempt {
public:
  QmlAttempt(const StrengthenInput &input, const QmlPatch &patch,
             llvm::ArrayRef<OtherDesktop> desktops, CheckSearch &search)
      : input(input), patch(patch), desktops(desktops), search(search) {
    for (const QmlBlock &block : patch.blocks) {
      const Test &test = *block.scenario().test;
      byProgram[test.isCase() ? input.suite.programOf(test) : &test].push_back(&block);
    }
  }

  llvm::Error build() {
    if (llvm::Error failure = input.workspace.amend(patch.files))
      return failure;
    llvm::Expected<Ending> ending =
        input.workspace.build(input.plan.builtTargets.value_or(std::vector<std::string>()));
    if (!ending)
      return ending.takeError();
    for (const QmlBlocks &blocks : llvm::make_second_range(byProgram))
      if (!ending->succeeded())
        blame(ending->output, blocks, Hindrance::Unproven, "the build", /*isPatchAtFault=*/true);
    return llvm::Error::success();
  }

  llvm::Error runOnOriginal() {
    constexpr unsigned repeats = 10;
    std::vector<Job> jobs;
    for (const auto &[program, blocks] : byProgram) {
      auto add = [&](const Test &test, const OtherDesktop &desktop) {
        jobs.push_back(
            {test, {}, &desktop, false, false, [&, program](RunResult &run) {
               const bool isOwn = &desktop == &desktops.front();
               if (run.status != StepResult::Passed)
                 blame(run.output, blocks, Hindrance::Unsteady, "the original with " + desktop.name,
                       llvm::none_of(blocks, [&](const QmlBlock *one) {
                         return one->scenario().failsWith.contains(desktop.name);
                       }));
               else if (isOwn)
                 blameHarm(blocks, firstBeyond(run.footprint.touched,
                                               search.footprints[program->name].touched));
             }});
      };
      for (unsigned pass = 0; pass < repeats; ++pass)
        add(testFor(blocks), desktops.front());
      for (const OtherDesktop &desktop : desktops.drop_front())
        add(testFor(blocks), desktop);
      // A new test may leave something behind that fails another.
      if (input.suite.isUsable(*program)) {
        Test whole = *program;
        whole.seconds += static_cast<double>(blocks.size());
        jobs.push_back({whole, {}, nullptr, false, false, [&](RunResult &run) {
                          if (run.failed())
                            blame(run.output, blocks, Hindrance::Unsteady, "the whole program",
                                  /*isPatchAtFault=*/true);
                        }});
      }
    }
    return input.runner.run("Proving the checks on the original", jobs);
  }

  llvm::Error runOnMissed() {
    std::vector<Job> jobs;
    for (const auto &[mutant, claim] : claimsOf(patch))
      jobs.push_back(
          {testFor({claim.first}), {mutant}, nullptr, false, false, [=, this](RunResult &run) {
             const MutantFacts facts = run.log.factsOf(mutant->id);
             if (run.failed() && run.status != StepResult::TimedOut && facts.applied &&
                 !facts.endedInEffect)
               return;
             claim.second->kills.erase(mutant);
             search.hindrances[mutant] = Hindrance::Unproven;
             log += mutant->id + " passes the check that was to kill it\n\n";
           }});
    return input.runner.run("Proving that the checks kill", jobs);
  }

  llvm::Error runOnHarmless() {
    std::vector<Job> jobs;
    for (const QmlBlocks &blocks : llvm::make_second_range(byProgram)) {
      std::vector<const Scenario *> scenarios;
      for (const QmlBlock *block : blocks)
        scenarios.push_back(&block->scenario());
      for (const std::vector<const Mutant *> &group : harmlessGroups(input.aims, scenarios))
        jobs.push_back({testFor(blocks), group, nullptr, false, false, [&, group](RunResult &run) {
                          if (run.failed())
                            blame(run.output, blocks, Hindrance::Brittle, group.front()->id,
                                  /*isPatchAtFault=*/false);
                        }});
    }
    return input.runner.run("Proving that harmless changes pass", jobs);
  }

  /// Empty while nothing has failed.
  std::string log;

private:
  /// Goes by the lines that the output names. With no such clue, and `isPatchAtFault`, it blames
  /// the new tests, or else all, since a check changes nothing.
  void blame(llvm::StringRef output, const QmlBlocks &suspects, Hindrance why,
             const std::string &run, bool isPatchAtFault) {
    QmlChecks blamed;
    for (const QmlBlock *block : suspects)
      for (const unsigned line : linesNamedIn(output, block->place->file->file))
        if (const auto named = block->byLine.find(line); named != block->byLine.end())
          blamed.push_back(named->second);
        else if (line >= block->firstLine && line <= block->lastLine)
          llvm::append_range(blamed, block->checks);
    for (const bool onlyNew : {true, false})
      if (blamed.empty() && isPatchAtFault)
        for (const QmlBlock *block : suspects)
          if (!onlyNew || block->scenario().isTrial())
            llvm::append_range(blamed, block->checks);
    for (QmlCheck *check : blamed)
      check->ruledOut = why;
    if (!blamed.empty())
      log += "Fails in " + run + ":\n" + output.take_back(4000).str() + "\n";
  }

  void blameHarm(const QmlBlocks &blocks, const std::string &harm) {
    for (const QmlBlock *block : blocks)
      if (!harm.empty() && block->scenario().isTrial()) {
        log += block->function + " would touch " + printable(harm) + "\n\n";
        for (QmlCheck *check : block->checks)
          check->ruledOut = Hindrance::Harmful;
      }
  }

  /// The least that runs them, which are of one program.
  Test testFor(const QmlBlocks &blocks) const {
    const Test &first = *blocks.front()->scenario().test;
    if (!first.isCase())
      return first;
    std::set<std::string> cases;
    for (const QmlBlock *block : blocks) {
      const std::string name = block->scenario().test->ownName();
      cases.insert(name.substr(0, name.rfind(':') + 1) + block->function);
    }
    return withCases(*input.suite.programOf(first), std::vector(cases.begin(), cases.end()),
                     input.suite);
  }

  const StrengthenInput &input;
  const QmlPatch &patch;
  llvm::ArrayRef<OtherDesktop> desktops;
  CheckSearch &search;
  std::map<const Test *, QmlBlocks> byProgram;
};

} // namespace

std::map<const Mutant *, std::pair<const QmlBlock *, QmlCheck *>> claimsOf(const QmlPatch &patch) {
  std::map<const Mutant *, std::pair<const QmlBlock *, QmlCheck *>> claims;
  for (const QmlBlock &block : patch.blocks)
    for (QmlCheck *check : block.checks)
      for (const Mutant *mutant : check->kills)
        claims.try_emplace(mutant, &block, check);
  return claims;
}

llvm::Expected<QmlPatch> proveChecks(const StrengthenInput &input,
                                     llvm::ArrayRef<CheckPlace> places,
                                     llvm::ArrayRef<OtherDesktop> desktops, CheckSearch &search) {
  // From then on nothing takes a failed check's place, so there is an end.
  constexpr unsigned roundsWithNewChecks = 4;
  const fs::path logFile = input.layout.log("strengthen-qml");
  std::string log;
  QmlChecks chosen;
  for (unsigned round = 0;; ++round) {
    QmlChecks usable;
    for (QmlCheck &check : search.checks)
      if (!check.ruledOut && (round < roundsWithNewChecks || llvm::is_contained(chosen, &check)))
        usable.push_back(&check);
    chosen = chooseChecks(usable, places);
    QmlPatch patch = writePatch(chosen, places);
    if (chosen.empty())
      return patch;
    input.observer.stage((round == 0 ? "Proving " : "Some have failed; proving ") +
                         counted(chosen.size(), "check"));
    QmlAttempt attempt(input, patch, desktops, search);
    for (const auto stage : {&QmlAttempt::build, &QmlAttempt::runOnOriginal,
                             &QmlAttempt::runOnMissed, &QmlAttempt::runOnHarmless})
      if (llvm::Error failure = attempt.log.empty() ? (attempt.*stage)() : llvm::Error::success())
        return failure;
    log += "The patch of attempt " + std::to_string(round + 1) + ":\n" + patch.text + "\n" +
           attempt.log;
    if (llvm::Error failure = writeFile(logFile, maskSecrets(log, search.secrets)))
      return failure;
    if (attempt.log.empty())
      return patch;
  }
}

} // namespace guimut::quick

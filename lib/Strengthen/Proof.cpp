#include "Strengthen/Proof.h"

#include "Strengthen/Cases.h"
#include "Strengthen/Failures.h"
#include "Strengthen/Search/Cover.h"
#include "Support/Text.h"

namespace guimut {
namespace {

/// A plain check only reads.
bool handlesEvents(const WrittenBlock &block) {
  return block.block.trial || block.isNewFunction ||
         llvm::any_of(block.checks, [](const Check *one) { return one->isLate; });
}

/// One patch, and what has been found wrong with it.
class Attempt {
public:
  /// `passed` has the runs that earlier attempts need not be repeated for.
  Attempt(const ProofInput &input, PatchedTests given, JobRunner &runner,
          std::set<std::string> &passed, std::string &log)
      : patched(std::move(given)), failures(patched, log), input(input), runner(runner),
        passed(passed), log(log) {
    for (const WrittenBlock &block : patched.blocks) {
      const BlockTests &its = tests[&block] = testsOf(block, input.index, input.suite);
      byProgram[its.program].push_back(&block);
    }
    for (const WrittenBlock &block : patched.blocks)
      keys[&block] = keyOf(blocksBeside(block));
  }

  llvm::Error build(Workspace &workspace) {
    if (llvm::Error failure = workspace.amend(patched.files))
      return failure;
    llvm::Expected<Ending> ending = workspace.build(input.targets);
    if (!ending)
      return ending.takeError();
    Blocks all;
    llvm::append_range(all, llvm::make_first_range(tests));
    if (!ending->succeeded())
      failures.blame(ending->output, {}, all, Hindrance::Unproven, "the build");
    return llvm::Error::success();
  }

  llvm::Error runOnOriginal() {
    constexpr double secondsOfSlow = 5;
    std::vector<Job> jobs;
    for (const auto &[program, blocks] : byProgram) {
      const Test whole = withNewCases(*program, blocks, input.index, input.suite);
      const std::string ofProgram = keyOf(blocks);
      auto add = [&](const Test &test, const OtherDesktop &desktop, unsigned pass) {
        const std::string key = ofProgram + desktop.name + std::to_string(pass);
        if (!passed.contains(key))
          jobs.push_back(
              {test, {}, &desktop, false, false, [=, this, &blocks, &desktop](RunResult &run) {
                 const bool isOwn = &desktop == &input.desktops.front();
                 if (const std::string harm = harmOf(run, blocks);
                     isOwn && !run.failed() && !harm.empty() &&
                     llvm::any_of(blocks, [](auto *block) { return handlesEvents(*block); })) {
                   harmfulPrograms.emplace(&blocks, harm);
                   return;
                 }
                 if (run.status != StepResult::Passed) {
                   if (failures.blame(run.output, run.failedCases, blocks, Hindrance::Unsteady,
                                      "the original with " + desktop.name,
                                      /*isPatchAtFault=*/false))
                     return;
                   if (isOwn || passesUnpatched(blocks, desktop)) {
                     unexplained.try_emplace({&blocks, &desktop}, Unexplained{test, &desktop, run});
                     return;
                   }
                 }
                 passed.insert(key);
               }});
      };
      const Test some = program->seconds > secondsOfSlow ? testFor(blocks) : whole;
      for (unsigned pass = 0; pass < repeats; ++pass)
        add(some, input.desktops.front(), pass);
      for (const OtherDesktop &desktop : input.desktops.drop_front())
        add(testFor(blocks), desktop, 0);
      if (program->seconds > secondsOfSlow)
        add(whole, input.desktops.front(), repeats);
    }
    if (llvm::Error failure = runner.run("Proving the checks on the original", jobs))
      return failure;
    for (const auto &[where, failure] : unexplained)
      if (llvm::Error trouble =
              failures.any() ? llvm::Error::success() : explain(*where.first, failure))
        return trouble;
    return blameHarm();
  }

  llvm::Error runOnMissed() {
    std::vector<Job> jobs;
    for (const WrittenBlock &block : patched.blocks)
      for (Check *check : block.checks)
        for (const Mutant *mutant : check->kills) {
          const std::string key = keys.at(&block) + mutant->id;
          if (!kills.emplace(mutant, check).second || passed.contains(key))
            continue;
          jobs.push_back(
              {testFor({&block}), {mutant}, nullptr, false, false, [=, this](RunResult &run) {
                 const MutantFacts facts = run.log.factsOf(mutant->id);
                 if (run.failed() && run.status != StepResult::TimedOut &&
                     (facts.applied || facts.begun) && !facts.endedInEffect) {
                   passed.insert(key);
                   return;
                 }
                 failures.unkilled.emplace_back(check, mutant);
                 log += mutant->id + " passes the check that was to kill it\n\n";
               }});
        }
    return runner.run("Proving that the checks kill", jobs);
  }

  llvm::Error runOnHarmless() {
    std::vector<Job> jobs;
    for (const Blocks &blocks : llvm::make_second_range(byProgram)) {
      // Those in other classes than the checks are about run together.
      constexpr size_t mostTogether = 16;
      std::set<std::string> owners;
      for (const WrittenBlock *block : blocks)
        for (const Check *check : block->checks)
          for (const Mutant *mutant : check->kills)
            owners.insert(mutant->site->owner);
      std::vector<const Mutant *> near, far;
      for (const Mutant *mutant : input.aims.harmless)
        (owners.contains(mutant->site->owner) ? near : far).push_back(mutant);
      std::vector<std::vector<const Mutant *>> groups = groupByOperator(near, 1);
      std::erase_if(far, [&](const Mutant *one) { return blocksMeeting({one}, blocks).empty(); });
      llvm::append_range(groups, groupByOperator(far, mostTogether));
      for (const std::vector<const Mutant *> &group : groups) {
        Blocks met = blocksMeeting(group, blocks);
        std::erase_if(met, [&](const WrittenBlock *block) {
          return passed.contains(keys.at(block) + group.front()->id);
        });
        if (met.empty())
          continue;
        jobs.push_back({testFor(met), group, nullptr, false, false, [=, this](RunResult &run) {
                          const Mutant &first = *group.front();
                          if (run.failed() && !run.log.factsOf(first.id).endedInEffect &&
                              failures.blame(run.output, run.failedCases, met, Hindrance::Brittle,
                                             first.id, group.size() == 1))
                            return;
                          for (const WrittenBlock *block : met)
                            passed.insert(keys.at(block) + first.id);
                        }});
      }
    }
    return runner.run("Proving that harmless changes pass", jobs);
  }

  /// What they would touch.
  std::map<const WrittenBlock *, std::string> harms;
  PatchedTests patched;
  Failures failures;
  std::map<const Mutant *, const Check *> kills;

private:
  static constexpr unsigned repeats = 10;

  /// A run on the original that has failed, and names nothing of the patch.
  struct Unexplained {
    Test test;
    const OtherDesktop *desktop;
    RunResult run;
  };

  /// It is the user's own flaky test if it does not come back. Otherwise the new tests that fail
  /// alone are to blame, or else all.
  llvm::Error explain(const Blocks &blocks, const Unexplained &failure) {
    const std::string name = "the original with " + failure.desktop->name;
    bool isBack = false, isFound = false;
    std::vector<Job> jobs(repeats,
                          {failure.test, {}, failure.desktop, false, false, [&](RunResult &run) {
                             isBack |= run.status != StepResult::Passed;
                           }});
    if (llvm::Error trouble = runner.run("Repeating a failure", jobs))
      return trouble;
    if (!isBack) {
      log += failure.test.name + " has failed once in " + name + ", and then passed ten times\n\n";
      return llvm::Error::success();
    }
    jobs.clear();
    for (const WrittenBlock *block : blocks)
      if (block->isNewFunction)
        jobs.push_back(
            {testFor({block}), {}, failure.desktop, false, false, [&, block](RunResult &run) {
               if (run.status != StepResult::Passed)
                 isFound |= failures.blame(run.output, run.failedCases, {block},
                                           Hindrance::Unsteady, name);
             }});
    if (llvm::Error trouble = runner.run("Looking for the test that fails", jobs))
      return trouble;
    if (!isFound)
      failures.blame(failure.run.output, failure.run.failedCases, blocks, Hindrance::Unsteady,
                     name);
    return llvm::Error::success();
  }

  /// A trial has ended before its window's destructor, which may save settings. And a new test may
  /// let an earlier one's changes be saved.
  std::string harmOf(const RunResult &run, const Blocks &blocks) const {
    return firstBeyond(run.footprint.touched,
                       input.footprints.at(tests.at(blocks.front()).program->name).touched);
  }

  /// Blames the blocks that do it alone, or else all of the program's that handle events.
  llvm::Error blameHarm() {
    for (const auto &[blocks, ofProgram] : harmfulPrograms) {
      const size_t before = harms.size();
      std::vector<Job> jobs;
      Blocks suspects = *blocks;
      std::erase_if(suspects, [](const WrittenBlock *one) { return !handlesEvents(*one); });
      for (const WrittenBlock *block : suspects)
        jobs.push_back({testFor({block}), {}, nullptr, false, false, [=, this](RunResult &run) {
                          if (std::string harm = harmOf(run, {block}); !harm.empty())
                            harms[block] = std::move(harm);
                        }});
      if (llvm::Error failure = runner.run("Looking for the tests that do harm", jobs))
        return failure;
      if (harms.size() == before)
        for (const WrittenBlock *block : suspects)
          harms[block] = ofProgram;
    }
    for (const auto &[block, harm] : harms) {
      log += block->function + " would touch " + printable(harm) + "\n\n";
      failures.blocks.emplace(block->block, Hindrance::Harmful);
    }
    return llvm::Error::success();
  }

  /// Those that run with it.
  Blocks blocksBeside(const WrittenBlock &block) const {
    Blocks beside = byProgram.at(tests.at(&block).program);
    std::erase_if(beside, [&](const WrittenBlock *other) {
      return tests.at(other).ownCase != tests.at(&block).ownCase;
    });
    return beside;
  }

  Blocks blocksMeeting(llvm::ArrayRef<const Mutant *> mutants, Blocks blocks) const {
    std::erase_if(blocks, [&](const WrittenBlock *block) {
      return llvm::none_of(mutants, [&](const Mutant *one) {
        return llvm::any_of(block->checks,
                            [&](auto *check) { return check->scenario->meets(*one); });
      });
    });
    return blocks;
  }

  static bool passesUnpatched(const Blocks &blocks, const OtherDesktop &desktop) {
    return llvm::none_of(blocks, [&](const WrittenBlock *block) {
      return block->checks.front()->scenario->failsWith.contains(desktop.name);
    });
  }

  std::string keyOf(const Blocks &blocks) const {
    std::string text;
    for (const WrittenBlock *block : blocks) {
      text += tests.at(block).program->name + std::to_string(block->block.place);
      text += textOf(block->code.sharedSetUp) + textOf(block->code.pieces);
    }
    return digest(text);
  }

  /// The least that runs them, which are of one program.
  Test testFor(const Blocks &blocks) const {
    const Test &program = *tests.at(blocks.front()).program;
    std::vector<std::string> cases;
    for (const WrittenBlock *block : blocks)
      if (!llvm::is_contained(cases, tests.at(block).ownCase))
        cases.push_back(tests.at(block).ownCase);
    return llvm::is_contained(cases, "")
               ? withNewCases(program, byProgram.at(&program), input.index, input.suite)
               : withCases(program, cases, input.suite);
  }

  const ProofInput &input;
  JobRunner &runner;
  std::set<std::string> &passed;
  std::string &log;
  std::map<const WrittenBlock *, BlockTests> tests;
  /// Each changes with the code of the block, and of those that run with it.
  std::map<const WrittenBlock *, std::string> keys;
  std::map<const Test *, Blocks> byProgram;
  std::map<const Blocks *, std::string> harmfulPrograms;
  std::map<std::pair<const Blocks *, const OtherDesktop *>, Unexplained> unexplained;
};

} // namespace

llvm::Expected<ProvenTests> proveChecks(const ProofInput &input, Candidates &candidates,
                                        WritingOptions options, Workspace &workspace,
                                        JobRunner &runner, Observer &observer) {
  // From then on nothing takes a failed check's place, so there is an end.
  constexpr unsigned roundsWithNewChecks = 4;
  std::set<std::string> passed;
  std::string log = input.logSoFar;
  if (llvm::Error failure = writeFile(input.layout.log("strengthen"), candidates.masked(log)))
    return failure;
  CheckList chosen;
  for (unsigned round = 0;; ++round) {
    CheckList usable = candidates.usable();
    if (round >= roundsWithNewChecks)
      std::erase_if(usable, [&](const Check *one) { return !llvm::is_contained(chosen, one); });
    chosen = chooseChecks(usable, input.index);
    if (chosen.empty())
      return ProvenTests();
    llvm::Expected<PatchedTests> written = writeTests(chosen, input.index, options);
    if (!written)
      return written.takeError();
    observer.stage((round == 0 ? "Proving " : "Some have failed; proving ") +
                   counted(chosen.size(), "check"));
    log += "The patch of attempt " + std::to_string(round + 1) + ":\n" + written->patch + "\n";
    Attempt attempt(input, std::move(*written), runner, passed, log);
    if (llvm::Error failure = attempt.build(workspace))
      return failure;
    for (const auto stage :
         {&Attempt::runOnOriginal, &Attempt::runOnMissed, &Attempt::runOnHarmless})
      if (llvm::Error failure =
              attempt.failures.any() ? llvm::Error::success() : (attempt.*stage)())
        return failure;
    if (llvm::Error failure = writeFile(input.layout.log("strengthen"), candidates.masked(log)))
      return failure;
    if (!attempt.failures.any())
      return ProvenTests{std::move(attempt.patched), std::move(attempt.kills)};
    attempt.failures.ruleOut(usable, options);
    for (const auto &[block, harm] : attempt.harms)
      for (const Check *check : block->checks)
        for (const Mutant *mutant : check->kills)
          candidates.noteHarm(*mutant, harm);
  }
}

} // namespace guimut

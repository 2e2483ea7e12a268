// This part holds every rule that makes a verdict trustworthy. `decide` is a pure function: given
// what is known of a mutant and its tests, it returns the next run to make, or the verdict. It
// reads no file and no clock, and starts no process, so each rule is tested in microseconds.
//
//   Decide.cpp        which runs are made, and when to stop
//   Failure.cpp       whether a failing run is the mutant's doing
//   StateCheck.cpp    whether the GUI differs from the original's
//   Verdict.cpp       the table from all that evidence to a verdict
//   KillingTests.cpp  under --matrix, which other tests kill it too
//
// It promises that a kill rests on two failures, or on two differences in state, with a run of the
// original in between. So one chance failure never kills. It cannot tell two such chance failures
// from a kill. If the test is seen to be flaky later, the Scheduler withdraws the verdict. The
// rules prefer a slow or a missing verdict to a wrong one.
#pragma once

#include "Evaluate/BundleRound.h"

namespace guimut {

/// All that is known of a mutant before its first run.
struct MutantEvaluation {
  const PlannedMutant &planned;
  const Suite &suite;
  const Policy &policy;
  /// The tests that it must pass to survive.
  TestList tests;
  /// The same in the order to run them, with any cases that are worth trying ahead of their
  /// programs.
  TestList order;
  /// The tests that have had their extra runs on the original, which come before a first kill.
  std::set<const Test *> rechecked = {};
  /// Set if all its tests have passed in bundles. Only its state is then left to find out.
  const BundleResult *bundled = nullptr;
  /// If there are any, these are run first, and passing them ends the evaluation with no verdict.
  TestList trials = {};
};

/// A test that failed on the original. It points into the History.
struct TestFailure {
  const Test *test;
  TestStatus status;
  llvm::StringRef output;
};

/// A verdict, with what should be kept of the runs behind it. It points into the History.
struct Judgement {
  Outcome outcome;
  /// A kill rests on this test alone. Without it, the verdict rests on all the mutant's tests.
  const Test *killer = nullptr;
  /// The output of the failure that explains the verdict.
  std::optional<llvm::StringRef> log = {};
  /// For a mutant that the tests missed: the run that shows it best.
  const RunResult *example = nullptr;
  /// The tests that got their extra runs meanwhile.
  TestList rechecked = {};
  /// The test that stopped passing on the original, if that is why there is no verdict.
  std::optional<TestFailure> brokenTest = {};
};

struct PassedTrials {};

/// A TestFailure is a test that has turned out to be flaky. The mutant must then be evaluated
/// anew, with a suite that leaves the test out.
using Decision = std::variant<Request, Judgement, TestFailure, PassedTrials>;

Decision decide(const MutantEvaluation &evaluation, const History &history);

} // namespace guimut

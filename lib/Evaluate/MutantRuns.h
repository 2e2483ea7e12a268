#pragma once

#include "Evaluate/Decide.h"

namespace guimut {

/// One run, as the rules see it.
struct Observation {
  const Test *test;
  const RunResult *run;
  /// What the runtime said of the mutant in this run.
  MutantFacts facts;
  bool traced;
  /// The run's traces, unless they are not to be believed.
  llvm::ArrayRef<Traces::value_type> traces;

  bool failed() const { return run->failed(); }
  /// The trace of a run that failed by chance shows that chance, not the mutant.
  Observation withoutTracesOfFailure() const;
};

/// What the probe is to record.
enum class Capture { Nothing, State, StateAndPictures };

/// Asks for the runs of one mutant's evaluation, and keeps what all the rules need to know of them.
class MutantRuns {
public:
  MutantRuns(const MutantEvaluation &evaluation, const History &history)
      : evaluation(evaluation), reader(history) {}

  /// Builds the mutant by itself. Later runs of it take place in that build.
  const BuildResult &build();
  /// A test's first run with the mutant, which may end at the first case that fails.
  Observation tryMutant(const Test &test, Capture capture);
  /// A run with the mutant from start to end.
  Observation repeatMutant(const Test &test, Capture capture);
  Observation runOriginal(const Test &test, Capture capture);
  const Comparison &compare(CompareRequest request) { return reader.ask(std::move(request)); }

  const std::optional<Request> &nextRequest() const { return reader.next(); }
  /// Whether further runs would be of no use.
  bool isStopped() const { return nextRequest() || flakyTest || facts.failure; }

  const MutantEvaluation &evaluation;
  /// What the runtime said of the mutant in all its runs together.
  MutantFacts facts;
  /// What was found out about tests on the way (see Failure.h).
  std::optional<TestFailure> flakyTest, brokenTest;
  TestList rechecked;

private:
  RunRequest requestFor(const Test &test, Capture capture) const;
  Observation observe(RunRequest request);
  Observation observeMutant(RunRequest request);

  HistoryReader reader;
  const Workspace *ownBuild = nullptr;
};

} // namespace guimut

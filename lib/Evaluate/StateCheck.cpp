#include "Evaluate/StateCheck.h"

#include "Evaluate/Failure.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

/// A trace mostly has its test's name, but a test that replays a suite has one for each file.
const Observation *StateCheck::runThatTraced(llvm::StringRef name) const {
  for (const KeptRun &run : llvm::reverse(kept))
    if (llvm::any_of(run.seen.traces, [&](const auto &trace) { return trace->test == name; }))
      return &run.seen;
  return nullptr;
}

const Test *StateCheck::testThatTraced(llvm::StringRef name) const {
  const Observation *seen = runThatTraced(name);
  return seen ? seen->test : nullptr;
}

const Comparison &StateCheck::compare(llvm::ArrayRef<Traces::value_type> traces, Repeat repeat) {
  CompareRequest request = {traces};
  const Comparison &first = runs.compare(request);
  if (repeat == Repeat::None || first.state != State::Differs)
    return first;
  const Comparison *latest = &first;
  std::set<const Test *> repeated;
  for (const std::string &name :
       repeat == Repeat::All ? first.comparedTests : first.doubtfulTests) {
    const Test &test = *testThatTraced(name);
    if (!repeated.insert(&test).second)
      continue;
    const Observation original = runs.runOriginal(test, Capture::State);
    if (original.failed()) {
      explainFailureOfOriginal(runs, original);
      break;
    }
    llvm::append_range(request.ofOriginal, original.traces);
    llvm::append_range(request.ofMutant,
                       runs.repeatMutant(test, Capture::State).withoutTracesOfFailure().traces);
    latest = &runs.compare(request);
    if (latest->state != State::Differs || testThatTraced(latest->mismatches.front().test) == &test)
      break;
  }
  return *latest;
}

const Comparison &StateCheck::compareLast(Repeat repeat) {
  const Comparison &found = compare(kept.back().seen.traces, repeat);
  kept.back().isSame = found.state == State::Same;
  return found;
}

Comparison StateCheck::conclude(Repeat repeat, bool sameIfNone) {
  Traces open;
  for (const KeptRun &run : kept)
    if (!run.isSame)
      llvm::append_range(open, run.seen.traces);
  Comparison result = settled ? *settled : compare(open, repeat);
  if (llvm::all_of(kept, [](const KeptRun &run) { return run.isSame; }) &&
      (sameIfNone || !kept.empty()))
    result.state = State::Same;
  for (const auto &[seen, isSame] : kept)
    if (const std::string &problem = seen.run->traceProblem;
        result.state != State::Differs && (seen.traces.empty() || !problem.empty())) {
      result.state = State::Unknown;
      result.problem =
          seen.test->name + ": " + (problem.empty() ? "the probe recorded nothing" : problem);
    }
  return result;
}

bool StateCheck::anyRunWasRefused() const {
  return llvm::any_of(kept, [](const KeptRun &run) { return run.seen.facts.appliedNowhere(); });
}

const RunResult *StateCheck::bestRun(llvm::ArrayRef<Mismatch> mismatches) const {
  if (const Observation *seen = mismatches.empty() ? nullptr : runThatTraced(mismatches[0].test))
    return seen->run;
  return kept.empty() ? nullptr : kept.front().seen.run;
}

void StateCheck::clear() {
  kept.clear();
  settled = nullptr;
}

} // namespace guimut

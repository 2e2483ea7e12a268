#include "Evaluate/MutantRuns.h"

namespace guimut {

Observation Observation::withoutTracesOfFailure() const {
  Observation trusted = *this;
  if (failed())
    trusted.traces = {};
  return trusted;
}

const BuildResult &MutantRuns::build() {
  const BuildResult &built = reader.ask(BuildRequest{&evaluation.planned.mutant});
  ownBuild = built.workspace.get();
  return built;
}

RunRequest MutantRuns::requestFor(const Test &test, Capture capture) const {
  const Settings &settings = evaluation.policy.settings;
  const bool traced = capture != Capture::Nothing && !settings.noState && !test.untraced;
  return {.test = &test,
          .program = evaluation.suite.programOf(test),
          .timeout = evaluation.policy.timeoutFor(test, traced),
          .traced = traced,
          .pictured = traced && capture == Capture::StateAndPictures && !settings.noPictures,
          .readsTraces = traced};
}

Observation MutantRuns::observe(RunRequest request) {
  const Test *test = request.test;
  const bool traced = request.traced;
  const RunResult &run = reader.ask(std::move(request));
  return {test, &run, run.log.factsOf(evaluation.planned.mutant.id), traced, run.traces};
}

Observation MutantRuns::observeMutant(RunRequest request) {
  request.mutants = {&evaluation.planned.mutant};
  request.ownBuild = ownBuild;
  Observation seen = observe(std::move(request));
  facts.add(seen.facts);
  return seen;
}

Observation MutantRuns::tryMutant(const Test &test, Capture capture) {
  RunRequest request = requestFor(test, capture);
  request.failuresToStop =
      evaluation.suite.hasIndependentCases(test) && !evaluation.planned.ownBuild ? 1 : 0;
  // Such a mutant runs every test, and the history keeps each run until the verdict.
  request.dropsIdleTraces = evaluation.planned.ownBuild;
  return observeMutant(std::move(request));
}

Observation MutantRuns::repeatMutant(const Test &test, Capture capture) {
  return observeMutant(requestFor(test, capture));
}

Observation MutantRuns::runOriginal(const Test &test, Capture capture) {
  return observe(requestFor(test, capture));
}

} // namespace guimut

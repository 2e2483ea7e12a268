#include "Analysis/Analysis.h"

#include "Analysis/Rank/FindMismatches.h"
#include "Analysis/Rank/Folding.h"
#include "Analysis/Rank/Pool.h"
#include "Analysis/Rank/Ranking.h"
#include "Model/Property.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {
namespace {

using RunsByProcess = std::map<std::string, Traces>;

std::map<std::string, RunsByProcess> groupRuns(const Traces &traces) {
  std::map<std::string, RunsByProcess> tests;
  for (const auto &trace : traces)
    tests[trace->test][trace->process].push_back(trace);
  return tests;
}

llvm::StringRef programOf(llvm::StringRef process) { return process.rsplit('#').first; }

bool hasWidgets(const Trace &trace) { return trace.widgets.size() > 1; }

template <typename Map> std::string listNames(const Map &tests) {
  constexpr size_t most = 3;
  std::vector<std::string> names;
  for (const auto &[name, processes] : tests)
    if (names.size() < most)
      names.push_back("'" + name + "'");
  return names.empty() ? "none"
                       : llvm::join(names, ", ") + (tests.size() > most ? " and more" : "");
}

/// Compares one candidate, which may hold many tests, processes and runs.
class Comparer {
public:
  Comparer(const Baseline &baseline, const AnalysisOptions &options)
      : baseline(baseline), options(options) {}

  Comparison compare(const Traces &candidate);

private:
  const std::string *findTest(const std::string &test, const Trace &sample, bool alone) const;
  void compareTest(const std::string &test, const RunsByProcess &candidate);
  void compareProcess(const Repeats &repeats, const Traces &runs);
  void addUnpairedProcess(const Trace &trace, bool missing, bool isNoise);
  void conclude();

  const Baseline &baseline;
  const AnalysisOptions &options;
  std::deque<TraceDiff> diffs;
  std::vector<RawMismatch> rawMismatches;
  llvm::SmallSetVector<llvm::StringRef, 4> affected;
  bool sharesWidgets = false;
  Comparison result;
};

/// GUITAR's files name no test, so the names of the files may have to say which go together.
const std::string *Comparer::findTest(const std::string &test, const Trace &sample,
                                      bool alone) const {
  const auto &tests = baseline.byTest();
  if (const auto found = tests.find(test); found != tests.end())
    return &found->first;
  if (sample.toolkit == "guitar")
    for (const auto &[name, processes] : tests)
      for (const auto &run : processes.begin()->second->runs)
        if (run->toolkit == "guitar" &&
            (run->file.filename() == sample.file.filename() || (alone && tests.size() == 1)))
          return &name;
  return nullptr;
}

void Comparer::compareProcess(const Repeats &repeats, const Traces &runs) {
  const size_t first = rawMismatches.size();
  llvm::DenseMap<std::pair<llvm::StringRef, llvm::StringRef>, unsigned> realInRuns;
  const bool paper = options.model == AnalysisOptions::Model::Paper;
  for (const auto &run : runs) {
    const TraceDiff &diff = diffs.emplace_back(diffTraces(
        repeats.reference(), *run, paper ? KnownVariation() : repeats.variation, options.steps));
    // A candidate that lost every widget differs; one with other widgets is another program.
    sharesWidgets |= diff.pairedAnyWidget || hasWidgets(repeats.reference()) != hasWidgets(*run);
    result.skippedHashes |= diff.skippedHashes;
    affected.insert(diff.mutated.begin(), diff.mutated.end());
    llvm::Expected<std::vector<RawMismatch>> found =
        findMismatches(baseline, repeats, *run, diff, options);
    if (!found) {
      result.problem = toString(found.takeError());
      return;
    }
    if (!paper)
      foldConsequences(*found, diff.mutated);
    llvm::DenseSet<std::pair<llvm::StringRef, llvm::StringRef>> counted;
    for (const RawMismatch &mismatch : *found)
      if (runs.size() > 1 && mismatch.isReal() &&
          counted.insert({mismatch.path, mismatch.property}).second)
        ++realInRuns[{mismatch.path, mismatch.property}];
    llvm::append_range(rawMismatches, *found);
  }
  if (paper || repeats.runs.size() == 1 || runs.size() == 1)
    return;
  for (RawMismatch &mismatch : llvm::drop_begin(rawMismatches, first))
    if (mismatch.isReal() && realInRuns[{mismatch.path, mismatch.property}] < runs.size())
      mismatch.noise = "only some runs of the candidate have it";
}

/// A process that only one side has is reported as its first window.
void Comparer::addUnpairedProcess(const Trace &trace, bool missing, bool isNoise) {
  if (!hasWidgets(trace))
    return;
  const TraceWidget &window = trace.widgets[1];
  const unsigned step = window.presence.changes.empty() ? 0 : window.presence.changes.front().step;
  rawMismatches.push_back({.path = window.path,
                           .widgetClass = window.className(step),
                           .property = property::exists,
                           .kind = PropertyKind::Existence,
                           .expected = Value::boolean(missing).text(),
                           .actual = Value::boolean(!missing).text(),
                           .trace = &trace,
                           .step = &trace.steps[step],
                           .position = step,
                           .noise = isNoise ? "only some runs have this process" : "",
                           .doubtful = true});
}

void Comparer::compareTest(const std::string &test, const RunsByProcess &candidate) {
  const Baseline::Processes &original = baseline.byTest().at(test);
  size_t originalRuns = 0;
  size_t candidateRuns = 0;
  std::vector<const Repeats *> missing;
  std::vector<const Traces *> extra;
  for (const auto &[process, repeats] : original) {
    originalRuns = std::max(originalRuns, repeats->runs.size());
    if (const auto found = candidate.find(process); found != candidate.end())
      compareProcess(*repeats, found->second);
    else
      missing.push_back(repeats.get());
  }
  for (const auto &[process, runs] : candidate) {
    candidateRuns = std::max(candidateRuns, runs.size());
    if (!original.contains(process))
      extra.push_back(&runs);
  }
  result.comparedTests.push_back(test);
  if (originalRuns == 1)
    result.unrepeatedTests.push_back(test);

  // Two versions of a program need not have one name.
  if (missing.size() == extra.size() && llvm::all_of(missing, [&](const Repeats *repeats) {
        return repeats->runs.size() == originalRuns;
      })) {
    for (const auto [repeats, runs] : llvm::zip(missing, extra))
      compareProcess(*repeats, *runs);
    return;
  }
  const bool knowsNoise = options.model == AnalysisOptions::Model::Default && originalRuns > 1;
  for (const Repeats *repeats : missing)
    addUnpairedProcess(repeats->reference(), true,
                       knowsNoise && repeats->runs.size() < originalRuns);
  for (const Traces *runs : extra) {
    const bool comesAndGoes = llvm::any_of(original, [&](const auto &entry) {
      return entry.second->runs.size() < originalRuns &&
             programOf(entry.first) == programOf(runs->front()->process);
    });
    addUnpairedProcess(*runs->front(), false,
                       knowsNoise && (comesAndGoes || runs->size() < candidateRuns));
  }
}

void Comparer::conclude() {
  result.mismatches = rankMismatches(rawMismatches, baseline, options.model);
  const bool differs = !result.mismatches.empty() && !result.mismatches.front().noise;
  result.state = differs ? State::Differs : State::Same;
  result.affectedWidgets = {affected.begin(), affected.end()};
  llvm::sort(result.affectedWidgets);

  llvm::SmallSetVector<llvm::StringRef, 4> doubtful;
  for (const RawMismatch &mismatch : rawMismatches) {
    if (!mismatch.isReal() || mismatch.cause)
      continue;
    if (!mismatch.doubtful)
      return;
    doubtful.insert(mismatch.trace->test);
  }
  result.doubtfulTests = {doubtful.begin(), doubtful.end()};
}

Comparison Comparer::compare(const Traces &candidate) {
  const std::map<std::string, RunsByProcess> tests = groupRuns(candidate);
  for (const auto &[test, processes] : tests) {
    const Trace &sample = *processes.begin()->second.front();
    if (const std::string *known = findTest(test, sample, tests.size() == 1))
      compareTest(*known, processes);
    else
      result.candidateOnlyTests.push_back(test);
  }
  const llvm::DenseSet<llvm::StringRef> compared(result.comparedTests.begin(),
                                                 result.comparedTests.end());
  for (const auto &[test, processes] : baseline.byTest())
    if (!compared.contains(test))
      result.baselineOnlyTests.push_back(test);

  if (compared.empty())
    result.problem = "the traces have no test in common: the baseline has " +
                     listNames(baseline.byTest()) + ", the candidate " + listNames(tests);
  else if (result.problem.empty() && !sharesWidgets)
    result.problem = "the traces have no widget in common";
  if (result.problem.empty())
    conclude();
  return std::move(result);
}

} // namespace

Baseline::Baseline(const Traces &traces, AnalysisOptions options)
    : options(options), unpooled(traces), ofDropped(std::make_shared<Pool>()) {
  add(traces);
}

void Baseline::add(const Traces &traces) {
  for (auto &[test, processes] : groupRuns(traces))
    for (auto &[process, runs] : processes) {
      std::shared_ptr<const Repeats> &repeats = tests[test][process];
      if (repeats)
        runs.insert(runs.begin(), repeats->runs.begin(), repeats->runs.end());
      repeats = std::make_shared<Repeats>(std::move(runs), options.steps);
    }
}

Baseline Baseline::withRepeats(const Traces &fresh) const {
  Baseline extended = *this;
  extended.add(fresh);
  llvm::append_range(extended.unpooled, fresh);
  return extended;
}

void Baseline::addAndDrop(const Traces &traces) {
  if (ofDropped.use_count() > 1)
    ofDropped = std::make_shared<Pool>(*ofDropped);
  for (auto &[test, processes] : groupRuns(traces))
    for (auto &[process, runs] : processes)
      ofDropped->add(Repeats(std::move(runs), options.steps));
}

Baseline Baseline::withDropped(const Traces &traces) const {
  Baseline extended = *this;
  extended.add(traces);
  return extended;
}

Comparison Baseline::compare(const Traces &candidate) const {
  return Comparer(*this, options).compare(candidate);
}

} // namespace guimut

#pragma once

#include "Execute/Executor.h"

#include "llvm/ADT/STLExtras.h"

#include <functional>

namespace guimut {

/// Starts no process. Left to itself, every test passes, and every mutant whose site the test
/// reaches takes effect and changes the GUI. The script then has its say.
class ScriptedExecutor : public Executor {
public:
  /// One run, as a script sees it.
  struct Run {
    const RunRequest &request;
    RunResult &result;
    /// What its trace shows: "same", "differs", "doubtful", or nothing if it leaves none.
    std::string state;

    bool isOf(llvm::StringRef test) const { return request.test->name == test; }
    bool isOriginal() const { return request.mutants.empty(); }
    bool has(llvm::StringRef id) const { return result.log.mutants.contains(id.str()); }
    MutantFacts &facts(const std::string &id) const { return result.log.mutants.at(id); }
    void fail(StepResult::Status how = StepResult::Failed, const std::string &ofCase = "") const {
      result.status = how;
      result.summary = "exited with code 1";
      result.output = "output of " + request.test->name;
      if (!ofCase.empty())
        result.failedCases = {ofCase};
    }
  };

  llvm::Expected<RunResult> run(const RunRequest &request) override {
    RunResult result;
    std::string line = request.test->name;
    for (const Mutant *mutant : request.mutants) {
      line += " +" + mutant->id;
      if (request.test->reaches(mutant->site->key))
        result.log.mutants[mutant->id] = {true, true, true, true, false, {}, {}};
    }
    Run run = {request, result, result.log.mutants.empty() ? "same" : "differs"};
    script(run);
    for (const std::string &suffix : traceSuffixes) {
      if (!request.readsTraces || run.state.empty())
        break;
      auto trace = std::make_shared<Trace>();
      trace->test = request.test->name + suffix;
      trace->process = run.state;
      result.traces.push_back(std::move(trace));
    }
    log.push_back(line + (request.traced ? " traced" : "") + (result.failed() ? " fails" : ""));
    return result;
  }

  llvm::Expected<BuildResult> build(const BuildRequest &request) override {
    log.push_back("build " + request.mutant->id);
    return BuildResult{buildProblem};
  }

  /// Stands in for the analyzer, with its rule that a difference must be in each run of a test.
  static Comparison compare(const Traces &ofMutant, const Traces &ofOriginal) {
    std::map<std::string, std::set<std::string>> states;
    for (const auto &trace : ofMutant)
      states[trace->test].insert(trace->process);
    Comparison found;
    for (const auto &[test, seen] : states) {
      found.comparedTests.push_back(test);
      if (seen.contains("same"))
        continue;
      found.mismatches.emplace_back().test = test;
      if (seen.contains("doubtful") && ofOriginal.empty())
        found.doubtfulTests.push_back(test);
    }
    if (!states.empty())
      found.state = found.mismatches.empty() ? State::Same : State::Differs;
    return found;
  }

  std::function<void(Run &)> script = [](Run &) {};
  std::optional<BuildProblem> buildProblem;
  /// A run leaves a trace for each of these, named by the test and the suffix.
  std::vector<std::string> traceSuffixes = {""};
  /// Each run, as in "app +REW-a traced fails". One without a mutant is of the original.
  std::vector<std::string> log;
};

using ScriptedRun = ScriptedExecutor::Run;

/// A test after the baseline. A name such as "app::first" makes a case, which follows its program.
inline Test testReaching(const std::string &name, std::vector<std::string> sites,
                         double seconds = 1) {
  Test test;
  test.name = test.fingerprint = test.sourceFingerprint = name;
  if (const size_t end = name.find("::"); end != std::string::npos)
    test.program = name.substr(0, end);
  test.reached = std::move(sites);
  llvm::sort(test.reached);
  test.seconds = seconds;
  return test;
}

} // namespace guimut

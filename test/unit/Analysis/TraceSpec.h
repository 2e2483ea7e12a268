#pragma once

#include "Analysis/Analysis.h"

#include "llvm/Support/JSON.h"

namespace guimut {

/// Describes a trace property by property, each with its values over the steps.
class TraceSpec {
public:
  using Values = std::vector<llvm::json::Value>;

  explicit TraceSpec(unsigned steps = 1);
  explicit TraceSpec(std::vector<std::string> events) : events(std::move(events)) {}

  /// The last value goes on to the end. A widget is there at the steps where it has a value.
  TraceSpec with(const std::string &path, const std::string &property, Values values) const;
  TraceSpec without(const std::string &path) const;
  TraceSpec named(std::string test, std::string process = "") const;
  /// The header's time, in seconds since 1970.
  TraceSpec recordedAt(int64_t seconds) const;
  TraceSpec hashedWith(std::string hash) const;
  TraceSpec marking(std::string mutatedPath) const;

  std::string plainText() const;
  std::string compactText() const;

  /// Read as the analyzer reads a file.
  std::shared_ptr<const Trace> trace() const;

private:
  using State = std::map<std::string, llvm::json::Object>;
  State stateAt(size_t step) const;
  std::string text(bool compact) const;

  std::vector<std::string> events;
  std::map<std::string, std::map<std::string, Values>> widgets;
  std::string test = "test";
  std::string process;
  std::string mutated;
  std::string hash;
  int64_t time = 1'000'000'000;
};

std::shared_ptr<Trace> parseTrace(const std::string &text);

Traces tracesOf(const std::vector<TraceSpec> &specs);

Comparison compare(const std::vector<TraceSpec> &baseline, const std::vector<TraceSpec> &candidate,
                   AnalysisOptions options = {});

/// "Login/ok.enabled" for each, in order; noise is marked as in "~Login/clock.text".
std::vector<std::string> namesOf(const std::vector<Mismatch> &mismatches);

/// The names of the mismatches that are not noise.
std::vector<std::string> realOf(const Comparison &comparison);

} // namespace guimut

#pragma once

#include "Analysis/Analysis.h"

#include "llvm/Support/JSON.h"

namespace guimut {

/// A trace drawn property by property, each with its values over the steps.
class Sketch {
public:
  using Values = std::vector<llvm::json::Value>;

  explicit Sketch(unsigned steps = 1);
  explicit Sketch(std::vector<std::string> events) : events(std::move(events)) {}

  /// The last value goes on to the end. A widget is there at the steps where it has a value.
  Sketch with(const std::string &path, const std::string &property, Values values) const;
  Sketch without(const std::string &path) const;
  Sketch named(std::string test, std::string process = "") const;
  /// The header's time, in seconds since 1970.
  Sketch recordedAt(int64_t seconds) const;
  Sketch marking(std::string mutatedPath) const;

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
  int64_t time = 1'000'000'000;
};

std::shared_ptr<Trace> parseTrace(const std::string &text);

Traces tracesOf(const std::vector<Sketch> &sketches);

Comparison compare(const std::vector<Sketch> &baseline, const std::vector<Sketch> &candidate,
                   AnalysisOptions options = {});

/// "Login/ok.enabled" for each, in order; noise is marked as in "~Login/clock.text".
std::vector<std::string> namesOf(const std::vector<Mismatch> &mismatches);

/// The names of the mismatches that are not noise.
std::vector<std::string> realOf(const Comparison &comparison);

} // namespace guimut

// lib/Analysis compares the traces of two versions of a program, the baseline and the candidate,
// and tells real differences from noise. Read/ parses trace files. Pair/ decides which steps and
// which widgets of two traces correspond, and lists where their values differ. Rank/ uses the
// disagreement among repeated runs of the baseline to set noise apart, puts consequences below
// their causes, and sorts what is left.
//
// The answer depends on the traces and the options alone: nothing here runs a program or writes a
// file. Traces that have nothing in common give State::Unknown, never State::Same. Where another
// run could settle a doubt, the answer says so, and leaves it to the caller to make that run and to
// draw a verdict.
#pragma once

#include "Model/Results.h"
#include "Model/Trace.h"
#include "Support/Files.h"

#include <map>
#include <memory>

namespace guimut {

/// Traces never change once read, so copies of this list are cheap and safe between threads.
using Traces = std::vector<std::shared_ptr<const Trace>>;

/// What to make of a trace whose last line is cut off or that has no step, and of a folder that
/// has no trace or is not there. A killed process leaves these, so campaigns accept them.
enum class Unfinished { Refuse, Accept };

/// An outline has all the steps, but only the widgets that have pictures. It is far smaller.
enum class TracePart { All, Outline };

/// Reads each file, and each trace in or below each folder. An error names the file and the line.
/// Traces that share a storage take far less memory, but none of it is freed until all are gone.
llvm::Expected<Traces>
loadTraces(llvm::ArrayRef<fs::path> paths, Unfinished unfinished, TracePart part = TracePart::All,
           const std::shared_ptr<TraceStorage> &storage = std::make_shared<TraceStorage>());

struct AnalysisOptions {
  /// Paper is the published method: any mismatch counts, and pooled entropy alone ranks.
  enum class Model { Default, Paper } model = Model::Default;
  /// Which widgets are compared at a step: the event's, those of its window, or all.
  enum class Scope { Widget, Window, All } scope = Scope::All;
  enum class Steps { All, Last } steps = Steps::All;
};

struct Comparison {
  /// Differs if a mismatch is real. Unknown if the two sides have nothing in common.
  State state = State::Unknown;
  /// Why the state is Unknown.
  std::string problem;
  /// Ranked: the real ones, then the noise.
  std::vector<Mismatch> mismatches;
  /// Set when all that differs could be a date, a slow clock or a rare flake. To settle it, run
  /// these tests on the original and on the candidate once more, back to back, and call
  /// `baseline.withRepeats(fresh).compare(both runs of the candidate)`. Take that answer as it is.
  std::vector<std::string> doubtfulTests;
  /// The compared tests whose baseline has one run, so that any mismatch of theirs counts.
  std::vector<std::string> unrepeatedTests;
  std::vector<std::string> comparedTests;
  /// The tests that only one side has. They are left out.
  std::vector<std::string> baselineOnlyTests;
  std::vector<std::string> candidateOnlyTests;
  /// Some traces have another hash than others, so their pixels and the ends of their long texts
  /// were not compared.
  bool skippedHashes = false;
  /// The baseline's paths of the widgets that the candidate marks as mutated.
  std::vector<std::string> affectedWidgets;
};

class Pool;
class Repeats;

/// What the original does, and where its runs disagree. Safe to share between threads.
class Baseline {
public:
  /// Traces of the same test and process are repeats.
  explicit Baseline(const Traces &traces, AnalysisOptions options = {});

  /// This baseline with more runs. Only their tests are worked out anew.
  Baseline withRepeats(const Traces &fresh) const;

  /// Adds tests, but keeps only what they tell about the noise and the entropy in other tests.
  void addAndDrop(const Traces &traces);
  /// This baseline with the traces of some of those tests again, so that they can be compared.
  Baseline withDropped(const Traces &traces) const;

  /// Compares the tests that the candidate has. Where it has several runs of a test, a mismatch is
  /// real only if it is so in each.
  Comparison compare(const Traces &candidate) const;

  using Processes = std::map<std::string, std::shared_ptr<const Repeats>>;
  const std::map<std::string, Processes> &byTest() const { return tests; }
  /// All runs are either in the pool or among these.
  const Traces &unpooledRuns() const { return unpooled; }
  const Pool &pool() const { return *ofDropped; }

private:
  void add(const Traces &traces);

  AnalysisOptions options;
  std::map<std::string, Processes> tests;
  Traces unpooled;
  std::shared_ptr<Pool> ofDropped;
};

} // namespace guimut

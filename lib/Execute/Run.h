// What an Executor is asked for, and what it answers. These are plain values, so that rules can be
// tested with runs that never happened.
#pragma once

#include "Analysis/Analysis.h"
#include "Execute/Footprint.h"
#include "Execute/RuntimeLog.h"
#include "Platform/FileWatch.h"
#include "Suite/StepResult.h"
#include "Workspace/BuildFailure.h"

namespace guimut {

class TemporaryFolder;
class Workspace;

/// Something that a test would have had outside guimut.
struct Obstacle {
  enum Kind {
    /// The user's home has it. The path is from there.
    NotInHome,
    /// A folder that the sandbox lets nobody write to.
    ReadOnly,
  };

  Kind kind;
  std::string path;

  auto operator<=>(const Obstacle &) const = default;
};

using Obstacles = std::set<Obstacle>;

/// How many seconds each step of a run may take.
struct Timeout {
  double most = 0;
  /// A step that has a limit of its own gets `factor` times that, but no less than `least`.
  double least = most, factor = 1;

  double of(const Step &step) const {
    return step.timeLimit > 0 ? std::min(most, std::max(least, factor * step.timeLimit)) : most;
  }
};

/// One run of one test.
struct RunResult : StepResult {
  double seconds = 0;
  /// What the mutated program said of the sites and the mutants.
  RuntimeLog log = {};

  /// What the probe recorded. The files last as long as `folder` does.
  std::vector<fs::path> traceFiles = {}, pictureFiles = {};
  std::shared_ptr<const TemporaryFolder> folder = {};
  /// What it answered in an inspected run: a text for each process.
  std::vector<std::string> inspections = {};
  /// Their outlines, if the request asked for that. A mutant may have many runs in memory.
  Traces traces = {};
  /// Why the traces are missing or incomplete.
  std::string traceProblem = {};
  /// What the probe saw in password fields. These are never stored.
  std::vector<std::string> passwords = {};

  /// It ran with no other test beside it, and left the workspace changed.
  bool changedWorkspace = false;
  /// It ran on the original, and left files in its home or temporary folder.
  bool leftUserFiles = false;
  /// For a watched run: what the relay saw it use, and what the kernel saw it use in the workspace.
  Uses uses = {};
  FileUse watched = {};
  Obstacles obstacles = {};
  /// Of an offline run on the original.
  Footprint footprint = {};
};

struct RunRequest {
  using Answer = RunResult;

  const Test *test;
  /// For a case: the test that runs the whole program.
  const Test *program = nullptr;
  Timeout timeout = {};
  /// The mutants to switch on. With none, the program is the original.
  std::vector<const Mutant *> mutants = {};
  /// From a BuildResult. If null, the test runs in the build that all mutants share.
  const Workspace *ownBuild = nullptr;

  /// Run it under the probe, have that save pictures, and read its traces.
  bool traced = false, pictured = false, readsTraces = false;
  /// On the original, and without the probe: log what the test does with each site's object.
  bool recordsCoverage = false;
  /// The tests call the probe between their statements; have it answer (Protocol/Inspection.h).
  bool inspected = false;
  /// It may do what no test of the user's does, so it gets no network unless the user allows that.
  bool offline = false;
  /// If set, in place of the campaign's.
  std::string screen = {};
  /// Give no traces of a run that passes without reaching a mutant, since they take up room.
  bool dropsIdleTraces = false;
  /// End the run as soon as its output names this many failed cases. With 0 it goes on.
  unsigned failuresToStop = 0;
  /// Run it alone, and note all that it uses.
  bool watched = false;
  /// The output is to be read and not stored. Otherwise only that of a run that did not pass is
  /// given, with its secrets masked.
  bool verbatim = false;
  /// The run gets a copy of what is not in its home, and writes to a stand-in for what is
  /// read-only.
  Obstacles lifted = {};
};

/// A build with one mutant in it.
struct BuildResult {
  /// Set if the mutant does not build.
  std::optional<BuildProblem> problem = {};
  /// Without the time spent waiting for another mutant's build.
  double seconds = 0;
  /// No other mutant is built there for as long as this is held.
  std::shared_ptr<const Workspace> workspace = {};
};

struct BuildRequest {
  using Answer = BuildResult;

  const Mutant *mutant;
};

} // namespace guimut

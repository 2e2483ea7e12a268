// The probe is loaded into the user's program, and writes the state of every widget to a trace
// after each step of a test. This folder is the part that all toolkits share. A toolkit's part
// (lib/Toolkits/<name>/Probe) notices the steps and hands them to a Recorder, and implements
// WidgetReader and InputDriver.
//
// The program must behave as it would without the probe. So the probe prints nothing, sends no
// events unless guimut drives the program, runs as little of the program's own code as it can
// (ReadLevel), and links no LLVM. It keeps passwords out of all that it writes. Whether a
// difference between two traces matters is left to lib/Analysis.
#pragma once

#include "Probe/Core/TraceFile.h"
#include "Probe/Core/WidgetReader.h"

#include <chrono>
#include <optional>

namespace guimut::probe {

struct Step {
  /// One of Protocol/Verbs.h.
  std::string verb;
  ReadLevel level = ReadLevel::Toolkit;
  const void *target = nullptr;
  /// Names the target if no snapshot has it.
  std::string label = {};
  /// The place of a test's check.
  std::string at = {};
};

/// While one exists, the program cannot tell that the probe ran: errno is kept, what the toolkit
/// allocates for the probe is no leak, and the events that the probe causes are no steps.
class ProbeScope {
public:
  ProbeScope();
  ProbeScope(const ProbeScope &) = delete;
  ~ProbeScope();
  static bool isActive() { return depth > 0; }

private:
  static inline int depth = 0;
  const int errorOfProgram;
};

/// Turns a toolkit's steps into a trace. It lives as long as the process, on the GUI's thread.
class Recorder {
public:
  Recorder(const char *toolkit, WidgetReader &reader);

  void record(const Step &step);
  /// Adds to the last step the pixels that the toolkit has painted since, provided that nothing
  /// else has changed.
  void addLatePixels();
  /// From now on guimut drives the program, and only recordDriven makes steps.
  void startDriving();
  bool tracesDrivenSteps() const { return !untraced; }
  /// With no heading, it is what has become of the last step since.
  void recordDriven(std::optional<StepHeading> heading, Snapshot snapshot);
  /// Writes the step "final" with the last known state, unless that step has been recorded.
  void finish();

  const Snapshot &lastSnapshot() const { return trace.lastSnapshot(); }

private:
  bool mayRecord() const;
  bool isIdleLoop();
  bool isWorthASnapshot(const StepHeading &check);
  void redactNewSecrets(const Snapshot &snapshot);

  WidgetReader &reader;
  TraceFile trace;
  const pid_t process;
  const bool untraced;
  bool driven = false;
  bool lastStepTypedPassword = false;
  ReadLevel lastLevel = ReadLevel::Toolkit;
  std::unordered_map<std::string, unsigned> checkCounts;
  /// How often the last check has been repeated with the GUI unchanged, and when it last was.
  unsigned idleRepeats = 0;
  std::chrono::steady_clock::time_point lastRepeat;
};

} // namespace guimut::probe

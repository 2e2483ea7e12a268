#pragma once

#include "Probe/Core/TraceFile.h"

namespace guimut::probe {

/// How much of the program's own code a snapshot may run.
enum class Reach {
  /// None, for the program may be in the middle of a constructor or a destructor.
  Toolkit,
  /// Its item models, which are read as a view would read them.
  Models,
  /// Its models and its painting: guimut drives the program, so there is no test to disturb.
  Painting,
};

struct Step {
  /// "click", "show", "check" and so on.
  std::string verb;
  Reach reach = Reach::Toolkit;
  const void *target = nullptr;
  /// Names the target if no snapshot has it.
  std::string label = {};
  /// The place of a test's check.
  std::string at = {};
};

/// What the core needs of a toolkit.
class Side {
public:
  virtual ~Side() = default;
  Snapshot readWidgets(Reach reach);
  /// Fills in the `look` of those widgets whose pixels can be trusted now.
  virtual void readPixels(Snapshot &snapshot, Reach reach) = 0;
  /// Whether the program has had no event, and asked for no painting, since pixels were last read.
  virtual bool hasStoodStill() { return false; }
  virtual std::string testFunction() { return {}; }

private:
  /// Notes the password fields first, since any other widget may hold a copy of their text.
  virtual Snapshot readAll(Reach reach) = 0;
};

/// While one lives, the program cannot tell that the probe ran: errno is kept, what the toolkit
/// allocates for the probe is no leak, and the events that the probe causes are no steps.
class Unobtrusive {
public:
  Unobtrusive();
  Unobtrusive(const Unobtrusive &) = delete;
  ~Unobtrusive();
  static bool isActive() { return depth > 0; }

private:
  static inline int depth = 0;
  const int errorOfProgram;
};

/// Turns a toolkit's steps into a trace. It lives as long as the process, on the GUI's thread.
class Recorder {
public:
  Recorder(const char *toolkit, Side &side);

  void record(const Step &step);
  /// Adds to the last step the pixels that the toolkit has painted since, provided that nothing
  /// else has changed.
  void addLatePixels();
  /// From now on guimut drives the program, and only recordDriven makes steps.
  void handOver();
  void recordDriven(StepHeading heading, Snapshot snapshot);
  /// Writes the step "final" with the last known state, unless that step has been recorded.
  void finish();

  const Snapshot &lastSnapshot() const { return trace.lastSnapshot(); }

private:
  bool mayRecord() const;
  bool isWorthASnapshot(const StepHeading &check);
  void concealNewSecrets(const Snapshot &snapshot);

  Side &side;
  TraceFile trace;
  const pid_t process;
  const bool untraced;
  bool driven = false;
  bool lastStepTypedPassword = false;
  Reach lastReach = Reach::Toolkit;
  std::unordered_map<std::string, unsigned> checkCounts;
};

} // namespace guimut::probe

// Performs a test in a new run of the program. A step waits until its widget can be used, and an
// expectation until it holds. The program's long timers run only during such a wait.
#pragma once

#include "Explore/Session.h"

namespace guimut {

/// In milliseconds. Exploring waits for timers of up to this length, and leaves longer ones held.
inline constexpr int longestAwaitedTimer = 3000;

struct ReplayOptions {
  static constexpr double usualWait = 5;

  /// In seconds. Without it, a wait goes on past the usual one for a timer that is running.
  std::optional<double> wait = {};
  /// After which failures the test goes on. An event that fails is then left out.
  enum { AfterNone, AfterExpectations, AfterEvents } goesOn = AfterNone;
  /// Of a generated test's expectations, only those that exploring waited for get a wait.
  bool waitsOnlyIfDelayed = false;
  bool takesPictures = false;
  /// How long a step may take, if not as long as a start.
  std::optional<double> stepTimeout = {};
  /// Where the files that the test chooses are looked for.
  std::vector<fs::path> fileFolders = {};
  /// See Session::start.
  std::string name = {};
};

struct StepFailure {
  /// Nothing if the program ended at its start.
  std::optional<size_t> step;
  /// As in "the widget is disabled". It holds no password.
  std::string problem;
  Response::Kind kind = Response::Refused;
  int signal = 0;
  std::vector<UnmetValue> unmet = {};
  bool isInPasswordField = false;

  bool endedProgram() const { return kind != Response::Refused && kind != Response::Settled; }
};

struct ReplayResult {
  std::vector<StepFailure> failures;
  /// The PNG of each window at the first failure, with that of its step first. For a crash or a
  /// hang they are from just before the step.
  std::vector<std::string> pictures = {};
  /// Those that the program had in its fields.
  std::vector<std::string> passwords = {};
  double seconds = 0;
};

llvm::Expected<ReplayResult> replay(const GuiTest &test, Application application,
                                    const ReplayOptions &options);

} // namespace guimut

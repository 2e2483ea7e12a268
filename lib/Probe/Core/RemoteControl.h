#pragma once

#include "Probe/Core/InputDriver.h"
#include "Probe/Core/Recorder.h"
#include "Probe/Core/RemoteAnswers.h"
#include "Probe/Core/Workers.h"
#include "Protocol/Verbs.h"

#include <chrono>

namespace guimut::probe {

/// Drives the program for guimut, as Protocol/RemoteControl.h lays down. It performs each command,
/// waits until the GUI has settled, records a step and answers.
class RemoteControl {
public:
  /// A connection to guimut, or -1 if it is not waiting for this process.
  static int connectToHost();

  RemoteControl(int connection, WidgetReader &reader, InputDriver &driver, Recorder &recorder);

private:
  using Clock = std::chrono::steady_clock;

  /// How long to wait for one kind of activity to end. A program that exceeds the limit once is
  /// taken to be always active, as with an endless animation, and is hardly waited for again.
  struct WaitLimit {
    Clock::duration limit;
    bool allows(Clock::duration waited, int rounds);
  };

  struct RunningAction {
    int loopDepth;
    Clock::time_point began;
  };

  struct Command {
    std::string verb, path, value, label, to;
  };

  void beginSettling(int milliseconds);
  void awaitIdle(int milliseconds);
  void allowTimers(bool all);
  bool awaitsShortTimer(Clock::duration waited);
  void checkIdle();
  void recordAndAnswer();
  void updateSnapshot();
  void serveCommands();
  std::string findAction(const Widget *target, Action &action);
  void performStep();
  Command receive();
  void send(const std::string &answer) const;

  const int connection;
  WidgetReader &reader;
  InputDriver &driver;
  Recorder &recorder;
  const bool tellsEvents;
  bool tellsPaint;
  std::string received;
  WidgetChanges changes;
  /// That of the last answer.
  Snapshot snapshot;
  bool snapshotIsFresh = false;

  Command command;
  /// The command is a step that waits for a window to be dismissed.
  bool isPostponed = false;
  bool hasAnswered = false;
  /// Until it has been recorded.
  std::optional<StepHeading> step = StepHeading{verb::show, "", "", ""};
  Workers workersBeforeStep;
  std::vector<RunningAction> runningActions;
  Clock::time_point waitingSince = Clock::now(), workEnded;
  int rounds = 0, roundsWithThread = 0, idleRounds = 0, framesAwaited = 0;
  WaitLimit workLimit{std::chrono::seconds(5)}, busyLimit{std::chrono::seconds(1)};
};

} // namespace guimut::probe

#pragma once

#include "Probe/Core/Hands.h"
#include "Probe/Core/Recorder.h"

#include <chrono>

namespace guimut::probe {

/// Drives the program for guimut. Each time the GUI settles it records a step and answers
///   {"windows": [path...], "events": [{"verb", "path", "value", "label", "caption"}...]}
/// with what a person could do next. A command that cannot be done gets {"problem": text}, and the
/// verb "describe" gets {"widgets": [...]}. The program stands still until the next command, and
/// ends when guimut hangs up.
class Remote {
public:
  /// A connection to guimut, or -1 if it is not waiting for this process.
  static int connectToHost();

  Remote(int connection, Side &side, Hands &hands, Recorder &recorder);

private:
  using Clock = std::chrono::steady_clock;

  /// How long a kind of unrest is waited out. A program that outlasts it once never rests, as with
  /// an endless animation, and is hardly waited for again.
  struct Patience {
    Clock::duration limit;
    bool holds(Clock::duration waited, int rounds);
  };

  struct UnfinishedMove {
    int loopDepth;
    Clock::time_point began;
  };

  struct Command {
    std::string verb, path, value, label;
  };

  void awaitCalm(int milliseconds);
  void checkCalm();
  void recordAndAnswer();
  void obey();
  std::string attempt(const Command &command);
  Command receive();
  void send(const std::string &answer) const;

  const int connection;
  Side &side;
  Hands &hands;
  Recorder &recorder;
  std::string received;

  StepHeading step{"show", "", "", ""};
  std::vector<UnfinishedMove> movesUnderWay;
  Clock::time_point waitingSince = Clock::now();
  int rounds = 0, calmRounds = 0, framesAwaited = 0;
  Patience forWork{std::chrono::seconds(5)}, forStirring{std::chrono::seconds(1)};
};

} // namespace guimut::probe

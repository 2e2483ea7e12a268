#pragma once

#include "Explore/Replay.h"

namespace guimut {

/// Performs a test's steps in a session one by one, and does their waiting.
class Player {
public:
  Player(Session &session, const ReplayOptions &options, double timeout)
      : session(session), options(options), timeout(timeout) {}

  llvm::Expected<std::optional<StepFailure>> play(const GuiEvent &step, bool shouldQuit);
  llvm::Error finishStep();

private:
  using Attempt = llvm::function_ref<llvm::Expected<bool>()>;

  double longestWait() const;
  llvm::Error waitUntil(Attempt succeeds, double limit);
  llvm::Expected<std::optional<StepFailure>> check(const GuiEvent &expectation);
  llvm::Expected<std::optional<StepFailure>> perform(const GuiEvent &event, bool shouldQuit);

  Session &session;
  const ReplayOptions &options;
  const double timeout;
  LiveState beforeEvent;
  bool isFinished = false;
  /// What was seen while an expectation of the last event was waited for in vain. Those after it
  /// get no wait of their own, and may have held at any of these moments.
  std::vector<LiveState> seenInVain;
};

/// The program has ended, or has not where it should.
StepFailure failureOfProgram(const Session &session);

} // namespace guimut

#include "Explore/Player.h"

#include "Explore/Expectations.h"
#include "Protocol/Properties.h"

namespace guimut {

StepFailure failureOfProgram(const Session &session) {
  const Response &response = session.response();
  const std::string what = response.isRunning()              ? "did not quit"
                           : response.kind == Response::Quit ? "quit"
                                                             : response.problem;
  const std::string printed = session.output();
  return {std::nullopt, "the program " + what + (printed.empty() ? "" : "\n" + printed),
          response.isRunning() ? Response::Settled : response.kind, response.signal};
}

llvm::Error Player::finishStep() {
  return std::exchange(isFinished, true) ? llvm::Error::success() : session.finishStep();
}

double Player::longestWait() const {
  if (options.wait)
    return *options.wait;
  constexpr double longestTimer = 20, margin = 0.5;
  double seconds = ReplayOptions::usualWait;
  for (const PendingWork &work : session.response().pending)
    if (const double length = work.milliseconds / 1000.0;
        work.kind != remote::repeatingTimer && length <= longestTimer)
      seconds = std::max(seconds, length + margin);
  return std::min(seconds, timeout);
}

llvm::Error Player::waitUntil(Attempt succeeds, double limit) {
  // However slow the machine, the program gets so many turns. One that is quiet gets half a second.
  constexpr int fewestMoments = 10, longestMoment = 100;
  constexpr double shortestWait = 0.5;
  const auto began = std::chrono::steady_clock::now();
  for (int moments = 0; session.response().isRunning(); ++moments) {
    const double quiet = session.response().quiet / 1000.0;
    llvm::Expected<bool> done = succeeds();
    if (!done || *done || !session.response().isRunning())
      return done.takeError();
    const double waited = secondsSince(began);
    if (isFinished && (moments > fewestMoments || limit == 0) &&
        (waited >= limit || (waited >= shortestWait && waited + quiet > limit)))
      break;
    const int longestTimer = waited * 1000 < longestAwaitedTimer ? longestAwaitedTimer : INT_MAX;
    if (llvm::Error error = isFinished ? session.wait(std::min(10 * (moments + 1), longestMoment),
                                                      longestTimer, longestTimer)
                                       : finishStep())
      return error;
  }
  return llvm::Error::success();
}

/// A value that the event brought tells more than one that was there before, and either more than
/// that a message has left since.
static int howTelling(const UnmetValue &unmet, const GuiEvent &expectation,
                      const LiveState &before) {
  const WidgetState *earlier = before.at(expectation.path);
  if (unmet.property == property::visible || unmet.actual.value_or("").empty())
    return 0;
  const bool isNews =
      !earlier || !earlier->is(remote::Shown) || earlier->valueOf(unmet.property) != unmet.actual;
  return isNews ? 2 : 1;
}

llvm::Expected<std::optional<StepFailure>> Player::check(const GuiEvent &expectation) {
  std::vector<UnmetValue> unmet, telling;
  int bestRank = 0;
  // That an event has changed nothing is known only once its short timers have fired.
  if (unmetValues(expectation, beforeEvent, beforeEvent).empty())
    if (llvm::Error error = finishStep())
      return error;
  const auto holdsIn = [&](const LiveState &state) {
    unmet = unmetValues(expectation, state, beforeEvent);
    if (const int rank = unmet.empty() ? -1 : howTelling(unmet.front(), expectation, beforeEvent);
        rank >= bestRank) {
      bestRank = rank;
      telling = unmet;
    }
    return unmet.empty();
  };
  if (seenInVain.empty()) {
    std::vector<LiveState> seen;
    const auto attempt = [&]() -> llvm::Expected<bool> {
      if (holdsIn(session.state()))
        return true;
      if (options.goesOn != ReplayOptions::AfterNone &&
          (seen.empty() || !session.state().changedSince(seen.back()).empty()))
        seen.push_back(session.state());
      return false;
    };
    const bool waits = !options.waitsOnlyIfDelayed || expectation.role == expectationRole::delayed;
    if (llvm::Error error = waitUntil(attempt, waits ? longestWait() : 0))
      return error;
    if (!session.response().isRunning())
      return failureOfProgram(session);
    if (!unmet.empty() && waits)
      seenInVain = std::move(seen);
  } else {
    for (const LiveState &state : seenInVain)
      if (holdsIn(state))
        break;
  }
  session.noteChecked(expectation);
  if (unmet.empty())
    return std::nullopt;
  StepFailure failure{.step = {}, .problem = "", .unmet = telling};
  for (const UnmetValue &value : failure.unmet)
    failure.problem += (failure.problem.empty() ? "" : "; ") + value.describe();
  return failure;
}

llvm::Expected<std::optional<StepFailure>> Player::perform(const GuiEvent &event, bool shouldQuit) {
  if (llvm::Error error = finishStep())
    return error;
  std::string obstacle;
  const auto attempt = [&]() -> llvm::Expected<bool> {
    beforeEvent = session.state();
    if (llvm::Error error = session.perform(event))
      return error;
    obstacle = session.response().kind == Response::Refused ? session.response().problem : "";
    return obstacle.empty();
  };
  if (!session.response().isRunning())
    return failureOfProgram(session);
  if (llvm::Error error = waitUntil(attempt, longestWait()))
    return error;
  seenInVain.clear();
  if (!obstacle.empty())
    return session.response().isRunning() ? StepFailure{std::nullopt, "the widget " + obstacle}
                                          : failureOfProgram(session);
  isFinished = false;
  if (shouldQuit)
    if (llvm::Error error =
            waitUntil([]() -> llvm::Expected<bool> { return false; }, longestWait()))
      return error;
  if (session.response().kind != (shouldQuit ? Response::Quit : Response::Settled))
    return failureOfProgram(session);
  return std::nullopt;
}

llvm::Expected<std::optional<StepFailure>> Player::play(const GuiEvent &step, bool shouldQuit) {
  return step.isExpectation() ? check(step) : perform(step, shouldQuit);
}

} // namespace guimut

#include "Explore/Replay.h"

namespace guimut {

static ReplayFailure failureAt(const std::string &place, const Session &session) {
  const Response &response = session.response();
  if (response.kind == Response::Refused)
    return {place + ": the widget " + response.problem};
  const std::string what = response.kind == Response::Settled ? "did not quit"
                           : response.kind == Response::Quit  ? "quit"
                                                              : response.problem;
  const std::string printed = session.output();
  return {place + ": the program " + what + (printed.empty() ? "" : "\n" + printed),
          response.signal};
}

llvm::Expected<std::optional<ReplayFailure>>
replay(const SavedTest &saved, const Application &application, const std::string &name) {
  llvm::Expected<std::unique_ptr<Session>> started = Session::start(application, name);
  if (!started)
    return started.takeError();
  Session &session = **started;
  if (session.response().kind != Response::Settled)
    return failureAt(saved.file.string() + ": at its start", session);
  for (const auto &[step, line] : llvm::zip(saved.test.steps, saved.lines)) {
    if (llvm::Error error = session.perform(step))
      return error;
    const bool shouldQuit = saved.test.quits && &step == &saved.test.steps.back();
    if (session.response().kind != (shouldQuit ? Response::Quit : Response::Settled))
      return failureAt(saved.file.string() + ":" + std::to_string(line) + ": " + step.describe(),
                       session);
  }
  return std::nullopt;
}

} // namespace guimut

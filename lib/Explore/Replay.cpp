#include "Explore/Replay.h"

#include "Explore/Expectations.h"
#include "Protocol/Properties.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut {
namespace {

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
  GuiState beforeEvent;
  bool isFinished = false;
  /// What was seen while an expectation of the last event was waited for in vain. Those after it
  /// get no wait of their own, and may have held at any of these moments.
  std::vector<GuiState> seenInVain;
};

} // namespace

static StepFailure failureOfProgram(const Session &session) {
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
    if (llvm::Error error =
            isFinished ? session.wait(std::min(10 * (moments + 1), longestMoment), longestTimer)
                       : finishStep())
      return error;
  }
  return llvm::Error::success();
}

/// A value that the event brought tells more than one that was there before, and either more than
/// that a message has left since.
static int howTelling(const UnmetValue &unmet, const GuiEvent &expectation,
                      const GuiState &before) {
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
  const auto holdsIn = [&](const GuiState &state) {
    unmet = unmetValues(expectation, state, beforeEvent);
    if (const int rank = unmet.empty() ? -1 : howTelling(unmet.front(), expectation, beforeEvent);
        rank >= bestRank) {
      bestRank = rank;
      telling = unmet;
    }
    return unmet.empty();
  };
  if (seenInVain.empty()) {
    std::vector<GuiState> seen;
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
    std::ignore = llvm::any_of(seenInVain, holdsIn);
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

/// Has each file that the test chooses copied to the working folder, so that saving cannot reach
/// the original. One from outside the test's folder gets a name there that has no "..".
static void supplyFiles(GuiTest &test, Application &application, const ReplayOptions &options) {
  for (GuiEvent &step : test.steps) {
    const fs::path name = fs::path(step.value).lexically_normal();
    if (step.verb != verb::chooseFile || name.empty() || name == ".")
      continue;
    if (name.is_absolute()) {
      application.sandbox.visible.push_back(temporaryEntryOf(name));
      continue;
    }
    for (const fs::path &folder : options.fileFolders)
      if (std::error_code absent; fs::exists(folder / name, absent)) {
        step.value = *name.begin() == ".." ? name.filename() : name;
        application.files.emplace_back(folder / name, step.value);
        break;
      }
  }
}

static llvm::Error addPictures(Session &session, llvm::StringRef window, ReplayResult &result) {
  auto pictures = session.takePictures();
  if (!pictures)
    return pictures.takeError();
  for (auto &[path, png] : *pictures)
    result.pictures.insert(path == window ? result.pictures.begin() : result.pictures.end(),
                           std::move(png));
  return llvm::Error::success();
}

/// A program that has ended shows nothing, so it is brought to that step once more.
static llvm::Error addPicturesBefore(size_t step, const GuiTest &test,
                                     const Application &application, const ReplayOptions &options,
                                     ReplayResult &result) {
  llvm::Expected<std::unique_ptr<Session>> session = Session::start(application);
  if (!session)
    return session.takeError();
  while (step > 0 && test.steps[step].isExpectation())
    --step;
  Player player(**session, options, application.timeout);
  for (size_t index = 0; index < step && (*session)->response().isRunning(); ++index)
    if (llvm::Error error = player.play(test.steps[index], /*shouldQuit=*/false).takeError())
      return error;
  return (*session)->response().isRunning()
             ? addPictures(**session, test.steps[step].window(), result)
             : llvm::Error::success();
}

/// Whether the first of the steps, or an expectation that follows it directly, does.
static bool expectsRedrawing(llvm::ArrayRef<GuiEvent> steps) {
  const auto following = steps.drop_front().take_while(std::mem_fn(&GuiEvent::isExpectation));
  return llvm::any_of(steps.take_front(following.size() + 1), [](const GuiEvent &step) {
    return llvm::is_contained(llvm::make_first_range(step.expected), redrawnProperty);
  });
}

static llvm::Error playAll(const GuiTest &test, Session &session, Player &player,
                           const ReplayOptions &options, ReplayResult &result) {
  // What follows a few such steps in a row has lost its way, and each would cost a wait.
  constexpr int mostRefusalsInRow = 3;
  int refusalsInRow = 0;
  for (const auto &[index, step] : llvm::enumerate(test.steps)) {
    if (refusalsInRow > 0 && step.isExpectation())
      continue;
    if (index == 0 || !step.isExpectation())
      if (llvm::Error error =
              session.tellPaint(expectsRedrawing(llvm::ArrayRef(test.steps).drop_front(index))))
        return error;
    auto failure = player.play(step, test.quits && &step == &test.steps.back());
    if (!failure)
      return failure.takeError();
    if (!step.isExpectation())
      refusalsInRow = *failure ? refusalsInRow + 1 : 0;
    if (!*failure)
      continue;
    if ((*failure)->problem == "the widget is missing")
      (*failure)->problem += session.state().hintFor(step.path);
    result.failures.push_back(std::move(**failure));
    result.failures.back().step = index;
    const WidgetState *widget = session.state().at(step.path);
    result.failures.back().isInPasswordField = widget && widget->is(remote::PasswordField);
    if (options.goesOn < (step.isExpectation() ? ReplayOptions::AfterExpectations
                                               : ReplayOptions::AfterEvents) ||
        !session.response().isRunning() || refusalsInRow == mostRefusalsInRow)
      return llvm::Error::success();
  }
  if (test.quits || test.steps.empty())
    return llvm::Error::success();
  if (llvm::Error error = player.finishStep())
    return error;
  if (!session.response().isRunning()) {
    result.failures.push_back(failureOfProgram(session));
    result.failures.back().step = test.steps.size() - 1;
  }
  return llvm::Error::success();
}

llvm::Expected<ReplayResult> replay(const GuiTest &given, Application application,
                                    const ReplayOptions &options) {
  const auto began = std::chrono::steady_clock::now();
  GuiTest test = given;
  supplyFiles(test, application, options);
  application.tellsEvents = application.tellsPaint = false;
  llvm::Expected<std::unique_ptr<Session>> started = Session::start(application, options.name);
  if (!started)
    return started.takeError();
  Session &session = **started;
  if (!session.response().isRunning())
    return ReplayResult{.failures = {failureOfProgram(session)}, .seconds = secondsSince(began)};
  session.setTimeout(options.stepTimeout.value_or(application.timeout));
  ReplayResult result;
  Player player(session, options, application.timeout);
  if (llvm::Error error = playAll(test, session, player, options, result))
    return error;
  result.passwords = session.passwords();
  result.seconds = secondsSince(began);
  if (result.failures.empty() || !options.takesPictures)
    return result;
  const size_t failed = result.failures.front().step.value_or(0);
  const bool isRunning = session.response().isRunning();
  if (!isRunning)
    started->reset();
  // The failure stands, whatever becomes of its picture.
  consumeError(isRunning ? addPictures(session, test.steps[failed].window(), result)
                         : addPicturesBefore(failed, test, application, options, result));
  return result;
}

} // namespace guimut

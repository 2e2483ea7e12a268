#include "Explore/Replay.h"

#include "Explore/Player.h"

namespace guimut {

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
    if ((*failure)->problem == std::string("the widget ") + remote::missing)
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
  for (const GuiEvent &step : test.steps)
    if (step.verb == verb::expectWritten)
      application.watchedFiles.push_back(step.path);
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

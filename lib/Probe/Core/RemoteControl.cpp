#include "Probe/Core/RemoteControl.h"

#include "Probe/Core/AtScopeEnd.h"
#include "Probe/Core/PasswordFields.h"
#include "Probe/Core/Pixels.h"
#include "Probe/Core/SideEffects.h"
#include "Probe/Core/Text.h"
#include "Protocol/Probe.h"
#include "Protocol/Properties.h"
#include "Protocol/RemoteControl.h"
#include "Protocol/Runtime.h"
#include "Protocol/Trace.h"
#include "Protocol/Verbs.h"

#include <algorithm>
#include <climits>
#include <dlfcn.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace guimut::probe {

int RemoteControl::connectToHost() {
  sockaddr_un address{AF_UNIX, {}};
  if (variable(socketVariable).copy(address.sun_path, sizeof address.sun_path - 1) == 0)
    return -1;
  const int connection = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
  if (connect(connection, reinterpret_cast<sockaddr *>(&address), sizeof address) == 0)
    return connection;
  close(connection);
  return -1;
}

static bool isAskedFor(const char *detail) {
  return variable(detailVariable).find(detail) != std::string::npos;
}

RemoteControl::RemoteControl(int connection, WidgetReader &reader, InputDriver &driver,
                             Recorder &recorder)
    : connection(connection), reader(reader), driver(driver), recorder(recorder),
      tellsEvents(isAskedFor(remote::withEvents)), tellsPaint(isAskedFor(remote::withPaint)) {
  recorder.startDriving();
  startNotingSideEffects();
  allowTimers(/*all=*/true);
  awaitIdle(0);
}

bool RemoteControl::WaitLimit::allows(Clock::duration waited, int rounds) {
  // One slow round says that the machine is busy, not that the program is always active.
  constexpr int fewestRounds = 20;
  if (waited < limit || rounds < fewestRounds)
    return true;
  limit = std::chrono::milliseconds(20);
  return false;
}

void RemoteControl::awaitIdle(int milliseconds) {
  driver.runLater(milliseconds, [this] { checkIdle(); });
}

void RemoteControl::beginSettling(int milliseconds) {
  waitingSince = Clock::now();
  rounds = roundsWithThread = idleRounds = framesAwaited = 0;
  allowTimers(/*all=*/false);
  awaitIdle(milliseconds);
}

void RemoteControl::allowTimers(bool all) {
  if (all)
    driver.timers().allow(INT_MAX, INT_MAX);
  else if (command.verb == remote::wait)
    driver.timers().allow(std::stoi(command.value), std::stoi(command.path));
  else
    driver.timers().allow(command.verb == remote::finish ? remote::shortTimer : 0, 0);
}

bool RemoteControl::awaitsShortTimer(Clock::duration waited) {
  constexpr std::chrono::seconds longestChain(2);
  constexpr int fewestRounds = 100;
  if (command.verb != remote::finish)
    return false;
  if (waited > longestChain && rounds > fewestRounds)
    driver.timers().giveUpOnShortTimers();
  else
    driver.timers().endShortAnimations();
  return driver.timers().awaitsShortTimer();
}

void RemoteControl::checkIdle() {
  // A handler that never ends but keeps the GUI alive may be waiting for a click on "Stop".
  constexpr std::chrono::seconds longestWork(10);
  const bool handlerWorks = !runningActions.empty() &&
                            driver.isStillWorking(runningActions.back().loopDepth) &&
                            Clock::now() - runningActions.back().began < longestWork;
  // With no window, the program is about to quit or to show the next. That, or the end of a
  // handler, may hang on a timer.
  const bool showsWindow = driver.showsWindow();
  allowTimers(/*all=*/handlerWorks || !showsWindow);
  if (handlerWorks || (!hasAnswered && !showsWindow)) {
    waitingSince = Clock::now();
    idleRounds = 0;
    return awaitIdle(2);
  }
  const Clock::duration waited = Clock::now() - waitingSince;
  ++rounds;
  const bool awaitsDisplay = driver.awaitsDisplay(), threadRuns = anotherThreadRuns();
  roundsWithThread += threadRuns;
  const bool works = awaitsShortTimer(waited) ||
                     ((threadRuns || awaitsDisplay) && workLimit.allows(waited, rounds));
  // The events that follow long work are not those of a program that never rests.
  if (works)
    workEnded = Clock::now();
  // Timers that run freely make events for ever, which says nothing of the next step.
  constexpr int roundsOfWait = 8;
  const bool busy =
      (driver.isBusy() || !showsWindow) &&
      (command.verb == remote::wait
           ? rounds < roundsOfWait
           : works || busyLimit.allows(std::min(waited, Clock::now() - workEnded), rounds));
  idleRounds = works || busy ? 0 : idleRounds + 1;
  // Work that passes from one thread to the next has gaps in which none runs.
  constexpr int roundsOfRealWork = 5, idleRoundsAfterWork = 10;
  const bool hasWorked = roundsWithThread >= roundsOfRealWork;
  if (idleRounds < (hasWorked ? idleRoundsAfterWork : 2))
    return awaitIdle(hasWorked || (idleRounds == 0 && rounds > 4) ? 2 : 0);
  driver.refreshMenus();
  if (isPostponed)
    return performStep();
  // The frame that is waited for may bring a new layout, which must settle in turn.
  driver.whenPainted([this] { recordAndAnswer(); }, framesAwaited++ < 3 ? [this] {
    idleRounds = 0;
    awaitIdle(0);
  } : std::function<void()>());
}

void RemoteControl::recordAndAnswer() {
  const ProbeScope scope;
  driver.timers().allow(0, 0);
  PasswordFields::ofProcess().finishTyping();
  snapshot = reader.readWidgets(ReadLevel::Painting);
  if (command.verb == remote::picture) {
    const PictureFolder folder(command.value);
    reader.readPixels(snapshot, ReadLevel::Painting);
  } else if (tellsPaint || recorder.tracesDrivenSteps()) {
    reader.readPixels(snapshot, ReadLevel::Painting);
  }
  const std::vector<unsigned> facts = driver.factsOf(snapshot);
  std::string answer = "{";
  appendWindows(answer, snapshot, facts);
  changes.append(answer, snapshot, facts);
  appendSideEffects(answer);
  if (tellsEvents)
    appendEvents(answer, snapshot, driver);
  appendPending(answer, driver.timers(), tellsEvents && hasWokenWorker(workersBeforeStep));
  if (command.verb == remote::wait && !mayHearFromOutside())
    appendKey(answer, remoteField::quiet) += std::to_string(driver.timers().timeUntilNext());
  if (recorder.tracesDrivenSteps() && command.verb != remote::picture)
    recorder.recordDriven(std::exchange(step, std::nullopt), snapshot);
  hasAnswered = true;
  driver.noteSnapshot();
  send(answer + '}');
  driver.runLater(0, [this] { serveCommands(); });
}

/// The widget at the path, unless its label shows that its siblings have shifted.
static const Widget *findTarget(const Snapshot &snapshot, const std::string &path,
                                const std::string &label) {
  std::string quoted;
  appendQuoted(quoted, label);
  const auto hasLabel = [&](const Widget &widget) {
    return label.empty() || traceFormat::withoutHash(widget.properties.find(property::text)) ==
                                traceFormat::withoutHash(quoted);
  };
  for (const Widget &widget : snapshot)
    if (widget.path == path && hasLabel(widget))
      return &widget;
  const std::string bare = remote::withoutOrdinals(path);
  for (const Widget &widget : snapshot)
    if (!label.empty() && remote::withoutOrdinals(widget.path) == bare && hasLabel(widget))
      return &widget;
  return nullptr;
}

static std::string explainAbsence(const Snapshot &snapshot, const std::string &path) {
  const auto other = std::ranges::find(snapshot, path, &Widget::path);
  const std::string_view text =
      other == snapshot.end() ? "" : other->properties.find(property::text);
  return remote::missing + (text.empty() ? "" : remote::otherText + std::string(text));
}

/// Tells the runtime, if that is recording coverage.
static void reportTouch(const Widget *widget, const char *fact) {
  static const auto *hook =
      static_cast<runtime::TouchHook *>(dlsym(RTLD_DEFAULT, runtime::touchHookSymbol));
  if (hook && hook->touched && widget && widget->handle)
    hook->touched(widget->handle, fact);
}

/// Gives what is in the way, or "".
std::string RemoteControl::findAction(const Widget *target, Action &action) {
  if (!target)
    return explainAbsence(snapshot, command.path);
  if (std::string obstacle = driver.obstacleTo(*target); !obstacle.empty())
    return obstacle;
  std::vector<Action> actions = driver.actionsOf(*target, /*explores=*/false);
  const auto found = std::ranges::find(actions, command.verb, &Action::verb);
  if (found == actions.end())
    return "is a " + target->className + " that takes no '" + command.verb + "'";
  if (found->accepts && !found->accepts(command.value))
    return (command.verb == verb::key ? "knows no key '"
            : command.verb == verb::chooseFile
                ? "finds beside the test, or in the current folder, no file '"
                : "offers no item '") +
           command.value + "'";
  action = std::move(*found);
  if (command.to.empty())
    return {};
  const Widget *goal = findTarget(snapshot, command.to, "");
  if (const std::string obstacle = !goal          ? remote::missing
                                   : goal->isItem ? "is only an entry of its parent"
                                                  : driver.obstacleTo(*goal);
      !obstacle.empty())
    return "cannot be dragged to one that " + obstacle;
  const Point from = driver.gripOf(*target), to = driver.gripOf(*goal);
  const Point offset = offsetOf(command.value);
  command.value =
      std::to_string(to.x - from.x + offset.x) + ',' + std::to_string(to.y - from.y + offset.y);
  return {};
}

void RemoteControl::performStep() {
  Action action{};
  std::string problem;
  const Widget *target = nullptr;
  {
    const ProbeScope scope;
    if (std::exchange(isPostponed, false))
      snapshot = reader.readWidgets(ReadLevel::Painting);
    else
      updateSnapshot();
    target = findTarget(snapshot, command.path, command.label);
  }
  if (driver.dismissUnless(target)) {
    isPostponed = true;
    return beginSettling(0);
  }
  {
    const ProbeScope scope;
    problem = findAction(target, action);
    reportTouch(target, runtime::coverage::input);
    if (tellsEvents)
      workersBeforeStep = readWorkers();
  }
  if (!problem.empty()) {
    std::string answer = "{";
    appendMember(answer, remoteField::problem, problem);
    send(answer + '}');
    return driver.runLater(0, [this] { serveCommands(); });
  }

  step = {command.verb + ' ' + command.path, target->path, "", ""};
  beginSettling(0);
  runningActions.push_back({driver.loopDepth(), Clock::now()});
  const AtScopeEnd end{[this] {
    runningActions.pop_back();
    waitingSince = Clock::now();
    idleRounds = 0;
  }};
  // The next command may come while a dialog keeps the action from returning.
  action.perform(std::string(command.value));
}

/// The event loop has turned since the last snapshot, whose widgets may be dead by now.
void RemoteControl::updateSnapshot() {
  if (!std::exchange(snapshotIsFresh, true) && !driver.isUnchanged())
    snapshot = reader.readWidgets(ReadLevel::Painting);
}

void RemoteControl::serveCommands() {
  snapshotIsFresh = false;
  for (command = receive(); command.verb == remote::checked; command = receive()) {
    const ProbeScope scope;
    updateSnapshot();
    reportTouch(findTarget(snapshot, command.path, command.label), runtime::coverage::read);
  }
  if (command.verb == remote::wait)
    return beginSettling(std::stoi(command.label));
  if (command.verb == remote::look)
    tellsPaint = command.value == remote::withPaint;
  if (command.verb == remote::look || command.verb == remote::picture)
    return beginSettling(0);
  if (command.verb != remote::finish)
    return performStep();
  beginSettling(0);
  driver.timers().tick();
}

RemoteControl::Command RemoteControl::receive() {
  Command next;
  for (std::string *field : {&next.verb, &next.path, &next.value, &next.label, &next.to}) {
    while (received.find(remote::fieldTerminator) == std::string::npos) {
      char bytes[4096];
      const ssize_t size = TEMP_FAILURE_RETRY(read(connection, bytes, sizeof bytes));
      if (size <= 0) {
        // Asked to quit, the program might ask back whether to save.
        recorder.finish();
        _exit(0);
      }
      received.append(bytes, size);
    }
    field->assign(received, 0, received.find(remote::fieldTerminator));
    received.erase(0, field->size() + 1);
  }
  return next;
}

void RemoteControl::send(const std::string &answer) const {
  const std::string line = answer + '\n';
  for (std::string_view rest = line; !rest.empty();) {
    const ssize_t size =
        TEMP_FAILURE_RETRY(::send(connection, rest.data(), rest.size(), MSG_NOSIGNAL));
    if (size < 0)
      return;
    rest.remove_prefix(size);
  }
}

} // namespace guimut::probe

#include "Probe/Core/RemoteControl.h"

#include "Probe/Core/AtScopeEnd.h"
#include "Probe/Core/PasswordFields.h"
#include "Probe/Core/Text.h"
#include "Protocol/Probe.h"
#include "Protocol/Properties.h"
#include "Protocol/RemoteControl.h"
#include "Protocol/Trace.h"
#include "Protocol/Verbs.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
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

RemoteControl::RemoteControl(int connection, WidgetReader &reader, InputDriver &driver,
                             Recorder &recorder)
    : connection(connection), reader(reader), driver(driver), recorder(recorder) {
  recorder.startDriving();
  awaitIdle(0);
}

/// A thread that waits for the processor counts too, so a loaded machine changes nothing.
static bool anotherThreadRuns() {
  std::error_code gone;
  const std::string self = std::to_string(gettid());
  for (const auto &thread : std::filesystem::directory_iterator("/proc/self/task", gone)) {
    std::string status;
    if (thread.path().filename() != self &&
        std::getline(std::ifstream(thread.path() / "stat"), status) &&
        status.compare(status.rfind(')'), 3, ") R") == 0)
      return true;
  }
  return false;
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

void RemoteControl::checkIdle() {
  // A handler that never ends but keeps the GUI alive may be waiting for a click on "Stop".
  constexpr std::chrono::seconds longestWork(10);
  const bool handlerWorks = !runningActions.empty() &&
                            driver.isStillWorking(runningActions.back().loopDepth) &&
                            Clock::now() - runningActions.back().began < longestWork;
  if (handlerWorks || (step.target.empty() && !driver.showsWindow())) {
    waitingSince = Clock::now();
    idleRounds = 0;
    return awaitIdle(2);
  }
  const Clock::duration waited = Clock::now() - waitingSince;
  ++rounds;
  const bool works =
      (driver.awaitsDisplay() || anotherThreadRuns()) && workLimit.allows(waited, rounds);
  // With no window left, the program is about to quit or to show the next.
  const bool busy =
      (driver.isBusy() || !driver.showsWindow()) && (works || busyLimit.allows(waited, rounds));
  idleRounds = works || busy ? 0 : idleRounds + 1;
  if (idleRounds < 2)
    return awaitIdle(idleRounds == 0 && rounds > 4 ? 2 : 0);
  driver.refreshMenus();
  // The frame that is waited for may bring a new layout, which must settle in turn.
  driver.whenPainted([this] { recordAndAnswer(); }, framesAwaited++ < 3 ? [this] {
    idleRounds = 0;
    awaitIdle(0);
  } : std::function<void()>());
}

static void appendEvents(std::string &json, const Widget &widget, const Action &action) {
  const std::string_view name = action.verb;
  std::string_view caption;
  if (name == verb::click || name == verb::trigger)
    caption = widget.properties.find(property::text);
  // An unnamed widget's path is only its position, so its text helps to tell which it is.
  const bool unnamed = widget.path.find('#', widget.path.rfind('/') + 1) != std::string::npos;
  const std::string_view label = unnamed ? caption : "";
  if (caption == "\"\"" && !widget.properties.find(property::toolTip).empty())
    caption = widget.properties.find(property::toolTip);
  for (const std::string &value : action.values) {
    appendMember(json += '{', remoteField::verb, action.verb);
    appendMember(json, remoteField::path, widget.path);
    appendMember(json, remoteField::value, value);
    if (!label.empty())
      appendKey(json, remoteField::label) += label;
    if (!caption.empty())
      appendKey(json, remoteField::caption) += caption;
    json += "},";
  }
}

void RemoteControl::recordAndAnswer() {
  const ProbeScope scope;
  PasswordFields::ofProcess().finishTyping();
  Snapshot snapshot = reader.readWidgets(ReadLevel::Painting);
  std::string windows = "[", events = "[";
  for (const Widget &widget : snapshot) {
    if (!widget.owner && widget.properties.find(property::visible) == "true") {
      appendQuoted(windows, widget.path);
      windows += ',';
    }
    if (driver.obstacleTo(widget).empty())
      for (const Action &action : driver.actionsOf(widget))
        appendEvents(events, widget, action);
  }
  closeWith(windows, ']');
  closeWith(events, ']');
  recorder.recordDriven(step, std::move(snapshot));
  std::string answer = "{";
  appendKey(answer, remoteField::windows) += windows;
  appendKey(answer, remoteField::events) += events;
  send(answer + '}');
  driver.runLater(0, [this] { serveCommands(); });
}

static std::string describeWidgets(const Snapshot &snapshot) {
  std::string json = "{";
  appendKey(json, remoteField::widgets) += '[';
  for (const Widget &widget : snapshot) {
    appendMember(json += '{', traceField::path, widget.path);
    appendMember(json, traceField::className, widget.className);
    appendKey(json, traceField::properties) += '{';
    widget.properties.appendChanges({}, json);
    closeWith(json, '}');
    json += "},";
  }
  closeWith(json, ']');
  return json + '}';
}

void RemoteControl::serveCommands() {
  for (;;) {
    const Command command = receive();
    if (command.verb == remote::describe) {
      const ProbeScope scope;
      send(describeWidgets(reader.readWidgets(ReadLevel::Painting)));
      continue;
    }
    const std::string problem = tryCommand(command);
    if (problem.empty())
      return;
    std::string answer = "{";
    appendMember(answer, remoteField::problem, problem);
    send(answer + '}');
  }
}

static std::string withoutOrdinals(std::string_view path) {
  std::string bare;
  bool inOrdinal = false;
  for (const char letter : path)
    if (inOrdinal = letter == '#' || (inOrdinal && letter != '/'); !inOrdinal)
      bare += letter;
  return bare;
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
  const std::string bare = withoutOrdinals(path);
  for (const Widget &widget : snapshot)
    if (!label.empty() && withoutOrdinals(widget.path) == bare && hasLabel(widget))
      return &widget;
  return nullptr;
}

static std::string explainAbsence(const Snapshot &snapshot, const std::string &path) {
  const auto other = std::ranges::find(snapshot, path, &Widget::path);
  const std::string_view text =
      other == snapshot.end() ? "" : other->properties.find(property::text);
  return text.empty() ? "is missing"
                      : "is missing; the one in its place reads " + std::string(text);
}

std::string RemoteControl::tryCommand(const Command &command) {
  Action action{};
  {
    const ProbeScope scope;
    // The event loop has turned since the last snapshot, whose widgets may be dead by now.
    const Snapshot snapshot = reader.readWidgets(ReadLevel::Painting);
    const Widget *target = findTarget(snapshot, command.path, command.label);
    if (!target)
      return explainAbsence(snapshot, command.path);
    if (std::string obstacle = driver.obstacleTo(*target); !obstacle.empty())
      return obstacle;
    std::vector<Action> actions = driver.actionsOf(*target);
    const auto found = std::ranges::find(actions, command.verb, &Action::verb);
    if (found == actions.end())
      return "is a " + target->className + " that takes no '" + command.verb + "'";
    if (found->accepts && !found->accepts(command.value))
      return "offers no item '" + command.value + "'";
    action = std::move(*found);
    step = {command.verb + ' ' + command.path, target->path, "", ""};
  }

  waitingSince = Clock::now();
  rounds = idleRounds = framesAwaited = 0;
  awaitIdle(0);
  runningActions.push_back({driver.loopDepth(), Clock::now()});
  const AtScopeEnd end{[this] {
    runningActions.pop_back();
    waitingSince = Clock::now();
    idleRounds = 0;
  }};
  action.perform(command.value);
  return {};
}

RemoteControl::Command RemoteControl::receive() {
  Command command;
  for (std::string *field : {&command.verb, &command.path, &command.value, &command.label}) {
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
  return command;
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

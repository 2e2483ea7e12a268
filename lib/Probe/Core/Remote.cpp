#include "Probe/Core/Remote.h"

#include "Probe/Core/AtScopeEnd.h"
#include "Probe/Core/PasswordFields.h"
#include "Probe/Core/Text.h"
#include "Protocol/Probe.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace guimut::probe {

int Remote::connectToHost() {
  sockaddr_un address{AF_UNIX, {}};
  if (variable(socketVariable).copy(address.sun_path, sizeof address.sun_path - 1) == 0)
    return -1;
  const int connection = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
  if (connect(connection, reinterpret_cast<sockaddr *>(&address), sizeof address) == 0)
    return connection;
  close(connection);
  return -1;
}

Remote::Remote(int connection, Side &side, Hands &hands, Recorder &recorder)
    : connection(connection), side(side), hands(hands), recorder(recorder) {
  recorder.handOver();
  awaitCalm(0);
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

bool Remote::Patience::holds(Clock::duration waited, int rounds) {
  // One slow round says that the machine is busy, not that the program never rests.
  constexpr int fewestRounds = 20;
  if (waited < limit || rounds < fewestRounds)
    return true;
  limit = std::chrono::milliseconds(20);
  return false;
}

void Remote::awaitCalm(int milliseconds) {
  hands.later(milliseconds, [this] { checkCalm(); });
}

void Remote::checkCalm() {
  // A handler that never ends but keeps the GUI alive may be waiting for a click on "Stop".
  constexpr std::chrono::seconds longestWork(10);
  const bool handlerWorks = !movesUnderWay.empty() &&
                            hands.isStillWorking(movesUnderWay.back().loopDepth) &&
                            Clock::now() - movesUnderWay.back().began < longestWork;
  if (handlerWorks || (step.target.empty() && !hands.showsWindow())) {
    waitingSince = Clock::now();
    calmRounds = 0;
    return awaitCalm(2);
  }
  const Clock::duration waited = Clock::now() - waitingSince;
  ++rounds;
  const bool works =
      (hands.awaitsDisplay() || anotherThreadRuns()) && forWork.holds(waited, rounds);
  // With no window left, the program is about to quit or to show the next.
  const bool stirs =
      (hands.isStirring() || !hands.showsWindow()) && (works || forStirring.holds(waited, rounds));
  calmRounds = works || stirs ? 0 : calmRounds + 1;
  if (calmRounds < 2)
    return awaitCalm(calmRounds == 0 && rounds > 4 ? 2 : 0);
  hands.lookIntoMenus();
  // The frame that is waited for may bring a new layout, which must settle in turn.
  hands.whenPainted([this] { recordAndAnswer(); }, framesAwaited++ < 3 ? [this] {
    calmRounds = 0;
    awaitCalm(0);
  } : std::function<void()>());
}

static void appendEvents(std::string &json, const Widget &widget, const Move &move) {
  const std::string_view verb = move.verb;
  std::string_view caption;
  if (verb == "click" || verb == "trigger")
    caption = widget.properties.find("text");
  // An unnamed widget's path is only its position, so its text helps to tell which it is.
  const bool unnamed = widget.path.find('#', widget.path.rfind('/') + 1) != std::string::npos;
  const std::string_view label = unnamed ? caption : "";
  if (caption == "\"\"" && !widget.properties.find("toolTip").empty())
    caption = widget.properties.find("toolTip");
  for (const std::string &value : move.values) {
    json.append(R"({"verb":")").append(verb) += R"(","path":)";
    appendQuoted(json, widget.path);
    json += ",\"value\":";
    appendQuoted(json, value);
    if (!label.empty())
      json.append(",\"label\":") += label;
    if (!caption.empty())
      json.append(",\"caption\":") += caption;
    json += "},";
  }
}

void Remote::recordAndAnswer() {
  const Unobtrusive unobtrusive;
  PasswordFields::ofProcess().finishTyping();
  Snapshot snapshot = side.readWidgets(Reach::Painting);
  std::string windows = "{\"windows\":[", events = ",\"events\":[";
  for (const Widget &widget : snapshot) {
    if (!widget.owner && widget.properties.find("visible") == "true") {
      appendQuoted(windows, widget.path);
      windows += ',';
    }
    if (hands.obstacleTo(widget).empty())
      for (const Move &move : hands.movesOf(widget))
        appendEvents(events, widget, move);
  }
  closeWith(windows, ']');
  closeWith(events, ']');
  recorder.recordDriven(step, std::move(snapshot));
  send(windows + events + '}');
  hands.later(0, [this] { obey(); });
}

static std::string describeWidgets(const Snapshot &snapshot) {
  std::string json = "{\"widgets\":[";
  for (const Widget &widget : snapshot) {
    json += "{\"path\":";
    appendQuoted(json, widget.path);
    json += ",\"class\":";
    appendQuoted(json, widget.className);
    json += ",\"properties\":{";
    widget.properties.appendChanges({}, json);
    closeWith(json, '}');
    json += "},";
  }
  closeWith(json, ']');
  return json + '}';
}

void Remote::obey() {
  for (;;) {
    const Command command = receive();
    if (command.verb == "describe") {
      const Unobtrusive unobtrusive;
      send(describeWidgets(side.readWidgets(Reach::Painting)));
      continue;
    }
    const std::string problem = attempt(command);
    if (problem.empty())
      return;
    std::string answer = "{\"problem\":";
    appendQuoted(answer, problem);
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
    return label.empty() || widget.properties.find("text") == quoted;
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
  const std::string_view text = other == snapshot.end() ? "" : other->properties.find("text");
  return text.empty() ? "is missing"
                      : "is missing; the one in its place reads " + std::string(text);
}

std::string Remote::attempt(const Command &command) {
  Move move{};
  {
    const Unobtrusive unobtrusive;
    // The event loop has turned since the last snapshot, whose widgets may be dead by now.
    const Snapshot snapshot = side.readWidgets(Reach::Painting);
    const Widget *target = findTarget(snapshot, command.path, command.label);
    if (!target)
      return explainAbsence(snapshot, command.path);
    if (std::string obstacle = hands.obstacleTo(*target); !obstacle.empty())
      return obstacle;
    std::vector<Move> moves = hands.movesOf(*target);
    const auto found = std::ranges::find(moves, command.verb, &Move::verb);
    if (found == moves.end())
      return "is a " + target->className + " that takes no '" + command.verb + "'";
    if (found->accepts && !found->accepts(command.value))
      return "offers no item '" + command.value + "'";
    move = std::move(*found);
    step = {command.verb + ' ' + command.path, target->path, "", ""};
  }

  waitingSince = Clock::now();
  rounds = calmRounds = framesAwaited = 0;
  awaitCalm(0);
  movesUnderWay.push_back({hands.loopDepth(), Clock::now()});
  const AtScopeEnd end{[this] {
    movesUnderWay.pop_back();
    waitingSince = Clock::now();
    calmRounds = 0;
  }};
  move.act(command.value);
  return {};
}

Remote::Command Remote::receive() {
  Command command;
  for (std::string *field : {&command.verb, &command.path, &command.value, &command.label}) {
    while (received.find('\0') == std::string::npos) {
      char bytes[4096];
      const ssize_t size = TEMP_FAILURE_RETRY(read(connection, bytes, sizeof bytes));
      if (size <= 0) {
        // Asked to quit, the program might ask back whether to save.
        recorder.finish();
        _exit(0);
      }
      received.append(bytes, size);
    }
    field->assign(received, 0, received.find('\0'));
    received.erase(0, field->size() + 1);
  }
  return command;
}

void Remote::send(const std::string &answer) const {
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

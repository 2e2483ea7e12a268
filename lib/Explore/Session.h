#pragma once

#include "Explore/GuiState.h"
#include "Explore/WrittenFiles.h"
#include "Platform/Sandbox.h"
#include "Platform/Socket.h"
#include "Platform/TemporaryFolder.h"

#include <set>

namespace guimut {

/// A program to drive.
struct Application {
  std::vector<std::string> words;
  /// What relative paths among the words start from.
  fs::path folder = fs::current_path();
  Environment environment = {};
  /// How many seconds it may take to start, or to respond to a step.
  double timeout = 20;
  /// Besides what this allows, it can write only to its own folders, and reaches no network.
  SandboxOptions sandbox = {};
  /// In all text that is read from it, the first of each pair is replaced by the second.
  std::vector<std::pair<std::string, std::string>> aliases = {};
  /// See Recording::probes.
  fs::path probes = {};
  /// Files and folders to copy, each with its place in the working folder.
  std::vector<std::pair<fs::path, fs::path>> files = {};
  /// What to type for a value that stands for a secret (UserValues.h).
  std::map<std::string, std::string> secrets = {};
  /// Whether responses list the events that are possible, and have the paint of the widgets.
  bool tellsEvents = false, tellsPaint = false;
  /// The files whose writing is a side effect. Where events are told, all are.
  std::vector<std::string> watchedFiles = {};
  /// Undoes what an earlier run has left on the display.
  std::function<void()> beforeStart = [] {};
};

/// Fails where the kernel would not hold a program to these, unless the user has accepted that.
llvm::Error checkEnforced(const Permissions &permissions);

/// Something that will go on when the program is let run.
struct PendingWork {
  /// One of the kinds in Protocol/RemoteControl.h.
  std::string kind;
  int milliseconds = 0;

  auto operator<=>(const PendingWork &) const = default;
};

/// What came of starting the program, or of a step.
struct Response {
  enum Kind { Settled, Refused, Quit, Crashed, Hung };

  Kind kind = Settled;
  /// Unless it settled: what went wrong, as in "is disabled".
  std::string problem = {};
  /// The signal of a crash, or 0.
  int signal = 0;
  /// The shown windows, and all that a person could do now.
  std::vector<std::string> windows = {};
  std::vector<GuiEvent> events = {};
  std::vector<PendingWork> pending = {};
  /// After a wait: the milliseconds for which nothing can happen.
  int quiet = 0;

  bool isRunning() const { return kind == Settled || kind == Refused; }
};

/// One run of a program under the probe, in a sandbox and folders that go with this object.
/// If guimut itself is being recorded, the run leaves its trace in that recording.
class Session {
public:
  /// Returns once the first window has settled, or the program has crashed on the way. `name`
  /// tells this run from others in the same recording.
  static llvm::Expected<std::unique_ptr<Session>> start(const Application &application,
                                                        const std::string &name = {});
  ~Session();

  const Response &response() const { return last; }
  llvm::Error perform(const GuiEvent &event);
  void noteChecked(const GuiEvent &expectation);
  /// Lets short timers and animations end, if there are any. A person would be no quicker.
  llvm::Error finishStep();
  /// Lets the program run for a moment, with its timers of up to `longestTimer`, or the other limit
  /// if they repeat. In milliseconds.
  llvm::Error wait(int moment, int longestTimer, int longestRepeating);
  /// Whether the state has the paint of the widgets from now on, which is slow to read.
  llvm::Error tellPaint(bool wanted);
  /// The PNG of each shown window, by its path. Secrets are painted over.
  llvm::Expected<std::map<std::string, std::string>> takePictures();
  void setTimeout(double seconds) { timeout = seconds; }

  /// As of the last response that settled.
  const LiveState &state() const { return widgets; }
  /// Those that it has had in its fields so far.
  std::vector<std::string> passwords() const;
  /// The end of what the program has printed.
  std::string output() const;

private:
  explicit Session(TemporaryFolder folder) : folder(std::move(folder)) {}
  llvm::Error launch(const Application &application, const std::string &name);
  llvm::Error awaitConnection();
  llvm::Error explainMissingWindow(const std::string &program) const;
  void send(const GuiEvent &event);
  /// Nothing if the program ended or hung, which `last` then says.
  llvm::Expected<std::optional<llvm::json::Value>> receive();
  llvm::Error receiveResponse();
  llvm::Error noteEnding();

  TemporaryFolder folder;
  fs::path traceFolder;
  double timeout = 0;
  bool tellsPaint = false, watchesAllFiles = false;
  std::vector<std::string> watchedFiles;
  WrittenFiles writtenFiles{folder.path() / "work", folder.path() / "home"};
  std::unique_ptr<Sandbox> sandbox;
  std::unique_ptr<Process> process;
  std::optional<SocketListener> listener;
  std::optional<SocketConnection> connection;
  std::string received;
  Response last;
  LiveState widgets;
  std::map<std::string, std::string> secrets;
  std::set<std::string> typedSecrets;
};

} // namespace guimut

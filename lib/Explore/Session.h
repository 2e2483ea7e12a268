#pragma once

#include "Explore/Event.h"
#include "Platform/Sandbox.h"
#include "Platform/Socket.h"
#include "Platform/TemporaryFolder.h"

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
};

/// Fails where the kernel would not hold a program to these, unless the user has accepted that.
llvm::Error checkEnforced(const Permissions &permissions);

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
  /// Every widget, with its path, class and properties.
  llvm::Expected<llvm::json::Array> describeWidgets();
  /// Those that it has had in its fields so far.
  std::vector<std::string> passwords() const;
  /// The end of what the program has printed.
  std::string output() const;

private:
  explicit Session(TemporaryFolder folder) : folder(std::move(folder)) {}
  llvm::Error launch(const Application &application, const std::string &name);
  llvm::Error awaitConnection();
  llvm::Error explainMissingWindow(const std::string &program) const;
  void send(const GuiEvent &command);
  /// Nothing if the program ended or hung, which `last` then says.
  llvm::Expected<std::optional<llvm::json::Value>> receive();
  llvm::Error receiveResponse();
  llvm::Error noteEnding();

  TemporaryFolder folder;
  fs::path traceFolder;
  double timeout = 0;
  std::unique_ptr<Sandbox> sandbox;
  std::unique_ptr<Process> process;
  std::optional<SocketListener> listener;
  std::optional<SocketConnection> connection;
  std::string received;
  Response last;
};

} // namespace guimut

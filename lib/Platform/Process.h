#pragma once

#include "Platform/Descriptor.h"
#include "Support/Files.h"

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace guimut {

/// Changes to guimut's own environment. No value removes the variable.
using Environment = std::map<std::string, std::optional<std::string>>;

/// From entries such as NAME=VALUE.
Environment parseEnvironment(const std::vector<std::string> &entries);

class Sandbox;

struct Launch {
  /// The program is looked up in the PATH that the process gets.
  std::vector<std::string> arguments = {};
  /// Empty for the current folder.
  fs::path folder = {};
  Environment environment = {};
  /// Where it runs, if not on the open machine.
  const Sandbox *sandbox = nullptr;
  /// In seconds, for each wait; 0 is no limit.
  double timeout = 0;
  /// Past this many bytes, the start and the end of the output are kept.
  size_t outputLimit = 256 << 10;
  /// The command gets guimut's own standard input, output and error, and nothing is kept.
  bool sharesStreams = false;
  /// Sees every line of the output, kept or not. Returning true ends the wait.
  std::function<bool(llvm::StringRef)> onLine = {};
};

struct Ending {
  enum Kind { Exited, Signalled, TimedOut, StoppedAtLine };

  Kind kind = Exited;
  /// The exit code or the signal.
  int code = 0;
  /// Standard output and error, as they came.
  std::string output;
  double seconds = 0;

  bool succeeded() const { return kind == Exited && code == 0; }
  /// As in "exited with code 3".
  std::string describe() const;
};

/// A running command, with no input and no terminal. When this object goes, or guimut dies in any
/// way, the command and all its descendants get SIGTERM, and SIGKILL two seconds later.
class Process {
public:
  static llvm::Expected<std::unique_ptr<Process>> start(Launch launch);
  ~Process();

  /// Waits for the command itself, not for its descendants. Fails if the command could not be
  /// started, and at an interrupt.
  llvm::Expected<Ending> wait();
  bool hasEnded() const;

private:
  Process() = default;
  /// Whether there may be more to read right now.
  bool readOutput();
  void splitLines(llvm::StringRef bytes);
  Ending end(Ending::Kind kind, int code);
  llvm::Expected<Ending> takeReport();

  Launch launch;
  pid_t warden = 0;
  Descriptor socket;
  Descriptor output;
  std::chrono::steady_clock::time_point started = std::chrono::steady_clock::now();
  std::string head, tail, line;
  uint64_t outputSize = 0;
  bool sawLastLine = false;
};

/// Starts the command, waits for it, and ends whatever it left behind.
llvm::Expected<Ending> runProcess(Launch launch);

inline std::vector<std::string> shellCommand(const std::string &text) {
  return {"/bin/sh", "-c", text};
}

inline double secondsSince(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

} // namespace guimut

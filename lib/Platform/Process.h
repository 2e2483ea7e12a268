// lib/Platform is all that guimut's own process asks of the operating system and the X server:
// processes, the sandbox, displays, sockets and the like. The headers in this folder are the
// interface, and linux/ implements them. It knows nothing of mutants or tests.
//
// This header runs commands. A command never outlives the object that started it, nor guimut, and
// neither do its descendants: each runs below a supervisor process that sees to that. Every wait
// can be given a time limit and ends at an interrupt. What an exit code or an output means is left
// to the caller.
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

/// guimut's own variables with the changes, as NAME=VALUE.
std::vector<std::string> variablesWith(const Environment &changes);

class Sandbox;

struct Launch {
  /// The program is looked up in the PATH that the process gets.
  std::vector<std::string> arguments = {};
  /// Empty for the current folder.
  fs::path folder = {};
  Environment environment = {};
  /// Null runs it without a sandbox.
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
  /// It died of a signal, or is a shell whose command died of a fault.
  bool isCrash() const;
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
  /// Its process id, unless it runs in a sandbox.
  int supervisor = 0;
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

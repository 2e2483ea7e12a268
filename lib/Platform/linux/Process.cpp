#include "Platform/Process.h"

#include "Platform/Interrupt.h"
#include "Platform/Sandbox.h"
#include "Platform/linux/Spawn.h"
#include "Platform/linux/Supervisor/Messages.h"
#include "Support/Error.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Errno.h"

#include <algorithm>
#include <csignal>
#include <cstring>

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace guimut {

static constexpr size_t readSize = 64 << 10;

/// A shell exits with 128 and the signal that ended its command.
bool Ending::isCrash() const {
  return kind == Signalled ||
         (kind == Exited &&
          llvm::is_contained({SIGILL, SIGABRT, SIGBUS, SIGFPE, SIGSEGV}, code - 128));
}

std::string Ending::describe() const {
  switch (kind) {
  case Exited:
    return "exited with code " + std::to_string(code);
  case Signalled:
    return "ended by signal " + std::to_string(code) + " (" + strsignal(code) + ")";
  case TimedOut:
    return "did not finish in " + std::to_string(static_cast<long>(seconds)) + " s";
  case StoppedAtLine:
    break;
  }
  return "was stopped";
}

llvm::Expected<std::unique_ptr<Process>> Process::start(Launch launch) {
  if (interruptSignal())
    return makeError("interrupted");
  int sockets[2] = {-1, -1};
  int pipeEnds[2] = {-1, -1};
  const bool connected = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) == 0 &&
                         pipe2(pipeEnds, O_CLOEXEC) == 0;
  std::unique_ptr<Process> process(new Process);
  process->socket = Descriptor(sockets[0]);
  process->output = Descriptor(pipeEnds[0]);
  Descriptor theirSocket(sockets[1]), theirOutput(pipeEnds[1]);
  if (!connected)
    return makeError("cannot start a process: " + llvm::sys::StrError());
  fcntl(pipeEnds[0], F_SETFL, O_NONBLOCK);

  if (launch.sandbox) {
    if (llvm::Error failure = launch.sandbox->launch(launch, theirSocket, theirOutput))
      return failure;
  } else {
    std::vector<std::string> arguments = {supervisorProgram(), launch.folder};
    arguments.insert(arguments.end(), launch.arguments.begin(), launch.arguments.end());
    if (launch.sharesStreams)
      theirOutput = Descriptor();
    if (llvm::Error failure =
            spawnSupervisor(std::move(arguments), launch.environment, theirSocket, theirOutput)
                .moveInto(process->supervisor))
      return failure;
  }
  process->launch = std::move(launch);
  return process;
}

Process::~Process() {
  // The supervisor closes its side once nothing of the command is left.
  shutdown(socket.get(), SHUT_WR);
  for (char unread = 0; llvm::sys::RetryAfterSignal(-1, read, socket.get(), &unread, 1) > 0;) {
  }
  if (supervisor > 0)
    llvm::sys::RetryAfterSignal(-1, waitpid, supervisor, nullptr, 0);
}

void Process::splitLines(llvm::StringRef bytes) {
  while (!bytes.empty()) {
    const size_t end = bytes.find('\n');
    line += bytes.take_front(end);
    if (end != llvm::StringRef::npos || line.size() >= readSize) {
      sawLastLine |= launch.onLine(llvm::StringRef(line).rtrim('\r'));
      line.clear();
    }
    bytes = end == llvm::StringRef::npos ? "" : bytes.drop_front(end + 1);
  }
}

bool Process::readOutput() {
  char buffer[readSize];
  const ssize_t length = output ? read(output.get(), buffer, sizeof buffer) : 0;
  if (length == 0)
    output = Descriptor();
  if (length <= 0)
    return false;
  const llvm::StringRef bytes(buffer, length);
  if (launch.onLine)
    splitLines(bytes);
  outputSize += length;
  const size_t half = launch.outputLimit / 2;
  const size_t room = half - head.size();
  head += bytes.take_front(room);
  tail += bytes.substr(room);
  if (tail.size() > 2 * half)
    tail.erase(0, tail.size() - half);
  return true;
}

Ending Process::end(Ending::Kind kind, int code) {
  const llvm::StringRef last = llvm::StringRef(tail).take_back(launch.outputLimit / 2);
  const uint64_t dropped = outputSize - head.size() - last.size();
  const std::string gap = dropped ? "\n[" + std::to_string(dropped) + " bytes left out]\n" : "";
  return {kind, code, head + gap + last.str(), secondsSince(started)};
}

llvm::Expected<Ending> Process::takeReport() {
  SupervisorReport report;
  if (recv(socket.get(), &report, sizeof report, MSG_WAITALL) != sizeof report)
    return makeError("the process that watched over " + launch.arguments.front() + " was killed");
  if (report.startError)
    return makeError("cannot run " + launch.arguments.front() +
                     (launch.folder.empty() ? "" : " in " + launch.folder.string()) + ": " +
                     llvm::sys::StrError(report.startError));
  // A pipe holds at most 1 MiB. More than that comes from a child that was left behind.
  for (int reads = 0; reads < 16 && readOutput(); ++reads) {
  }
  if (!line.empty())
    splitLines("\n");
  if (WIFSIGNALED(report.status))
    return end(Ending::Signalled, WTERMSIG(report.status));
  return end(Ending::Exited, WEXITSTATUS(report.status));
}

llvm::Expected<Ending> Process::wait() {
  const auto began = std::chrono::steady_clock::now();
  for (sawLastLine = false; !sawLastLine; readOutput()) {
    const double left = launch.timeout > 0 ? launch.timeout - secondsSince(began) : 3600;
    pollfd events[] = {
        {socket.get(), POLLIN, 0}, {output.get(), POLLIN, 0}, {interruptDescriptor(), POLLIN, 0}};
    poll(events, 3, static_cast<int>(std::clamp(left * 1000 + 1, 0.0, 3600e3)));
    if (interruptSignal())
      return makeError("interrupted");
    if (events[0].revents)
      return takeReport();
    if (left <= 0)
      return end(Ending::TimedOut, 0);
  }
  return end(Ending::StoppedAtLine, 0);
}

bool Process::hasEnded() const {
  pollfd event = {socket.get(), POLLIN, 0};
  return poll(&event, 1, 0) > 0;
}

llvm::Expected<Ending> runProcess(Launch launch) {
  llvm::Expected<std::unique_ptr<Process>> process = Process::start(std::move(launch));
  if (!process)
    return process.takeError();
  return (*process)->wait();
}

std::vector<std::string> variablesWith(const Environment &changes) {
  std::vector<std::string> variables;
  for (char **variable = environ; *variable; ++variable)
    if (!changes.contains(llvm::StringRef(*variable).split('=').first.str()))
      variables.emplace_back(*variable);
  for (const auto &[name, value] : changes)
    if (value)
      variables.push_back(name + "=" + *value);
  return variables;
}

Environment parseEnvironment(const std::vector<std::string> &entries) {
  Environment environment;
  for (const llvm::StringRef entry : entries) {
    const auto [name, value] = entry.split('=');
    environment[name.str()] = value;
  }
  return environment;
}

} // namespace guimut

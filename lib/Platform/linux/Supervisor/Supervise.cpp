// A process group is not enough: a child can leave it, and nobody signals it if guimut is killed.
// The supervisor adopts every orphan below it, and notices guimut's end by their socket closing.

#include "Platform/linux/Supervisor/Supervise.h"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace guimut {
namespace {

/// Time for a build tool to delete half-written files, and for Xvfb to remove its socket.
constexpr int graceMilliseconds = 2000;
constexpr int tickMilliseconds = 20;

pid_t parentOf(const char *process) {
  char text[512];
  snprintf(text, sizeof text, "/proc/%s/stat", process);
  const int file = open(text, O_RDONLY);
  const ssize_t length = read(file, text, sizeof text - 1);
  close(file);
  text[length > 0 ? length : 0] = '\0';
  // The line reads "pid (name) S parent", and the name may hold anything.
  const char *nameEnd = strrchr(text, ')');
  return nameEnd && strlen(nameEnd) > 4 ? atoi(nameEnd + 4) : 0;
}

/// Signals each child with its process group. An unreaped child's id cannot have been reused.
void signalChildren(int signal) {
  DIR *processes = opendir("/proc");
  if (!processes)
    return;
  while (const dirent *entry = readdir(processes))
    if (const pid_t id = atoi(entry->d_name); id > 0 && parentOf(entry->d_name) == getpid()) {
      const pid_t group = getpgid(id);
      kill(group > 1 && group != getpgrp() ? -group : id, signal);
    }
  closedir(processes);
}

/// Whether any child is left.
bool reap(pid_t command) {
  int status = 0;
  pid_t ended = 0;
  while ((ended = waitpid(-1, &status, WNOHANG)) > 0)
    if (ended == command)
      report({.status = status});
  return ended == 0;
}

int start(const char *folder, char **arguments, pid_t &command) {
  if (*folder && chdir(folder) != 0)
    return errno;
  sigset_t none, all;
  sigemptyset(&none);
  sigfillset(&all);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  return posix_spawnp(&command, arguments[0], nullptr, &attributes, arguments, environ);
}

/// The signal that arrived, or 0.
int nextSignal(int signals) {
  signalfd_siginfo arrived{};
  return read(signals, &arrived, sizeof arrived) > 0 ? static_cast<int>(arrived.ssi_signo) : 0;
}

void waitAndCleanUp(pid_t command, int signals) {
  pollfd events[] = {{signals, POLLIN, 0}, {supervisorSocket, POLLIN, 0}};
  while (reap(command)) {
    poll(events, 2, -1);
    if (const int signal = nextSignal(signals); events[1].revents || (signal && signal != SIGCHLD))
      break;
  }
  // From here on the command's end is the supervisor's doing, so it is not reported.
  for (int waited = 0; reap(0); waited += tickMilliseconds) {
    if (waited == 0 || waited >= graceMilliseconds)
      signalChildren(waited == 0 ? SIGTERM : SIGKILL);
    if (poll(events, 1, tickMilliseconds) > 0)
      nextSignal(signals);
  }
}

} // namespace

void report(SupervisorReport message) {
  send(supervisorSocket, &message, sizeof message, MSG_NOSIGNAL);
}

void supervise(const char *folder, char **arguments) {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  // Mutants crash by the hundred.
  rlimit cores{};
  getrlimit(RLIMIT_CORE, &cores);
  cores.rlim_cur = 0;
  setrlimit(RLIMIT_CORE, &cores);

  sigset_t watched;
  sigemptyset(&watched);
  for (int signal : {SIGCHLD, SIGTERM, SIGINT, SIGHUP})
    sigaddset(&watched, signal);
  sigprocmask(SIG_BLOCK, &watched, nullptr);
  const int signals = signalfd(-1, &watched, SFD_CLOEXEC | SFD_NONBLOCK);

  pid_t command = 0;
  if (const int problem = start(folder, arguments, command))
    report({.startError = problem});
  else
    waitAndCleanUp(command, signals);
}

} // namespace guimut

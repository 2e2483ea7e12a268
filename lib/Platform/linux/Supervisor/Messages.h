// The supervisor is a small program that is the parent of each command that guimut runs. It reports
// how the command ended, and ends every process that the command leaves behind, even if guimut is
// killed. In a sandbox, one supervisor stays inside and forks another for each command. This header
// defines what guimut and a supervisor send to each other.
#pragma once

#include <sys/syscall.h>
#include <unistd.h>

namespace guimut {

/// The socket between guimut and a supervisor. The supervisor sends one report when its command
/// ends, and ends all that the command left behind once guimut's side closes.
inline constexpr int supervisorSocket = 3;

struct SupervisorReport {
  /// As from waitpid.
  int status = 0;
  /// The errno, if the command could not be started.
  int startError = 0;
};

/// With this first argument, the supervisor stays in a sandbox and starts the commands there. It
/// sends one report when it is ready. Each request is a byte with the descriptors of a
/// SupervisorRequest.
inline constexpr const char *serveOption = "--serve";
/// After it: Landlock lets the commands write only below the folders that follow.
inline constexpr const char *landlockOption = "--landlock";
inline constexpr const char *landlockOfflineOption = "--landlock-offline";

struct SupervisorRequest {
  /// A file with the number of arguments, the folder, the arguments and the variables, each ended
  /// by a zero byte.
  int command;
  int socket;
  int output;
};

/// The version of Landlock that the kernel offers; less than 1 for none.
inline int landlockVersion() {
  constexpr unsigned askForVersion = 1;
  return syscall(SYS_landlock_create_ruleset, nullptr, 0, askForVersion);
}

} // namespace guimut

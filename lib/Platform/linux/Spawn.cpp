#include "Platform/linux/Spawn.h"

#include "Platform/linux/Supervisor/Messages.h"
#include "Support/Error.h"
#include "Support/Installation.h"

#include "llvm/Support/Errno.h"

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

namespace guimut {

const std::string &supervisorProgram() {
  static const std::string path = libraryFolder() / "supervisor";
  return path;
}

static std::vector<char *> pointersTo(std::vector<std::string> &strings) {
  std::vector<char *> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string &text : strings)
    pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

llvm::Expected<pid_t> spawnSupervisor(std::vector<std::string> arguments,
                                      const Environment &changes, const Descriptor &socket,
                                      const Descriptor &output) {
  std::vector<std::string> variables = variablesWith(changes);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  if (output) {
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&files, output.get(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, output.get(), STDERR_FILENO);
  }
  posix_spawn_file_actions_adddup2(&files, socket.get(), supervisorSocket);
  // In a session of its own, a test never sees Ctrl-C and so cannot seem to have failed of it.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  pid_t started = 0;
  const int problem = posix_spawn(&started, arguments.front().c_str(), &files, &attributes,
                                  pointersTo(arguments).data(), pointersTo(variables).data());
  posix_spawn_file_actions_destroy(&files);
  posix_spawnattr_destroy(&attributes);
  if (problem)
    return makeError("cannot start " + arguments.front() + ": " + llvm::sys::StrError(problem));
  return started;
}

} // namespace guimut

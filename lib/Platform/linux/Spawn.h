#pragma once

#include "Platform/Process.h"

#include <sys/types.h>

namespace guimut {

const std::string &supervisorProgram();

/// Starts a supervisor, or a program that will become one, in a session of its own with `socket` as
/// its connection to guimut. With an empty `output` it shares guimut's streams.
llvm::Expected<pid_t> spawnSupervisor(std::vector<std::string> arguments,
                                      const Environment &changes, const Descriptor &socket,
                                      const Descriptor &output);

} // namespace guimut

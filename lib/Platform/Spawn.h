#pragma once

#include "Platform/Process.h"

namespace guimut {

const std::string &wardenProgram();

/// guimut's own variables with the changes, as NAME=VALUE.
std::vector<std::string> variablesWith(const Environment &changes);

/// Starts a warden, or a program that will become one, in a session of its own with `socket` as its
/// line to guimut. With an empty `output` it shares guimut's streams.
llvm::Expected<pid_t> spawnWarden(std::vector<std::string> arguments, const Environment &changes,
                                  const Descriptor &socket, const Descriptor &output);

} // namespace guimut

#pragma once

#include "Command.h"

#include "Platform/Sandbox.h"

namespace guimut {

/// The flags of `explore` and `replay` that open up the sandbox.
void addPermissionOptions(Command &command, Permissions &permissions);

/// Fails if a folder is missing, or if nothing would enforce the rest.
llvm::Expected<Permissions> settleAndCheck(Permissions permissions);

} // namespace guimut

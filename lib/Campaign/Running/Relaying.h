#pragma once

#include "Process/Process.h"

namespace guimut {

/// Preloads the relay (Relay/Relay.h) for guimut's variables, with its files in `folder`.
llvm::Error addRelay(Environment &environment, const fs::path &folder);

} // namespace guimut

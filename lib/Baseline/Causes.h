// Finds out whether a test fails because of how guimut runs it: in a new home, or in the sandbox.
// The test is run with stand-ins for what it missed, so nothing of the user's can change.
#pragma once

#include "Baseline/Stability.h"

namespace guimut {

/// `suspects` are from a watched run of the test or of its program. Gives the words for the fewest
/// of these with which it passes, or nothing if they do not make it pass.
llvm::Expected<std::string> findCause(const TestStability &failing, Obstacles suspects,
                                      const StabilityCheck &stability);

} // namespace guimut

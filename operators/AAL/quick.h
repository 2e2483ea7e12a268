// The handler's code runs twice.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/Target.h"

namespace guimut::quick {

inline void aal(const Mutation &mutation, Target &target) { callListener(mutation, target, 2); }

} // namespace guimut::quick

// The handler's code never runs.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/Target.h"

namespace guimut::quick {

inline void rel(const Mutation &mutation, Target &target) { callListener(mutation, target, 0); }

} // namespace guimut::quick

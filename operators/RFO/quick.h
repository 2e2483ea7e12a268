// The focus is not set.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/SettingEffect.h"

namespace guimut::quick {

inline void rfo(const Mutation &mutation, Target &target) { leaveUnset(mutation, target); }

} // namespace guimut::quick

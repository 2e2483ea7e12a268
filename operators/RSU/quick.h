// The binding, assignment or constant sets nothing.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/SettingEffect.h"

namespace guimut::quick {

inline void rsu(const Mutation &mutation, Target &target) { leaveUnset(mutation, target); }

} // namespace guimut::quick

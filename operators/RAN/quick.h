// The accessible name or description is empty.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/SettingEffect.h"

namespace guimut::quick {

inline void ran(const Mutation &mutation, Target &target) { takeAway(mutation, target); }

} // namespace guimut::quick

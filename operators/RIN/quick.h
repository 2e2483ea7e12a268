// The field takes what it should refuse, or shows what it should mask.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/SettingEffect.h"

namespace guimut::quick {

inline void rin(const Mutation &mutation, Target &target) { takeAway(mutation, target); }

} // namespace guimut::quick

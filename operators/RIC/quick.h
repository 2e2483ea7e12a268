// The icon or image has no source.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/SettingEffect.h"

namespace guimut::quick {

inline void ric(const Mutation &mutation, Target &target) { takeAway(mutation, target); }

} // namespace guimut::quick

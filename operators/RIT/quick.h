// The view, repeater or combo box has no model.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/SettingEffect.h"

namespace guimut::quick {

inline void rit(const Mutation &mutation, Target &target) { takeAway(mutation, target); }

} // namespace guimut::quick

// The flag is set to its opposite.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/SettingEffect.h"

namespace guimut::quick {

inline void isu(const Mutation &mutation, Target &target) {
  giveInstead(mutation, target, isSameValue(target.given, false));
}

} // namespace guimut::quick

// The text is another.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/SettingEffect.h"

namespace guimut::quick {

inline void mtx(const Mutation &mutation, Target &target) {
  rewriteText<wrongText>(mutation, target);
}

} // namespace guimut::quick

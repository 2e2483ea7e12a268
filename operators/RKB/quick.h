// The shortcut, the mnemonic or the step of the keyboard's navigation is gone.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/SettingEffect.h"

namespace guimut::quick {

inline void rkb(const Mutation &mutation, Target &target) {
  if (target.property == "text" || target.property == "title")
    rewriteText<withoutMnemonic>(mutation, target);
  else
    takeAway(mutation, target);
}

} // namespace guimut::quick

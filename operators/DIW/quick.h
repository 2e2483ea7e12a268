// The control or action is disabled, whatever its bindings or the program say.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/HeldFlag.h"

namespace guimut::quick {

inline void diw(const Mutation &mutation, Target &target) {
  ObjectEffect::start<HeldFlag>(mutation, target, "enabled");
}

} // namespace guimut::quick

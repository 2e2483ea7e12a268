// The item is invisible, whatever its bindings or the program say.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/HeldFlag.h"

namespace guimut::quick {

inline void swi(const Mutation &mutation, Target &target) {
  ObjectEffect::start<HeldFlag>(mutation, target, "visible");
}

} // namespace guimut::quick

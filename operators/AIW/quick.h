// The object has a twin.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/Twin.h"

namespace guimut::quick {

inline void aiw(const Mutation &mutation, Target &target) {
  addTwin(mutation, target, Likeness::Identical);
}

} // namespace guimut::quick

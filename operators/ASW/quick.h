// The object has a twin with nearly its name and text.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/Twin.h"

namespace guimut::quick {

inline void asw(const Mutation &mutation, Target &target) {
  addTwin(mutation, target, Likeness::Similar);
}

} // namespace guimut::quick

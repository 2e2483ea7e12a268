// For a schemata build that loads its effects at run time: the hooks and nothing else.
#ifndef GUIMUT_RUNTIME_WX_LOADED_H
#define GUIMUT_RUNTIME_WX_LOADED_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../../Runtime/EffectLibrary.h"
#include "Hooks.h"

namespace guimut {
namespace wx {

inline Switch<Target>::Effect findEffect(const Mutation &mutation) {
  return loadEffect<Target>(mutation, "wx");
}

} // namespace wx
} // namespace guimut

#endif

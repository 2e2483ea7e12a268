// All that a file of the schemata build includes: the hooks. The effects come from guimut's own
// library, which is loaded only when a mutant is switched on.
#ifndef GUIMUT_RUNTIME_QT_LOADED_H
#define GUIMUT_RUNTIME_QT_LOADED_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../../Runtime/EffectLibrary.h"
#include "Hooks.h"

namespace guimut {
namespace qt {

inline Effect findEffect(const Mutation &mutation) {
  return loadEffect<Target>(mutation, QT_VERSION_MAJOR == 5 ? "qt5" : "qt6");
}

} // namespace qt
} // namespace guimut

#endif

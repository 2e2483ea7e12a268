// The text is another.
#ifndef GUIMUT_OPERATORS_MTX_QT_H
#define GUIMUT_OPERATORS_MTX_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Runtime/Captions.h"
#include "../../lib/Toolkits/qt/Runtime/SettingEffect.h"

namespace guimut {
namespace qt {

inline void mtx(const Mutation &mutation, Target &target) {
  rewriteText<wrongText>(mutation, target);
}

} // namespace qt
} // namespace guimut

#endif

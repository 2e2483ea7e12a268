// The window is larger or smaller, and its layout follows.
#ifndef GUIMUT_OPERATORS_EWWAR_QT_H
#define GUIMUT_OPERATORS_EWWAR_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/FlexibleWindow.h"

namespace guimut {
namespace qt {

inline void ewwar(const Mutation &mutation, Target &target) {
  startWidgetEffect<FlexibleWindow>(mutation, target.object, expansion);
}

inline void rwwar(const Mutation &mutation, Target &target) {
  startWidgetEffect<FlexibleWindow>(mutation, target.object, reduction);
}

} // namespace qt
} // namespace guimut

#endif

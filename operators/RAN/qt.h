// A screen reader is not told what the widget is.
#ifndef GUIMUT_OPERATORS_RAN_QT_H
#define GUIMUT_OPERATORS_RAN_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/SettingEffect.h"

namespace guimut {
namespace qt {

inline void ran(const Mutation &mutation, Target &target) { leaveUnset(mutation, target); }

} // namespace qt
} // namespace guimut

#endif

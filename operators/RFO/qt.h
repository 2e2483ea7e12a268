// The focus stays where it was.
#ifndef GUIMUT_OPERATORS_RFO_QT_H
#define GUIMUT_OPERATORS_RFO_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/SettingEffect.h"

namespace guimut {
namespace qt {

inline void rfo(const Mutation &mutation, Target &target) { leaveUnset(mutation, target); }

} // namespace qt
} // namespace guimut

#endif

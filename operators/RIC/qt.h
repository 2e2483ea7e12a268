// There is no icon or picture.
#ifndef GUIMUT_OPERATORS_RIC_QT_H
#define GUIMUT_OPERATORS_RIC_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/SettingEffect.h"

namespace guimut {
namespace qt {

inline void ric(const Mutation &mutation, Target &target) { takeAway(mutation, target); }

} // namespace qt
} // namespace guimut

#endif

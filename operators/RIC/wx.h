// There is no icon or picture.
#ifndef GUIMUT_OPERATORS_RIC_WX_H
#define GUIMUT_OPERATORS_RIC_WX_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/SettingEffect.h"

namespace guimut {
namespace wx {

inline void ric(const Mutation &mutation, Target &target) { takeAway(mutation, target); }

} // namespace wx
} // namespace guimut

#endif

// The update does nothing.
#ifndef GUIMUT_OPERATORS_RSU_WX_H
#define GUIMUT_OPERATORS_RSU_WX_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/SettingEffect.h"

namespace guimut {
namespace wx {

inline void rsu(const Mutation &mutation, Target &target) { leaveUnset(mutation, target); }

} // namespace wx
} // namespace guimut

#endif

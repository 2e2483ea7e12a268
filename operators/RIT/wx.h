// The list lacks the items that the site gives it.
#ifndef GUIMUT_OPERATORS_RIT_WX_H
#define GUIMUT_OPERATORS_RIT_WX_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/SettingEffect.h"

namespace guimut {
namespace wx {

inline void rit(const Mutation &mutation, Target &target) { leaveUnset(mutation, target); }

} // namespace wx
} // namespace guimut

#endif

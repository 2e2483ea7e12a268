// The field takes what it should refuse, or shows what it should mask.
#ifndef GUIMUT_OPERATORS_RIN_WX_H
#define GUIMUT_OPERATORS_RIN_WX_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/SettingEffect.h"

namespace guimut {
namespace wx {

inline void rin(const Mutation &mutation, Target &target) {
  // A call that makes the field editable goes on.
  if (target.update && target.update->flag)
    skip(mutation, *target.update, !*target.update->flag);
  else
    takeAway(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif

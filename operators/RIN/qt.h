// The field takes what it should refuse, or shows what it should mask.
#ifndef GUIMUT_OPERATORS_RIN_QT_H
#define GUIMUT_OPERATORS_RIN_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/SettingEffect.h"

namespace guimut {
namespace qt {

inline void rin(const Mutation &mutation, Target &target) {
  // A call that lifts a constraint goes on.
  if (target.update && target.update->flag)
    skip(mutation, *target.update, *target.update->flag);
  else
    takeAway(mutation, target);
}

} // namespace qt
} // namespace guimut

#endif

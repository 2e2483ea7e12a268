// The keyboard no longer leads to the widget.
#ifndef GUIMUT_OPERATORS_RKB_WX_H
#define GUIMUT_OPERATORS_RKB_WX_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Runtime/Captions.h"
#include "../../lib/Toolkits/wx/Runtime/SettingEffect.h"

namespace guimut {
namespace wx {

inline void rkb(const Mutation &mutation, Target &target) {
  if (target.update && target.update->text)
    rewriteText<withoutKeys>(mutation, target);
  else if (target.attribute == Attribute::Label || target.attribute == Attribute::PartLabel)
    rewriteText<withoutMnemonic>(mutation, target);
  else
    leaveUnset(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif

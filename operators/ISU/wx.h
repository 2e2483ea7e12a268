// The update sets the opposite.
#ifndef GUIMUT_OPERATORS_ISU_WX_H
#define GUIMUT_OPERATORS_ISU_WX_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/SettingEffect.h"

namespace guimut {
namespace wx {

inline void invertFlag(wxObject &object, Attribute attribute) {
  writeFlag(object, attribute, readAttribute(object, attribute) == spell(0));
}

inline void isu(const Mutation &mutation, Target &target) {
  if (target.update)
    replace(mutation, *target.update->flag, !*target.update->flag);
  else
    changeInitialValue<invertFlag>(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif

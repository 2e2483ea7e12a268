// The update sets the opposite.
#ifndef GUIMUT_OPERATORS_ISU_QT_H
#define GUIMUT_OPERATORS_ISU_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/SettingEffect.h"

namespace guimut {
namespace qt {

inline void isu(const Mutation &mutation, Target &target) {
  if (target.update)
    return replace(mutation, *target.update->flag, !*target.update->flag);
  changeInitialValue(mutation, target, [](QObject *object, Attribute attribute) {
    writeAttribute(object, attribute, !readAttribute(object, attribute).toBool());
  });
}

} // namespace qt
} // namespace guimut

#endif

// The hook around a call of one of Qt's setters, and what its lambdas ask of a widget.
#ifndef GUIMUT_RUNTIME_QT_CALL_H
#define GUIMUT_RUNTIME_QT_CALL_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../../Runtime/Call.h"
#include "Target.h"

namespace guimut {
namespace qt {

struct Call : BasicCall<Call, Target, QString> {
  template <class Effects> Call(const char *name, Effects effects) : BasicCall(name, effects) {}
  static void aim(Target &target, QObject *object) { target.object = object; }
  static void aim(Target &, Call *) {}
};

/// Whatever its parent is.
template <class Widget> bool isEnabledItself(const Widget &widget) {
  return !widget.testAttribute(Qt::WA_ForceDisabled);
}

/// A widget that has yet to be shown is hidden too, but would come with its parent.
template <class Widget> bool changesVisibility(const Widget &widget, bool shows) {
  return shows ? widget.isHidden()
               : !widget.isHidden() || !widget.testAttribute(Qt::WA_WState_ExplicitShowHide);
}

/// An action that is hidden or in a group does not tell what it was set to.
template <class Action> bool changesEnabling(const Action &action, bool enables) {
  return action.isEnabled() != enables || !action.isVisible() || action.actionGroup();
}

} // namespace qt
} // namespace guimut

#endif

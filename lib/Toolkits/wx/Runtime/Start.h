// Hands a hook's object to a new persistent effect.
#ifndef GUIMUT_RUNTIME_WX_START_H
#define GUIMUT_RUNTIME_WX_START_H

#include "../../../Runtime/TwinConstruction.h"
#include "Hooks.h"
#include "ObjectEffect.h"
#include "Resources.h"

#include <wx/statbox.h>

namespace guimut {
namespace wx {

/// Stands in for the effect of an operator that takes no menus, menu items or tools.
class NotForItems : public ObjectEffect {
  CheckResult enforce(Moment) override {
    return CheckResult::refused("it is a menu, menu item or tool");
  }
  bool wouldBeSeen() const override { return false; }
};

/// The control, for a tool that holds one, and the box for its sizer.
inline wxObject *widgetBehind(wxObject *object) {
  if (const wxStaticBoxSizer *sizer = wxDynamicCast(object, wxStaticBoxSizer))
    return sizer->GetStaticBox();
  const wxToolBarToolBase *tool = wxDynamicCast(object, wxToolBarToolBase);
  return tool && tool->IsControl() ? tool->GetControl() : object;
}

inline bool isItem(const wxObject &object) {
  return object.IsKindOf(wxCLASSINFO(wxMenuItem)) || object.IsKindOf(wxCLASSINFO(wxMenu)) ||
         object.IsKindOf(wxCLASSINFO(wxToolBarToolBase)) || DrawnItem::from(object);
}

/// Whether this call of an effect has yet to find its object. A resource that is loaded into an
/// existing window has its objects only after the expression.
inline bool needsObject(const Target &target) {
  return !target.isExpressionOver || target.query.kind != Query::Itself;
}

/// The object that the site means, which the target names from then on. Null if there is none.
inline wxObject *findObject(const Mutation &mutation, Target &target) {
  if (!target.object) {
    target.object = DrawnItem::make(target.drawn);
    if (!target.object)
      mutation.refused("its bar does not tell it from another item");
    return target.object;
  }
  wxObject *object = widgetBehind(findInResource(*target.object, target.query));
  if (object) {
    target.object = object;
    target.query.kind = Query::Itself;
  } else if (target.isExpressionOver) {
    mutation.refused("the loaded resource has no such object");
  }
  return object;
}

/// The whole of a widget or window effect.
template <class ForWindows, class ForItems = NotForItems>
void startEffect(const Mutation &mutation, Target &target) {
  LiveEffects &effects = LiveEffects::all();
  if (TwinConstruction::isUnderWay())
    return;
  if (needsObject(target)) {
    wxObject *object = findObject(mutation, target);
    if (!object)
      return;
    const bool isNew =
        !effects.find(mutation, object) && effects.countOf(mutation) < ForWindows::mostAtOnce();
    if (isNew && object->IsKindOf(wxCLASSINFO(wxWindow)))
      effects.add(new ForWindows, mutation, *object, target);
    else if (isNew && isItem(*object))
      effects.add(new ForItems, mutation, *object, target);
  }
  if (target.isExpressionOver)
    effects.endExpression(mutation, target.object);
}

} // namespace wx
} // namespace guimut

#endif

// What the effects at settings have in common. At a call they change or skip the update. Where a
// resource or a constructor has set the attribute, they change it once; the program may set it
// again.
#ifndef GUIMUT_RUNTIME_WX_SETTING_EFFECT_H
#define GUIMUT_RUNTIME_WX_SETTING_EFFECT_H

#include "Attributes.h"

#include <string>

namespace guimut {
namespace wx {

/// Whether a user could get at the window, the menu item or the tool now.
inline bool isWithinReach(wxObject &object) {
  if (const wxWindow *window = as<wxWindow>(object))
    return window->IsShownOnScreen();
  const ItemPlace place = placeOf(object);
  const wxWindow *holder = place.menu       ? place.menu->GetWindow()
                           : place.menuBar  ? place.menuBar
                           : place.drawnBar ? place.drawnBar
                                            : place.toolBar;
  return holder && (holder->IsTopLevel() || holder->GetParent()) && holder->IsShownOnScreen();
}

template <void (*Change)(wxObject &, Attribute)> class InitialValueEffect : public ObjectEffect {
  CheckResult enforce(Moment) override {
    const wxWindow *window = as<wxWindow>(*subject);
    if (isOver || (window && (!window->GetHandle() || window->IsBeingDeleted())))
      return CheckResult::waits();
    if (DrawnItem::from(*subject))
      return CheckResult::refused("its bar draws it, and tells too little of it");
    if (!isChanged) {
      const wxString before = readAttribute(*subject, attribute);
      Change(*subject, attribute);
      wrong = readAttribute(*subject, attribute);
      isChanged = true;
      // The site may give what the control has anyway, or a bitmap that did not load.
      isOver = wrong == before;
    }
    isOver = isOver || (!isCumulative(attribute) && readAttribute(*subject, attribute) != wrong);
    return isOver ? CheckResult::waits() : CheckResult::holds();
  }

  bool wouldBeSeen() const override {
    wxWindow *window = as<wxWindow>(*subject);
    const bool showsInParent = attribute == Attribute::Visible || attribute == Attribute::PartLabel;
    return isWithinReach(window && showsInParent && window->GetParent() ? *window->GetParent()
                                                                        : *subject);
  }

  wxString wrong;
  bool isChanged = false, isOver = false;
};

template <void (*Change)(wxObject &, Attribute)>
void changeInitialValue(const Mutation &mutation, Target &target) {
  startEffect<InitialValueEffect<Change>, InitialValueEffect<Change>>(mutation, target);
}

/// The site sets nothing.
inline void leaveUnset(const Mutation &mutation, Target &target) {
  if (target.update)
    skip(mutation, *target.update);
  else
    changeInitialValue<clearAttribute>(mutation, target);
}

/// The same, and what an earlier call has set goes too.
inline void takeAway(const Mutation &mutation, Target &target) {
  leaveUnset(mutation, target);
  const Update<wxString> *update = target.update;
  if (!update || !update->isSkipped || update->isOfPart || !target.object)
    return;
  const RangeOpener opener{update->attribute, update->bottom, update->top};
  if (isBound(update->attribute))
    visitRange(*target.object, opener);
  else
    clearAttribute(*target.object, update->attribute);
}

template <std::wstring (*Rewrite)(const std::wstring &)>
void rewriteAttribute(wxObject &object, Attribute attribute) {
  writeText(object, attribute, Rewrite(readAttribute(object, attribute).ToStdWstring()));
}

/// The site sets another text.
template <std::wstring (*Rewrite)(const std::wstring &)>
void rewriteText(const Mutation &mutation, Target &target) {
  if (target.update)
    replace(mutation, *target.update->text, wxString(Rewrite(target.update->text->ToStdWstring())));
  else
    changeInitialValue<rewriteAttribute<Rewrite>>(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif

// The hook around a call of one of wx's setters, and what its lambdas ask of a control.
#ifndef GUIMUT_RUNTIME_WX_CALL_H
#define GUIMUT_RUNTIME_WX_CALL_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../../Runtime/Call.h"
#include "Hooks.h"

#include <wx/checkbox.h>
#include <wx/cshelp.h>
#include <wx/menu.h>
#include <wx/toolbar.h>

namespace guimut {
namespace wx {

struct Call : BasicCall<Call, Target, wxString> {
  template <class Effects> Call(const char *name, Effects effects) : BasicCall(name, effects) {}
  template <class Object> static void aim(Target &target, Object *object) {
    target.object = const_cast<wxObject *>(objectAt(object, 0));
  }
};

/// What the program last asked for with Show or Hide.
inline bool isShownItself(const wxWindow &window) { return window.wxWindowBase::IsShown(); }

/// A spin control takes its value as a text too.
template <class Control> bool changesNumber(const Control &control, double value) {
  return differ(control.GetValue(), value);
}
template <class Control> bool changesNumber(const Control &, const wxString &) { return true; }

/// Without one, wx keeps no help text.
inline bool hasHelpProvider() { return wxHelpProvider::Get() != nullptr; }

/// Whether an answer to an update event differs from the state of what it is about. It does if that
/// is of a kind that cannot be asked, such as a tool of an AUI tool bar.
inline bool changesItem(const wxUpdateUIEvent &event, Attribute attribute, bool flag) {
  wxObject *source = event.GetEventObject();
  const bool enables = attribute == Attribute::Enabled;
  if (const wxMenu *menu = wxDynamicCast(source, wxMenu)) {
    const wxMenuItem *item = menu->FindItem(event.GetId());
    return !item ||
           flag != (enables ? item->IsEnabled() : item->IsCheckable() && item->IsChecked());
  }
  wxWindow *window = wxDynamicCast(source, wxWindow);
  if (window && window->GetId() == event.GetId()) {
    const wxCheckBox *box = wxDynamicCast(window, wxCheckBox);
    return enables                           ? flag != window->IsThisEnabled()
           : attribute == Attribute::Visible ? flag != isShownItself(*window)
                                             : !box || flag != box->GetValue();
  }
  const wxToolBar *bar = wxDynamicCast(source, wxToolBar);
  const wxToolBarToolBase *tool = bar ? bar->FindById(event.GetId()) : nullptr;
  return !tool || flag != (enables ? tool->IsEnabled() : tool->IsToggled());
}

inline bool changesItemText(const wxUpdateUIEvent &event, const wxString &text) {
  const wxMenu *menu = wxDynamicCast(event.GetEventObject(), wxMenu);
  const wxWindow *window = wxDynamicCast(event.GetEventObject(), wxWindow);
  const wxMenuItem *item = menu ? menu->FindItem(event.GetId()) : nullptr;
  return item ? item->GetItemLabel() != text : !window || window->GetLabel() != text;
}

} // namespace wx
} // namespace guimut

#endif

// Reads, writes and takes away the attributes that a resource or a constructor gives a window, a
// menu item or a tool. Each is read as a text, so that any two values can be compared.
#ifndef GUIMUT_RUNTIME_WX_ATTRIBUTES_H
#define GUIMUT_RUNTIME_WX_ATTRIBUTES_H

#include "Call.h"
#include "ItemEffect.h"
#include "Pictures.h"
#include "WidgetEffect.h"

#include <wx/bookctrl.h>
#include <wx/choice.h>
#include <wx/combobox.h>
#include <wx/gauge.h>
#include <wx/listbox.h>
#include <wx/odcombo.h>
#include <wx/radiobox.h>
#include <wx/radiobut.h>
#include <wx/slider.h>
#include <wx/spinctrl.h>
#include <wx/textctrl.h>
#include <wx/tglbtn.h>
#include <wx/toplevel.h>
#include <wx/validate.h>

namespace guimut {
namespace wx {

inline wxString spell(double number) { return wxString::FromCDouble(number); }

/// wx's own cast, which also works without RTTI.
template <class Class> Class *as(wxObject &object) { return wxDynamicCast(&object, Class); }

inline wxItemContainer *listOf(wxObject &object) {
  if (wxChoice *choice = as<wxChoice>(object))
    return choice;
  if (wxComboBox *combo = as<wxComboBox>(object))
    return combo;
  if (wxOwnerDrawnComboBox *drawn = as<wxOwnerDrawnComboBox>(object))
    return drawn;
  return as<wxListBox>(object);
}

inline wxTextEntry *entryOf(wxObject &object) {
  const wxWindow *window = as<wxWindow>(object);
  return window ? const_cast<wxTextEntry *>(window->WXGetTextEntry()) : nullptr;
}

/// Calls `visitor` with the control, in its own class, if that has a value within a range.
template <class Visitor> void visitRange(wxObject &object, Visitor &visitor) {
  if (wxSlider *slider = as<wxSlider>(object))
    visitor(*slider);
  else if (wxSpinCtrl *spin = as<wxSpinCtrl>(object))
    visitor(*spin);
  else if (wxSpinCtrlDouble *real = as<wxSpinCtrlDouble>(object))
    visitor(*real);
  else if (wxSpinButton *arrows = as<wxSpinButton>(object))
    visitor(*arrows);
}

struct RangeReader {
  Attribute attribute;
  wxString text;
  template <class Control> void operator()(const Control &control) {
    text = attribute == Attribute::Value ? spell(control.GetValue())
                                         : spell(control.GetMin()) + spell(control.GetMax());
  }
};

/// Opens one end of the range or both, beyond these bounds.
struct RangeOpener {
  Attribute attribute;
  double bottom, top;
  template <class Control> void operator()(Control &control) const {
    typedef decltype(control.GetMin()) Number;
    control.SetRange(attribute == Attribute::Maximum ? control.GetMin()
                                                     : static_cast<Number>(openedBottom(bottom)),
                     attribute == Attribute::Minimum ? control.GetMax()
                                                     : static_cast<Number>(openedTop(top)));
  }
};

struct RangeClearer {
  Attribute attribute;
  template <class Control> void operator()(Control &control) const {
    if (attribute == Attribute::Value)
      return control.SetValue(control.GetMin());
    RangeOpener{attribute, static_cast<double>(control.GetMin()),
                static_cast<double>(control.GetMax())}(control);
  }
};

inline bool isLine(wxWindow &window) { return gtk::isA(window.GetHandle(), "GtkEntry"); }

inline wxTopLevelWindow &frameOf(wxWindow &window) {
  return *static_cast<wxTopLevelWindow *>(wxGetTopLevelParent(&window));
}

inline bool isChecked(wxObject &object) {
  if (const wxMenuItem *item = as<wxMenuItem>(object))
    return item->IsCheckable() && item->IsChecked();
  if (const wxToolBarToolBase *tool = as<wxToolBarToolBase>(object))
    return tool->IsToggled();
  if (const wxCheckBox *box = as<wxCheckBox>(object))
    return box->GetValue();
  if (const wxRadioButton *radio = as<wxRadioButton>(object))
    return radio->GetValue();
  return as<wxToggleButton>(object) && as<wxToggleButton>(object)->GetValue();
}

inline wxString readOfWindow(wxWindow &window, Attribute attribute) {
  const wxTextEntry *entry = entryOf(window);
  const wxItemContainer *list = listOf(window);
  const wxBookCtrlBase *book =
      window.GetParent() ? as<wxBookCtrlBase>(*window.GetParent()) : nullptr;
  RangeReader range{attribute, wxString()};
  switch (attribute) {
  case Attribute::Enabled:
    return spell(window.IsThisEnabled());
  case Attribute::Visible:
    return spell(isMeantToShow(window));
  case Attribute::Choice:
    return spell(list                     ? list->GetSelection()
                 : as<wxRadioBox>(window) ? as<wxRadioBox>(window)->GetSelection()
                                          : 0);
  case Attribute::Content:
    return entry ? entry->GetValue() : wxString();
  case Attribute::Label:
  case Attribute::Title:
    return window.GetLabel();
  case Attribute::PartLabel:
    return book && book->FindPage(&window) >= 0
               ? book->GetPageText(static_cast<size_t>(book->FindPage(&window)))
               : wxString();
  case Attribute::ToolTip:
    return window.GetToolTipText();
  case Attribute::Placeholder:
    return entry ? entry->GetHint() : wxString();
  case Attribute::Items:
    return spell(list ? list->GetCount() : 0);
  case Attribute::Validator:
    return spell(window.GetValidator() != nullptr);
  case Attribute::Length:
    return spell(isLine(window) ? gtk::call<int>("gtk_entry_get_max_length", window.GetHandle())
                                : 0);
  case Attribute::ReadOnly:
    return spell(entry && !entry->IsEditable());
  case Attribute::EchoMode:
    return spell(window.HasFlag(wxTE_PASSWORD));
  case Attribute::DefaultButton:
    return spell(frameOf(window).GetDefaultItem() == &window);
  case Attribute::AccessibleDescription:
    return window.GetHelpText();
  default:
    visitRange(window, range);
    return as<wxGauge>(window) ? spell(as<wxGauge>(window)->GetValue()) : range.text;
  }
}

inline wxString readAttribute(wxObject &object, Attribute attribute) {
  if (attribute == Attribute::Checked || attribute == Attribute::Icon)
    return spell(attribute == Attribute::Icon ? hasPicture(object) : isChecked(object));
  if (const wxMenuItem *item = as<wxMenuItem>(object))
    return attribute == Attribute::Enabled     ? spell(item->IsEnabled())
           : attribute == Attribute::StatusTip ? item->GetHelp()
                                               : item->GetItemLabel();
  if (const wxToolBarToolBase *tool = as<wxToolBarToolBase>(object))
    return attribute == Attribute::Enabled ? spell(tool->IsEnabled()) : tool->GetShortHelp();
  const ItemPlace place = as<wxMenu>(object) ? placeOf(object) : ItemPlace();
  if (place.menu)
    return readAttribute(*place.menu->FindItemByPosition(place.index), attribute);
  if (place.menuBar)
    return attribute == Attribute::Enabled ? spell(place.menuBar->IsEnabledTop(place.index))
                                           : place.menuBar->GetMenuLabel(place.index);
  return as<wxWindow>(object) ? readOfWindow(*as<wxWindow>(object), attribute) : wxString();
}

inline void writeText(wxObject &object, Attribute attribute, const wxString &text) {
  const ItemPlace place = as<wxMenu>(object) ? placeOf(object) : ItemPlace();
  wxWindow *window = as<wxWindow>(object);
  if (wxMenuItem *item = as<wxMenuItem>(object))
    attribute == Attribute::StatusTip ? item->SetHelp(text) : item->SetItemLabel(text);
  else if (wxToolBarToolBase *tool = as<wxToolBarToolBase>(object))
    tool->GetToolBar()->SetToolShortHelp(tool->GetId(), text);
  else if (place.menu)
    writeText(*place.menu->FindItemByPosition(place.index), attribute, text);
  else if (place.menuBar)
    place.menuBar->SetMenuLabel(place.index, text);
  else if (!window || readOfWindow(*window, attribute) == text)
    return;
  else if (attribute == Attribute::ToolTip)
    window->SetToolTip(text);
  else if (attribute == Attribute::AccessibleDescription)
    window->SetHelpText(text);
  else if (attribute == Attribute::Placeholder)
    entryOf(object)->SetHint(text);
  else if (attribute == Attribute::Content)
    entryOf(object)->ChangeValue(text);
  else if (wxBookCtrlBase *book = attribute == Attribute::PartLabel
                                      ? as<wxBookCtrlBase>(*window->GetParent())
                                      : nullptr)
    book->SetPageText(static_cast<size_t>(book->FindPage(window)), text);
  else
    window->SetLabel(text);
}

inline void writeFlag(wxObject &object, Attribute attribute, bool flag) {
  const bool checks = attribute == Attribute::Checked;
  const ItemPlace place = as<wxMenu>(object) ? placeOf(object) : ItemPlace();
  if (wxMenuItem *item = as<wxMenuItem>(object)) {
    if (!checks)
      item->Enable(flag);
    else if (item->IsCheckable())
      item->Check(flag);
  } else if (wxToolBarToolBase *tool = as<wxToolBarToolBase>(object)) {
    wxToolBarBase &bar = *tool->GetToolBar();
    checks ? bar.ToggleTool(tool->GetId(), flag) : bar.EnableTool(tool->GetId(), flag);
  } else if (place.menu) {
    writeFlag(*place.menu->FindItemByPosition(place.index), attribute, flag);
  } else if (place.menuBar) {
    place.menuBar->EnableTop(place.index, flag);
  } else if (checks && as<wxCheckBox>(object)) {
    as<wxCheckBox>(object)->SetValue(flag);
  } else if (checks && as<wxRadioButton>(object)) {
    as<wxRadioButton>(object)->SetValue(flag);
  } else if (checks && as<wxToggleButton>(object)) {
    as<wxToggleButton>(object)->SetValue(flag);
  } else if (wxWindow *window = checks ? nullptr : as<wxWindow>(object)) {
    attribute == Attribute::Enabled ? window->Enable(flag) : window->Show(flag);
  }
}

/// The purpose keeps the field's text out of guimut's traces and pictures, as its masking did.
inline void unmask(wxWindow &field) {
  const int passwordPurpose = 8;
  if (!isLine(field))
    return;
  gtk::call("gtk_entry_set_input_purpose", field.GetHandle(), passwordPurpose);
  field.SetWindowStyleFlag(field.GetWindowStyleFlag() & ~wxTE_PASSWORD);
}

inline void clearOfWindow(wxWindow &window, Attribute attribute) {
  wxTextEntry *entry = entryOf(window);
  wxItemContainer *list = listOf(window);
  const RangeClearer range{attribute};
  if (attribute == Attribute::Items && list) {
    // A combo box would lose the text of its field too.
    while (!list->IsEmpty())
      list->Delete(list->GetCount() - 1);
  } else if (attribute == Attribute::Choice && list) {
    list->SetSelection(wxNOT_FOUND);
  } else if (attribute == Attribute::Choice && as<wxRadioBox>(window)) {
    as<wxRadioBox>(window)->SetSelection(0);
  } else if (attribute == Attribute::Validator) {
    window.SetValidator(wxDefaultValidator);
  } else if (attribute == Attribute::Length && entry) {
    entry->SetMaxLength(0);
  } else if (attribute == Attribute::ReadOnly && entry) {
    window.SetWindowStyleFlag(window.GetWindowStyleFlag() & ~wxTE_READONLY);
  } else if (attribute == Attribute::EchoMode) {
    unmask(window);
  } else if (attribute == Attribute::DefaultButton) {
    frameOf(window).SetDefaultItem(nullptr);
    gtk::call("gtk_window_set_default", frameOf(window).GetHandle(), nullptr);
  } else if (attribute == Attribute::Content || attribute == Attribute::AccessibleDescription) {
    writeText(window, attribute, wxString());
  } else if (attribute == Attribute::Value && as<wxGauge>(window)) {
    as<wxGauge>(window)->SetValue(0);
  } else {
    visitRange(window, range);
  }
}

/// Leaves the object as if nothing had set the attribute. A range is opened instead.
inline void clearAttribute(wxObject &object, Attribute attribute) {
  if (attribute == Attribute::Icon)
    removePicture(object);
  else if (attribute == Attribute::Shortcut)
    writeText(object, attribute, readAttribute(object, attribute).BeforeFirst(wxT('\t')));
  else if (attribute == Attribute::Enabled || attribute == Attribute::Visible ||
           attribute == Attribute::Checked)
    writeFlag(object, attribute, attribute != Attribute::Checked);
  else if (wxWindow *window = as<wxWindow>(object))
    clearOfWindow(*window, attribute);
}

} // namespace wx
} // namespace guimut

#endif

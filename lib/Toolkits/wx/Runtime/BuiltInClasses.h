// Constructs and fills another widget of one of wx's own classes. wxCreateDynamicObject will not
// do, because each class has a Create of its own. All of these are in wx's core library.
#ifndef GUIMUT_RUNTIME_WX_BUILT_IN_CLASSES_H
#define GUIMUT_RUNTIME_WX_BUILT_IN_CLASSES_H

#include "Hooks.h"

#include <wx/activityindicator.h>
#include <wx/bmpbuttn.h>
#include <wx/calctrl.h>
#include <wx/checkbox.h>
#include <wx/checklst.h>
#include <wx/choicebk.h>
#include <wx/clrpicker.h>
#include <wx/collpane.h>
#include <wx/combobox.h>
#include <wx/commandlinkbutton.h>
#include <wx/dataview.h>
#include <wx/datectrl.h>
#include <wx/filepicker.h>
#include <wx/fontpicker.h>
#include <wx/gauge.h>
#include <wx/grid.h>
#include <wx/hyperlink.h>
#include <wx/listbook.h>
#include <wx/listctrl.h>
#include <wx/notebook.h>
#include <wx/radiobox.h>
#include <wx/radiobut.h>
#include <wx/scrolbar.h>
#include <wx/simplebook.h>
#include <wx/slider.h>
#include <wx/spinctrl.h>
#include <wx/splitter.h>
#include <wx/srchctrl.h>
#include <wx/statbmp.h>
#include <wx/statbox.h>
#include <wx/statline.h>
#include <wx/stattext.h>
#include <wx/tglbtn.h>
#include <wx/timectrl.h>
#include <wx/toolbar.h>
#include <wx/toolbook.h>
#include <wx/treebook.h>
#include <wx/treectrl.h>

namespace guimut {
namespace wx {

/// Tries one class after another, and constructs the first that is exactly the original's.
class BuiltInTwin {
public:
  BuiltInTwin(wxWindow &model, wxWindow *parentOfTwin) : original(model), parent(parentOfTwin) {}

  wxWindow *make() {
    plain<wxWindow, wxControl, wxPanel, wxScrolledWindow, wxSplitterWindow, wxToolBar>();
    plain<wxNotebook, wxListbook, wxChoicebook, wxTreebook, wxToolbook, wxSimplebook>();
    plain<wxListCtrl, wxListView, wxTreeCtrl, wxGrid, wxDataViewCtrl, wxDataViewListCtrl>();
    plain<wxStaticLine, wxScrollBar, wxSpinButton, wxActivityIndicator>();
    labelled<wxButton, wxToggleButton, wxCheckBox, wxStaticText, wxStaticBox, wxCollapsiblePane>();
    with<wxTextCtrl>(wxString());
    with<wxSearchCtrl>(wxString());
    with<wxSpinCtrl>(wxString());
    with<wxSpinCtrlDouble>(wxString());
    with<wxSlider>(0, 0, 1);
    with<wxGauge>(1);
    with<wxCommandLinkButton>(wxString(), wxString());
    makeFromValue();
    makeFromChoices();
    // The twin joins the original's group instead of starting one.
    style &= ~static_cast<long>(wxRB_GROUP);
    labelled<wxRadioButton>();
    return twin;
  }

private:
  template <class Class> Class *as() const {
    return !twin && isExactly<Class>(original) ? static_cast<Class *>(&original) : nullptr;
  }

  /// Most constructors take a few values of their own between the id and the position.
  template <class Class, class... Values> int with(const Values &...values) {
    if (as<Class>())
      twin = new Class(parent, id, values..., wxDefaultPosition, wxDefaultSize, style);
    return 0;
  }
  template <class... Classes> void plain() { (void)std::initializer_list<int>{with<Classes>()...}; }
  template <class... Classes> void labelled() {
    (void)std::initializer_list<int>{with<Classes>(original.GetLabel())...};
  }

  void makeFromValue() {
    if (const wxBitmapButton *button = as<wxBitmapButton>())
      with<wxBitmapButton>(button->GetBitmap());
    if (const wxBitmapToggleButton *button = as<wxBitmapToggleButton>())
      with<wxBitmapToggleButton>(button->GetBitmap());
    if (const wxStaticBitmap *picture = as<wxStaticBitmap>())
      with<wxStaticBitmap>(picture->GetBitmap());
    if (const wxHyperlinkCtrl *link = as<wxHyperlinkCtrl>())
      with<wxHyperlinkCtrl>(link->GetLabel(), link->GetURL());
    if (const wxCalendarCtrl *calendar = as<wxCalendarCtrl>())
      with<wxCalendarCtrl>(calendar->GetDate());
    if (const wxDatePickerCtrl *picker = as<wxDatePickerCtrl>())
      with<wxDatePickerCtrl>(picker->GetValue());
    if (const wxTimePickerCtrl *picker = as<wxTimePickerCtrl>())
      with<wxTimePickerCtrl>(picker->GetValue());
    if (const wxColourPickerCtrl *picker = as<wxColourPickerCtrl>())
      with<wxColourPickerCtrl>(picker->GetColour());
    if (const wxFontPickerCtrl *picker = as<wxFontPickerCtrl>())
      with<wxFontPickerCtrl>(picker->GetSelectedFont());
    if (const wxDirPickerCtrl *picker = as<wxDirPickerCtrl>())
      with<wxDirPickerCtrl>(picker->GetPath(), wxString());
    if (const wxFilePickerCtrl *picker = as<wxFilePickerCtrl>())
      with<wxFilePickerCtrl>(picker->GetPath(), wxString(), wxString(wxT("*")));
  }

  template <class Class, class... Values> void listing(const Values &...values) {
    if (as<Class>())
      twin = new Class(parent, id, values..., wxDefaultPosition, wxDefaultSize, wxArrayString(),
                       style);
  }

  void makeFromChoices() {
    listing<wxChoice>();
    listing<wxListBox>();
    listing<wxCheckListBox>();
    listing<wxComboBox>(wxString());
    if (const wxRadioBox *box = as<wxRadioBox>()) {
      const unsigned major =
          box->HasFlag(wxRA_SPECIFY_ROWS) ? box->GetRowCount() : box->GetColumnCount();
      twin = new wxRadioBox(parent, id, box->GetLabel(), wxDefaultPosition, wxDefaultSize,
                            box->GetStrings(), static_cast<int>(major), style);
    }
  }

  wxWindow &original;
  wxWindow *parent;
  wxWindow *twin = nullptr;
  int id = original.GetId();
  long style = original.GetWindowStyleFlag();
};

/// Copies what a widget shows, apart from its text. Neither sends an event for it.
class StateCopy {
public:
  StateCopy(wxWindow &from, wxWindow &to) : original(from), twin(to) {}

  void run() const {
    if (twin.GetFont() != original.GetFont())
      twin.SetFont(original.GetFont());
    if (original.UseBackgroundColour())
      twin.SetBackgroundColour(original.GetBackgroundColour());
    if (original.UseForegroundColour())
      twin.SetForegroundColour(original.GetForegroundColour());
    if (twin.GetToolTipText() != original.GetToolTipText())
      twin.SetToolTip(original.GetToolTipText());
    copy<wxCheckBox>();
    copy<wxButton>();
    copy<wxToggleButton>();
    copy<wxStaticBitmap>();
    copy<wxChoice, wxControlWithItems>();
    copy<wxComboBox, wxControlWithItems>();
    copy<wxListBox, wxControlWithItems>();
    copy<wxRadioBox>();
    copy<wxGauge>();
    copy<wxSlider>();
    copy<wxSpinCtrl>();
    copy<wxSpinCtrlDouble>();
    copy<wxSpinButton>();
  }

private:
  template <class Class, class Base = Class> void copy() const {
    if (original.IsKindOf(wxCLASSINFO(Class)))
      transfer(static_cast<Base &>(original), static_cast<Base &>(twin));
  }

  template <class Ranged> static void transfer(const Ranged &from, Ranged &to) {
    to.SetRange(from.GetMin(), from.GetMax());
    to.SetValue(from.GetValue());
  }
  static void transfer(const wxCheckBox &from, wxCheckBox &to) {
    to.Set3StateValue(from.Get3StateValue());
  }
  static void transfer(const wxButton &from, wxButton &to) {
    if (from.GetBitmap().IsOk())
      to.SetBitmap(from.GetBitmap());
  }
  static void transfer(const wxToggleButton &from, wxToggleButton &to) {
    to.SetValue(from.GetValue());
  }
  static void transfer(const wxStaticBitmap &from, wxStaticBitmap &to) {
    to.SetBitmap(from.GetBitmap());
  }
  static void transfer(const wxControlWithItems &from, wxControlWithItems &to) {
    if (to.GetStrings() != from.GetStrings())
      to.Set(from.GetStrings());
    const bool hasMany = from.IsKindOf(wxCLASSINFO(wxListBox)) &&
                         static_cast<const wxListBox &>(from).HasMultipleSelection();
    if (!hasMany && from.GetSelection() != wxNOT_FOUND)
      to.SetSelection(from.GetSelection());
  }
  static void transfer(const wxRadioBox &from, wxRadioBox &to) {
    if (to.GetCount() == from.GetCount() && from.GetCount() > 0)
      to.SetSelection(from.GetSelection());
  }
  static void transfer(const wxGauge &from, wxGauge &to) {
    to.SetRange(from.GetRange());
    to.SetValue(from.GetValue());
  }

  wxWindow &original;
  wxWindow &twin;
};

} // namespace wx
} // namespace guimut

#endif

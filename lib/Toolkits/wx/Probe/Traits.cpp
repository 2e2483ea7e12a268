#include "Toolkits/wx/Probe/Traits.h"

#include "Toolkits/wx/Probe/WidgetReader.h"

#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/combobox.h>
#include <wx/dialog.h>
#include <wx/frame.h>
#include <wx/gauge.h>
#include <wx/listbox.h>
#include <wx/listctrl.h>
#include <wx/notebook.h>
#include <wx/radiobox.h>
#include <wx/radiobut.h>
#include <wx/sizer.h>
#include <wx/slider.h>
#include <wx/spinctrl.h>
#include <wx/statbmp.h>
#include <wx/stattext.h>
#include <wx/statusbr.h>
#include <wx/textctrl.h>
#include <wx/tglbtn.h>
#include <wx/toolbar.h>

// NOLINTNEXTLINE(bugprone-macro-parentheses): a type cannot be in parentheses.
#define GUIMUT_CAST(Type, object) dynamic_cast<Type *>(object)

/// Changes the control, and sends the event that a user's change would.
#define GUIMUT_SET(Type, saying, possible, setter, sent, value)                                    \
  {{.form = TraitForm::Input,                                                                      \
    .code = "wxCommandEvent event(" #sent ", self->GetId())\nevent.SetEventObject(self)\n"         \
            "event.SetInt(" #value ")\nself->" #setter "(event.GetInt())\n"                        \
            "self->ProcessWindowEvent(event)",                                                     \
    .type = #Type,                                                                                 \
    .words = (saying)},                                                                            \
   "",                                                                                             \
   [](wxWindow *object) {                                                                          \
     auto *self = GUIMUT_CAST(Type, object);                                                       \
     return self && (possible);                                                                    \
   },                                                                                              \
   [](wxWindow *object) {                                                                          \
     auto *self = GUIMUT_CAST(Type, object);                                                       \
     wxCommandEvent event(sent, self->GetId());                                                    \
     event.SetEventObject(self);                                                                   \
     event.SetInt(value);                                                                          \
     self->setter(event.GetInt());                                                                 \
     self->ProcessWindowEvent(event);                                                              \
   }}

namespace guimut::probe {

static std::string answerOf(const wxString &text) { return answerOf(utf8(text)); }

static void sendClick(wxWindow *self) {
  wxCommandEvent event(wxEVT_BUTTON, self->GetId());
  event.SetEventObject(self);
  self->ProcessWindowEvent(event);
}

// clang-format off
const std::vector<Getter<wxWindow>> &wxGetters() {
  static const auto &getters = *new std::vector<Getter<wxWindow>>{
    GUIMUT_GETTER(wxWindow, Function, 0, "is enabled", true, self->IsEnabled()),
    GUIMUT_GETTER(wxWindow, Function, 0, "has its label", !dynamic_cast<wxTextEntry *>(self), self->GetLabel()),
    GUIMUT_GETTER(wxWindow, Function, 1, "is empty", !dynamic_cast<wxTextEntry *>(self), self->GetLabel().empty()),
    GUIMUT_GETTER(wxWindow, Layout, 0, "is filled by its sizer", self->IsShownOnScreen() && self->GetSizer(), self->GetSizer()->GetSize() == self->GetClientSize()),
    GUIMUT_GETTER(wxWindow, Layout, 0, "fills its window", self->IsShownOnScreen() && !self->IsTopLevel() && self->GetParent()->IsTopLevel(), self->GetSize() == self->GetParent()->GetClientSize()),
    GUIMUT_GETTER(wxTextCtrl, Function, 0, "has its text", !holdsPassword(self), self->GetValue()),
    GUIMUT_GETTER(wxTextCtrl, Function, 1, "is empty", true, self->IsEmpty()),
    GUIMUT_GETTER(wxTextCtrl, Function, 0, "is editable", true, self->IsEditable()),
    GUIMUT_GETTER(wxCheckBox, Function, 0, "is checked", true, self->GetValue()),
    GUIMUT_GETTER(wxRadioButton, Function, 0, "is checked", true, self->GetValue()),
    GUIMUT_GETTER(wxToggleButton, Function, 0, "is pressed", true, self->GetValue()),
    GUIMUT_GETTER(wxSlider, Function, 0, "has its value", true, self->GetValue()),
    GUIMUT_GETTER(wxSpinCtrl, Function, 0, "has its value", true, self->GetValue()),
    GUIMUT_GETTER(wxGauge, Function, 0, "has its value", true, self->GetValue()),
    GUIMUT_GETTER(wxComboBox, Function, 0, "has its text", !holdsPassword(self), self->GetValue()),
    GUIMUT_GETTER(wxChoice, Function, 0, "has its choice", true, self->GetSelection()),
    GUIMUT_GETTER(wxChoice, Function, 0, "has its entries", true, static_cast<int>(self->GetCount())),
    GUIMUT_GETTER(wxRadioBox, Function, 0, "has its choice", true, self->GetSelection()),
    GUIMUT_GETTER(wxListBox, Function, 0, "has its choice", !self->HasMultipleSelection(), self->GetSelection()),
    GUIMUT_GETTER(wxListBox, Function, 0, "has its entries", true, static_cast<int>(self->GetCount())),
    GUIMUT_GETTER(wxListBox, Function, 1, "has its first entry", !self->IsEmpty(), self->GetString(0)),
    GUIMUT_GETTER(wxListCtrl, Function, 0, "has its rows", true, self->GetItemCount()),
    GUIMUT_GETTER(wxNotebook, Function, 0, "shows its page", true, self->GetSelection()),
    GUIMUT_GETTER(wxNotebook, Count, 0, "has its pages", true, static_cast<int>(self->GetPageCount())),
    GUIMUT_GETTER(wxToolBar, Count, 0, "has its tools", true, static_cast<int>(self->GetToolsCount())),
    GUIMUT_GETTER(wxStatusBar, Function, 0, "has its message", true, self->GetStatusText()),
    GUIMUT_GETTER(wxStatusBar, Function, 1, "is empty", true, self->GetStatusText().empty()),
    GUIMUT_GETTER(wxDialog, Function, 0, "has its result", true, self->GetReturnCode() == wxID_OK),
    GUIMUT_GETTER(wxWindow, Function, 2, "has its tool tip", !holdsPassword(self), self->GetToolTipText()),
    GUIMUT_GETTER(wxWindow, Function, 2, "has its help", true, self->GetHelpText()),
    GUIMUT_GETTER(wxWindow, Function, 3, "has its name", true, self->GetName()),
    GUIMUT_GETTER(wxWindow, Function, 2, "has a validator", dynamic_cast<wxTextEntry *>(self), self->GetValidator() != nullptr),
    GUIMUT_GETTER(wxWindow, Function, 2, "has its shortcuts", true, self->GetAcceleratorTable()->IsOk()),
    GUIMUT_GETTER(wxWindow, Function, 3, "leads on to the next", !self->IsTopLevel() && self->GetParent() && self->GetNextSibling(), self->GetNextSibling()->GetName()),
    GUIMUT_GETTER(wxButton, Function, 2, "has a picture", true, self->GetBitmap().IsOk() && self->GetBitmap().GetWidth() > 1),
    GUIMUT_GETTER(wxStaticBitmap, Function, 2, "has a picture", true, self->GetBitmap().IsOk()),
    GUIMUT_GETTER(wxDialog, Function, 2, "has a default button", true, self->GetDefaultItem() != nullptr),
    GUIMUT_GETTER(wxFrame, Function, 2, "has a default button", true, self->GetDefaultItem() != nullptr),
    GUIMUT_GETTER(wxTextCtrl, Function, 2, "has its hint", true, self->GetHint()),
    GUIMUT_GETTER(wxTextCtrl, Function, 2, "masks its text", true, self->HasFlag(wxTE_PASSWORD)),
    GUIMUT_GETTER(wxSlider, Function, 2, "has its minimum", true, self->GetMin()),
    GUIMUT_GETTER(wxSlider, Function, 2, "has its maximum", true, self->GetMax()),
    GUIMUT_GETTER(wxSpinCtrl, Function, 2, "has its minimum", true, self->GetMin()),
    GUIMUT_GETTER(wxSpinCtrl, Function, 2, "has its maximum", true, self->GetMax()),
    GUIMUT_GETTER(wxChoice, Function, 2, "has its first entry", self->GetCount() > 0 && !holdsPassword(self), self->GetString(0)),
    GUIMUT_GETTER(wxNotebook, Function, 2, "has its page's title", self->GetPageCount() > 0, self->GetPageText(0)),
  };
  return getters;
}

const std::vector<TestAction<wxWindow>> &wxActions() {
  static const auto &actions = *new std::vector<TestAction<wxWindow>>{
    {{.form = TraitForm::Input, .code = "wxCommandEvent event(wxEVT_BUTTON, self->GetId())\nevent.SetEventObject(self)\nself->ProcessWindowEvent(event)", .type = "wxWindow", .words = "click"},
     "", [](wxWindow *self) { return dynamic_cast<wxButton *>(self) != nullptr; }, sendClick},
    GUIMUT_SET(wxCheckBox, "click", true, SetValue, wxEVT_CHECKBOX, !self->GetValue()),
    GUIMUT_SET(wxToggleButton, "click", true, SetValue, wxEVT_TOGGLEBUTTON, !self->GetValue()),
    GUIMUT_SET(wxRadioButton, "click", !self->GetValue(), SetValue, wxEVT_RADIOBUTTON, 1),
    GUIMUT_SET(wxChoice, "change", self->GetCount() > 1 && !dynamic_cast<wxComboBox *>(self), SetSelection, wxEVT_CHOICE, 1),
    GUIMUT_SET(wxComboBox, "change", self->GetCount() > 1, SetSelection, wxEVT_COMBOBOX, 1),
    GUIMUT_SET(wxRadioBox, "change", self->GetCount() > 1, SetSelection, wxEVT_RADIOBOX, 1),
    GUIMUT_SET(wxListBox, "select in", self->GetCount() > 0, SetSelection, wxEVT_LISTBOX, 0),
    GUIMUT_SET(wxSlider, "move", true, SetValue, wxEVT_SLIDER, self->GetValue() + 1),
    GUIMUT_ACTION(wxTextCtrl, 0, "edit", "", self->IsEditable(), self->AppendText("42")),
    GUIMUT_ACTION(wxNotebook, 0, "switch", "", self->GetPageCount() > 1, self->AdvanceSelection()),
  };
  return actions;
}

const std::vector<Rule<wxWindow>> &wxRules() {
  static const auto &rules = *new std::vector<Rule<wxWindow>>{
    GUIMUT_RULE(wxWindow, Presence, 0, "is visible", "", self->IsShownOnScreen()),
    GUIMUT_RULE(wxWindow, Presence, 1, "is not hidden", "", self->IsShown()),
    GUIMUT_PAIR_RULE(wxWindow, Count, "has no twin", (self->GetParent()->GetChildren()), other == self || other->GetId() != self->GetId()),
    GUIMUT_RULE(wxWindow, Layout, -1, "lies inside its parent", "", self->GetParent()->GetClientRect().Contains(self->GetRect())),
    GUIMUT_RULE(wxWindow, Layout, 0, "lies inside its window", "wx/toplevel.h", wxGetTopLevelParent(self)->GetScreenRect().Contains(self->GetScreenRect())),
    GUIMUT_PAIR_RULE(wxWindow, Layout, "is clear of its siblings", (self->GetParent()->GetChildren()), other == self || !other->IsShown() || !other->GetRect().Intersects(self->GetRect())),
    GUIMUT_RULE(wxWindow, Size, 0, "is wide enough", "", self->GetSize().x >= self->GetBestSize().x),
    GUIMUT_RULE(wxWindow, Size, 1, "has the size that its sizer gives it", "wx/sizer.h", !self->GetContainingSizer() || self->GetContainingSizer()->GetItem(self)->GetRect().GetSize() == self->GetSize()),
    GUIMUT_RULE(wxWindow, Look, 0, "has the theme's colours", "", !self->UseBackgroundColour()),
  };
  return rules;
}
// clang-format on

#undef GUIMUT_CAST

WindowType typeOfWindow(const wxWindow *window) {
  static const std::pair<const wxClassInfo *, WindowType> types[] = {
#define GUIMUT_TYPE(name, header)                                                                  \
  {                                                                                                \
    wxCLASSINFO(name), { #name, header }                                                           \
  }
      GUIMUT_TYPE(wxButton, "wx/button.h"),        GUIMUT_TYPE(wxCheckBox, "wx/checkbox.h"),
      GUIMUT_TYPE(wxComboBox, "wx/combobox.h"),    GUIMUT_TYPE(wxChoice, "wx/choice.h"),
      GUIMUT_TYPE(wxDialog, "wx/dialog.h"),        GUIMUT_TYPE(wxGauge, "wx/gauge.h"),
      GUIMUT_TYPE(wxListBox, "wx/listbox.h"),      GUIMUT_TYPE(wxListCtrl, "wx/listctrl.h"),
      GUIMUT_TYPE(wxNotebook, "wx/notebook.h"),    GUIMUT_TYPE(wxRadioBox, "wx/radiobox.h"),
      GUIMUT_TYPE(wxRadioButton, "wx/radiobut.h"), GUIMUT_TYPE(wxSlider, "wx/slider.h"),
      GUIMUT_TYPE(wxSpinCtrl, "wx/spinctrl.h"),    GUIMUT_TYPE(wxStaticText, "wx/stattext.h"),
      GUIMUT_TYPE(wxStatusBar, "wx/statusbr.h"),   GUIMUT_TYPE(wxTextCtrl, "wx/textctrl.h"),
      GUIMUT_TYPE(wxToggleButton, "wx/tglbtn.h"),  GUIMUT_TYPE(wxToolBar, "wx/toolbar.h"),
#undef GUIMUT_TYPE
  };
  for (const auto &[info, type] : types)
    if (window->IsKindOf(info))
      return type;
  return {"wxWindow", "wx/window.h"};
}

std::string nameOfStockId(int id) {
  // clang-format off
  static const std::pair<int, const char *> names[] = {
#define GUIMUT_ID(name) {wxID_##name, "wxID_" #name}
    GUIMUT_ID(ABOUT), GUIMUT_ID(ADD), GUIMUT_ID(APPLY), GUIMUT_ID(BACKWARD), GUIMUT_ID(BOLD),
    GUIMUT_ID(CANCEL), GUIMUT_ID(CLEAR), GUIMUT_ID(CLOSE), GUIMUT_ID(COPY), GUIMUT_ID(CUT),
    GUIMUT_ID(DELETE), GUIMUT_ID(DOWN), GUIMUT_ID(EDIT), GUIMUT_ID(EXECUTE), GUIMUT_ID(EXIT),
    GUIMUT_ID(FIND), GUIMUT_ID(FIRST), GUIMUT_ID(FORWARD), GUIMUT_ID(HELP), GUIMUT_ID(HOME),
    GUIMUT_ID(INFO), GUIMUT_ID(ITALIC), GUIMUT_ID(LAST), GUIMUT_ID(NEW), GUIMUT_ID(NO),
    GUIMUT_ID(OK), GUIMUT_ID(OPEN), GUIMUT_ID(PASTE), GUIMUT_ID(PREFERENCES), GUIMUT_ID(PREVIEW),
    GUIMUT_ID(PRINT), GUIMUT_ID(PROPERTIES), GUIMUT_ID(REDO), GUIMUT_ID(REFRESH), GUIMUT_ID(REMOVE),
    GUIMUT_ID(REPLACE), GUIMUT_ID(RESET), GUIMUT_ID(REVERT), GUIMUT_ID(SAVE), GUIMUT_ID(SAVEAS),
    GUIMUT_ID(SELECTALL), GUIMUT_ID(STOP), GUIMUT_ID(UNDERLINE), GUIMUT_ID(UNDO), GUIMUT_ID(UP),
    GUIMUT_ID(YES), GUIMUT_ID(ZOOM_100), GUIMUT_ID(ZOOM_FIT), GUIMUT_ID(ZOOM_IN), GUIMUT_ID(ZOOM_OUT),
#undef GUIMUT_ID
  };
  // clang-format on
  for (const auto &[stock, name] : names)
    if (stock == id)
      return name;
  return "";
}

bool holdsPassword(const wxWindow *window) {
  // wx asserts if a window with no parent is asked for a sibling.
  const auto *label = window->IsTopLevel() || !window->GetParent()
                          ? nullptr
                          : wxDynamicCast(window->GetPrevSibling(), wxStaticText);
  return (dynamic_cast<const wxTextCtrl *>(window) && window->HasFlag(wxTE_PASSWORD)) ||
         namesPassword(utf8(window->GetName())) ||
         (label && namesPassword(utf8(label->GetLabel())));
}

} // namespace guimut::probe

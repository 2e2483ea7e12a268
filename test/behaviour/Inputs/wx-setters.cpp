// A call for each setter in wx's vocabulary, and the ways in which programs spell a call.
#include <wx/aui/auibar.h>
#include <wx/clrpicker.h>
#include <wx/datectrl.h>
#include <wx/listctrl.h>
#include <wx/notebook.h>
#include <wx/spinctrl.h>
#include <wx/tglbtn.h>
#include <wx/treectrl.h>
#include <wx/valtext.h>
#include <wx/wx.h>

void items(wxUpdateUIEvent &event, wxMenuBar *bar, wxMenu *menu, wxMenuItem *item, wxToolBar *tools,
           wxAuiToolBar *drawn, const wxString &text, const wxBitmap &picture, bool flag) {
  event.Enable(flag);
  event.Check(flag);
  event.Show(flag);
  event.SetText(text);
  bar->Enable(1, flag);
  bar->Enable(flag);
  bar->EnableTop(0, flag);
  item->Enable();
  tools->EnableTool(1, flag);
  drawn->EnableTool(1, flag);
  menu->Check(1, flag);
  item->Check();
  tools->ToggleTool(1, flag);
  drawn->ToggleTool(1, flag);
  menu->SetLabel(1, text);
  item->SetItemLabel(text);
  bar->Append(menu, text);
  tools->SetToolShortHelp(1, text);
  item->SetBitmap(picture);
  tools->SetToolNormalBitmap(1, picture);
  item->SetAccel(item->GetAccel());
}

bool states(wxWindow &window, wxRadioBox *radios, wxSizer *sizer, wxCheckListBox *checks,
            wxCheckBox *check, wxRadioButton *radio, wxToggleButton *toggle, bool flag) {
  radios->Enable(0, flag);
  radios->Show(0U, flag);
  radios->Enable(flag);
  window.Disable();
  window.Hide();
  sizer->Show(&window);
  sizer->ShowItems(flag);
  checks->Check(0);
  check->SetValue(flag);
  radio->SetValue(flag);
  toggle->SetValue(flag);
  check->Set3StateValue(wxCHK_CHECKED);
  window.SetFocus();
  return window.Show();
}

void values(wxSpinCtrl *spin, wxSpinCtrlDouble *real, wxSlider *slider, wxGauge *gauge,
            wxDatePickerCtrl *date, wxColourPickerCtrl *colour, const wxString &text) {
  spin->SetValue(1);
  spin->SetValue(text);
  real->SetValue(1.5);
  slider->SetValue(1);
  gauge->SetValue(1);
  date->SetValue(wxDateTime::Now());
  colour->SetColour(*wxRED);
  real->SetRange(1, 2);
  slider->SetMin(1);
  slider->SetMax(2);
}

int lists(wxChoice *choice, wxComboBox *combo, wxListBox *list, wxNotebook *book, wxListCtrl *table,
          wxTreeCtrl *tree, const wxArrayString &texts) {
  choice->SetSelection(1);
  combo->SetSelection(1);
  list->SetSelection(1);
  book->ChangeSelection(1);
  choice->SetStringSelection(texts[0]);
  list->SetStringSelection(texts[0]);
  combo->SetValue(texts[0]);
  combo->Clear();
  list->Clear();
  table->DeleteAllItems();
  tree->DeleteAllItems();
  table->SetColumnWidth(0, 1);
  book->SetPageText(0, texts[0]);
  book->AddPage(list, texts[0]);
  list->Set(texts);
  list->Insert(texts[0], 0);
  return combo->Append(texts[0]);
}

void fields(wxTextCtrl *field, wxFrame *frame, wxButton *button, wxStaticBitmap *logo,
            const wxString &text, const wxIcon &icon) {
  field->ChangeValue(text);
  field->AppendText(text);
  field->Clear();
  frame->GetStatusBar()->SetStatusText(text, 1);
  frame->SetStatusText(text);
  frame->SetTitle(text);
  button->SetLabel(text);
  button->SetLabelText(text);
  button->SetToolTip(text);
  field->SetHint(text);
  button->SetBitmap(icon);
  logo->SetBitmap(icon);
  frame->SetIcon(icon);
  field->SetValidator(wxTextValidator());
  field->SetMaxLength(1);
  field->SetEditable(false);
  frame->SetAcceleratorTable(*button->GetAcceleratorTable());
  button->SetDefault();
  frame->SetDefaultItem(button);
  field->MoveAfterInTabOrder(button);
  field->MoveBeforeInTabOrder(button);
  field->SetName(text);
  field->SetHelpText(text);
  wxMessageBox(text, text);
  wxFileSelector(text);
  const wxMessageDialog question(frame, text);
  const wxFileDialog chooser(frame, text);
}

struct Spellings : wxDialog {
  wxButton member, later;

  explicit Spellings(const wxString &text) : member(this, wxID_ANY, text) {
    Create(nullptr, wxID_ANY, text);
    later.Create(this, wxID_ANY, text);
    const wxStaticText variable(this, wxID_ANY, text);
    SetSizer(new wxStaticBoxSizer(wxVERTICAL, this, text));
    new wxMenuItem(nullptr, wxID_ANY, text);
  }
};

// The twin of qt/Desk.cpp.
#include "Column.h"

#include <wx/app.h>
#include <wx/checkbox.h>
#include <wx/combobox.h>
#include <wx/ffile.h>
#include <wx/filedlg.h>
#include <wx/frame.h>
#include <wx/listctrl.h>
#include <wx/menu.h>
#include <wx/msgdlg.h>
#include <wx/notebook.h>
#include <wx/panel.h>
#include <wx/radiobox.h>
#include <wx/spinctrl.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include <unistd.h>

namespace {

void ask(wxWindow *parent) {
  wxDialog dialog(parent, wxID_ANY, "Ask");
  dialog.SetName("Ask");
  auto *agree = add<wxCheckBox>(&dialog, "agree");
  wxButton *ok = addButton(&dialog, "ok", [&] { dialog.EndModal(wxID_OK); });
  ok->Disable();
  if (wxString(wxGetenv("FAULT")) != "dead")
    agree->Bind(wxEVT_CHECKBOX, [=](wxCommandEvent &event) { ok->Enable(event.IsChecked()); });
  dialog.ShowModal();
}

/// Fails an assertion while it cannot be asked.
struct Fragile : wxStaticText {
  explicit Fragile(wxWindow *parent) : wxStaticText(parent, wxID_ANY, "") {
    wxFAIL_MSG("on purpose");
  }
  wxString GetLabel() const override { abort(); }
};

void addRisks(wxWindow *page, wxStaticText *status) {
  addButton(page, "crash", [] { abort(); });
  addButton(page, "hang", [] { pause(); });
  addButton(page, "quit", [=] { page->GetParent()->Close(); });
  addButton(page, "printAll", [] { abort(); });
  addButton(page, "browse", [=] { status->SetLabel("[" + wxFileSelector() + "]"); });
  addButton(page, "warn", [=] { wxMessageBox("Careful"); });
  addButton(page, "save", [] {
    for (const wxString &path : {wxGetHomeDir() + "/saved", wxString("saved")})
      wxFFile(path, "w").Close();
  });
  addButton(page, "later", [=] { page->CallAfter([=] { status->SetLabel("late"); }); });
  addButton(page, "work", [=] {
    for (int round = 0; round < 50; ++round) {
      usleep(2000);
      wxYield();
    }
    status->SetLabel("worked");
  });
  addButton(page, "complain", [=] { (new Fragile(page))->Destroy(); });
  addButton(page, "more", [=] {
    wxMenu menu;
    menu.Append(wxID_HIGHEST, "Entry");
    menu.Append(wxID_ABOUT, "Tell");
    bool chosen = false;
    menu.Bind(wxEVT_MENU, [&](wxCommandEvent &) { chosen = true; }, wxID_HIGHEST);
    menu.Bind(wxEVT_MENU, [](wxCommandEvent &) { wxMessageBox("Told"); }, wxID_ABOUT);
    page->PopupMenu(&menu, wxPoint());
    status->SetLabel(chosen ? "chosen" : "dismissed");
  });
  add<wxTextCtrl>(page, "name")->Bind(wxEVT_TEXT, [=](wxCommandEvent &event) {
    status->SetLabel(event.GetString());
  });
}

struct Board : wxWindow {
  explicit Board(wxWindow *parent) : wxWindow(parent, wxID_ANY, wxDefaultPosition, {20, 20}) {}
};

void addControls(wxWindow *page, wxStaticText *status) {
  const auto say = [=](const wxString &text) { status->SetLabel(text); };
  auto *tabs = place(new wxNotebook(page, wxID_ANY), "tabs");
  auto *box = add<wxComboBox>(page, "box");
  auto *rows = place(new wxListCtrl(page, wxID_ANY, {}, {100, 80}, wxLC_LIST), "rows");
  for (const char *name : {"one", "two"}) {
    tabs->AddPage(new wxPanel(tabs), name);
    box->Append(name);
    rows->InsertItem(rows->GetItemCount(), name);
  }
  tabs->Bind(wxEVT_NOTEBOOK_PAGE_CHANGED,
             [=](auto &event) { say("tab " + tabs->GetPageText(event.GetSelection())); });
  box->Bind(wxEVT_COMBOBOX, [=](auto &event) { say("box " + event.GetString()); });
  rows->Bind(wxEVT_LIST_ITEM_SELECTED, [=](auto &event) { say("row " + event.GetText()); });
  rows->Bind(wxEVT_LIST_ITEM_ACTIVATED, [=](auto &) { page->SetToolTip("activated"); });
  const wxString names[] = {"open", "barred"};
  place(new wxRadioBox(page, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, 2, names), "choices")
      ->Enable(1, false);

  place(new wxSpinCtrl(page), "amount")->Bind(wxEVT_SPINCTRL, [=](auto &event) {
    say(wxString("amount ") << event.GetValue());
  });
  auto *notes = place(new wxTextCtrl(page, wxID_ANY, "", {}, {100, 50}, wxTE_MULTILINE), "notes");
  addButton(page, "copy", [=] {
    say(notes->GetStringSelection());
  })->Bind(wxEVT_UPDATE_UI, [=](auto &event) { event.Enable(notes->HasSelection()); });
  place(new Board(page), "board")->Bind(wxEVT_LEFT_DOWN, [=](auto &) { say("board"); });
}

struct Application : wxApp {
  bool OnInit() override {
    const wxString fault = wxGetenv("FAULT");
    auto *frame = new wxFrame(nullptr, wxID_ANY, "Desk", wxDefaultPosition, {300, 700});
    frame->SetName("Desk");
    auto *page = new wxPanel(frame);
    page->SetName("page");
    auto *status = add<wxStaticText>(page, "status");
    auto *file = new wxMenu;
    file->Append(wxID_ANY, "Note");
    frame->SetMenuBar(new wxMenuBar);
    frame->GetMenuBar()->Append(file, "File");
    frame->Bind(wxEVT_MENU, [=](wxCommandEvent &) {
      status->SetLabel(fault == "wording" ? "Noted!" : "noted");
    });
    wxButton *open = addButton(page, "open", [=] { ask(frame); });
    if (argc > 1)
      (argv[1] == "risky" ? addRisks : addControls)(page, status);
    if (fault == "missing")
      delete open;
    else if (fault == "hidden")
      open->Hide();
    else if (fault == "covered")
      new wxPanel(page, wxID_ANY, {0, 0}, {1000, 1000});
    wxASSERT(fault != "asserts");
    if (fault != "windowless")
      frame->Show();
    return true;
  }
};

} // namespace

int main(int argc, char **argv) {
  wxApp::SetInstance(new Application);
  return wxEntry(argc, argv);
}

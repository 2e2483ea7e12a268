// The twin of qt/Desk.cpp.
#include <wx/app.h>
#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/ffile.h>
#include <wx/filedlg.h>
#include <wx/frame.h>
#include <wx/menu.h>
#include <wx/msgdlg.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include <unistd.h>

namespace {

template <class Control> Control *add(wxWindow *parent, const char *name) {
  auto *control = new Control(parent, wxID_ANY, name);
  control->SetName(name);
  if (!parent->GetSizer())
    parent->SetSizer(new wxBoxSizer(wxVERTICAL));
  parent->GetSizer()->Add(control, 0, wxEXPAND);
  return control;
}

template <class Listener> wxButton *addButton(wxWindow *parent, const char *name, Listener act) {
  auto *button = add<wxButton>(parent, name);
  button->Bind(wxEVT_BUTTON, [act](wxCommandEvent &) { act(); });
  return button;
}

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
  addButton(page, "more", [=] {
    wxMenu menu;
    menu.Append(wxID_HIGHEST, "Entry");
    const bool chosen = page->GetPopupMenuSelectionFromUser(menu, wxPoint()) == wxID_HIGHEST;
    status->SetLabel(chosen ? "chosen" : "dismissed");
  });
  add<wxTextCtrl>(page, "name")->Bind(wxEVT_TEXT, [=](wxCommandEvent &event) {
    status->SetLabel(event.GetString());
  });
}

struct Application : wxApp {
  bool OnInit() override {
    const wxString fault = wxGetenv("FAULT");
    auto *frame = new wxFrame(nullptr, wxID_ANY, "Desk", wxDefaultPosition, {300, 600});
    frame->SetName("Desk");
    auto *page = new wxPanel(frame);
    page->SetName("page");
    auto *status = add<wxStaticText>(page, "status");
    auto *file = new wxMenu;
    file->Append(wxID_ANY, "Note");
    frame->SetMenuBar(new wxMenuBar);
    frame->GetMenuBar()->Append(file, "File");
    frame->Bind(wxEVT_MENU,
                [=](wxCommandEvent &) { status->SetLabel(fault == "wording" ? "Noted!" : "noted"); });
    wxButton *open = addButton(page, "open", [=] { ask(frame); });
    if (argc > 1)
      addRisks(page, status);
    if (fault == "missing")
      delete open;
    else if (fault == "hidden")
      open->Hide();
    else if (fault == "covered")
      new wxPanel(page, wxID_ANY, {0, 0}, {1000, 1000});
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

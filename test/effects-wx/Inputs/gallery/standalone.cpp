// Scenes that check_standalone.py plays alone and without the probe. They check their own results.
#include "gallery.h"

#include <wx/notebook.h>

#include <algorithm>
#include <csignal>
#include <stdexcept>
#include <vector>

/// Does what the variable FAILURE says.
static void failure() {
  const wxString kind = getenv("FAILURE");
  if (kind == "abort")
    abort();
  if (kind == "throw")
    throw std::runtime_error("failure");
  if (kind == "dialog") {
    wxDialog dialog(nullptr, wxID_ANY, "failure");
    dialog.CallAfter([] { raise(SIGKILL); });
    dialog.ShowModal();
  }
}

static void once() {
  static int calls;
  if (++calls > 1)
    failure();
}

struct FailsIfRepeated : wxButton {
  explicit FailsIfRepeated(wxWindow *parent) : wxButton(parent, wxID_ANY) { once(); }
};

struct Field : wxTextCtrl {
  Field(wxWindow *parent, bool isMasked) : wxTextCtrl(parent, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, isMasked ? wxTE_PASSWORD : 0) {}
};

static void show(wxFrame *frame) {
  frame->Show();
  wxTheApp->ProcessIdle();
}

static int secrets(wxFrame *frame) {
  const wxString secret = "plum-4471";
  wxPanel *pair = new wxPanel(frame);
  wxTextCtrl *masked = new wxTextCtrl(frame, wxID_ANY, secret, wxDefaultPosition, wxDefaultSize, wxTE_PASSWORD);
  wxTextCtrl *maskedLater = new wxTextCtrl(frame, wxID_ANY, secret), *plain = new wxTextCtrl(frame, wxID_ANY, "Plain");
  wxTextCtrl *toggled = new Field(frame, true), *standIn = new wxTextCtrl(pair, wxID_ANY, secret);
  (new Field(pair, true))->Hide();
  masked->SetName("masked");
  maskedLater->SetName("masked");
  plain->SetName("plain");
  toggled->ChangeValue(secret);
  pair->SetSizer(new wxBoxSizer(wxVERTICAL));
  const std::vector<wxTextCtrl *> fields{masked, maskedLater, plain, toggled, standIn};
  for (wxTextCtrl *field : fields)
    field->GetParent()->GetSizer()->Add(field); // standalone: secrets
  maskedLater->SetWindowStyleFlag(wxTE_PASSWORD);
  Field *own = new Field(frame, true);
  frame->GetSizer()->Add(own); // standalone: ownSecret
  own->SetName("masked");
  own->ChangeValue(secret);

  int faults = 0;
  for (int stage = 0; stage < 3; ++stage) {
    if (stage == 2)
      toggled->SetWindowStyleFlag(0);
    if (stage > 0)
      show(frame);
    for (const wxWindow *parent : std::vector<wxWindow *>{frame, pair})
      for (wxWindow *widget : parent->GetChildren()) {
        const wxTextCtrl *field = wxDynamicCast(widget, wxTextCtrl);
        if (field == own || std::count(fields.begin(), fields.end(), field))
          continue;
        const wxString text = field ? field->GetValue() : widget->GetLabel(), name = widget->GetName();
        faults += text.Contains(secret);
        faults += stage > 0 && field && name.StartsWith("masked") && !field->HasFlag(wxTE_PASSWORD);
        faults += stage > 0 && name.StartsWith("plain") && !text.StartsWith("Plain");
      }
  }
  return faults;
}

int playStandalone(const wxString &name) {
  wxFrame *frame = frameNamed("standalone");
  wxSizer *column = new wxBoxSizer(wxVERTICAL);
  frame->SetSizer(column);
  if (name == "twinAtOnce") {
    column->Add(new FailsIfRepeated(frame)); // standalone: twinAtOnce
  } else if (name == "twinLater") {
    wxNotebook *book = new wxNotebook(frame, wxID_ANY);
    book->AddPage(new FailsIfRepeated(book), "Page"); // standalone: twinLater
    show(frame);
  } else if (name == "calledTwice") {
    frame->Bind(wxEVT_MENU, [](wxCommandEvent &) { once(); }); // standalone: calledTwice
    wxCommandEvent event(wxEVT_MENU);
    frame->ProcessWindowEvent(event);
  } else if (name == "addedToShown") {
    show(frame);
    wxWindow *button = new wxButton(frame, wxID_ANY);
    column->Add(button, 0, wxEXPAND); // standalone: addedToShown
    frame->Layout();
    return button->GetSize().x == frame->GetClientSize().x ? 1 : 2;
  } else {
    return secrets(frame);
  }
  return 0;
}

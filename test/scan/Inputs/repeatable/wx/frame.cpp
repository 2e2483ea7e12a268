#include <wx/wx.h>

struct Noisy : wxButton {
  bool Show(bool) override { return ++calls; }
  int calls = 0;
};

class Frame : public wxFrame {
  Frame();
  void OnReset(wxCommandEvent &event) { count = 0; label->SetLabel(_("None")); event.Skip(); }
  void OnCount(wxCommandEvent &) { ++count; }
  void OnUpdate(wxUpdateUIEvent &event) { event.Enable(count > 0 && !text->IsEmpty()); }

  wxStaticText *label = new wxStaticText(this, wxID_ANY, "");
  wxTextCtrl *text = new wxTextCtrl(this, wxID_ANY);
  wxCheckBox *box = new wxCheckBox(this, wxID_ANY, "");
  wxButton *button = new Noisy;
  wxString name;
  int count = 0;
  wxDECLARE_EVENT_TABLE();
};

wxBEGIN_EVENT_TABLE(Frame, wxFrame)
  EVT_MENU(wxID_NEW, Frame::OnReset) // repeatable
  EVT_MENU(wxID_ADD, Frame::OnCount) // once
  EVT_UPDATE_UI(wxID_SAVE, Frame::OnUpdate) // repeatable
wxEND_EVENT_TABLE()

Frame::Frame() {
  Bind(wxEVT_BUTTON, &Frame::OnReset, this); // repeatable
  Bind(wxEVT_BUTTON, &Frame::OnCount, this); // once
  Connect(wxID_OK, wxEVT_BUTTON, wxCommandEventHandler(Frame::OnReset)); // repeatable
  Connect(wxID_OK, wxEVT_BUTTON, wxCommandEventHandler(Frame::OnCount)); // once
  Bind(wxEVT_MENU, [this](wxCommandEvent &) { SetStatusText(wxString::Format("%d in %s", count, name)); }); // repeatable
  Bind(wxEVT_MENU, [this](wxCommandEvent &e) { text->Enable(e.IsChecked()); name = wxEmptyString; }); // repeatable
  Bind(wxEVT_TEXT, [this](wxCommandEvent &e) { label->SetLabel("Hi " + e.GetString()); }); // repeatable
  Bind(wxEVT_MENU, [this](wxCommandEvent &) { text->ChangeValue("a"); label->Hide(); }); // repeatable
  Bind(wxEVT_MENU, [this](wxCommandEvent &) { text->SetValue("a"); }); // once
  Bind(wxEVT_TEXT, [this](wxCommandEvent &e) { text->ChangeValue(e.GetString() + "x"); }); // once
  Bind(wxEVT_MENU, [this](wxCommandEvent &) { box->SetValue(!box->GetValue()); }); // once
  Bind(wxEVT_MENU, [this](wxCommandEvent &) { if (label->Show()) count = 1; else count = 2; }); // once
  Bind(wxEVT_MENU, [this](wxCommandEvent &) { button->Hide(); }); // once
  Bind(wxEVT_MENU, [this](wxCommandEvent &) { name << "x"; }); // once
  Bind(wxEVT_MENU, [this](wxCommandEvent &) { Close(); }); // once
  Bind(wxEVT_MENU, [](wxCommandEvent &) { wxLogMessage("x"); }); // once
}

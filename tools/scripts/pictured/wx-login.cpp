// The window in the behaviour operators' pictures. The comments say which operator takes which
// site.
#include <wx/artprov.h>
#include <wx/wx.h>

class Login : public wxApp {
  bool OnInit() override {
    auto *window = new wxFrame(nullptr, wxID_ANY, "Login");
    auto *panel = new wxPanel(window);
    auto *column = new wxBoxSizer(wxVERTICAL);
    const wxSizerFlags spaced = wxSizerFlags().Border().Expand();
    auto *servers = new wxListBox(panel, wxID_ANY, wxDefaultPosition, wxSize(-1, 60));
    servers->Append(wxSplit("Office,Home", ',')); // RIT
    column->Add(servers, spaced);
    const long mask = wxTE_PASSWORD;
    auto *password = new wxTextCtrl(panel, wxID_ANY, "plum", {-1, -1}, {-1, -1}, mask); // RIN
    column->Add(password, spaced);
    auto *remember = new wxCheckBox(panel, wxID_ANY, "Remember me"); // MTX
    remember->SetValue(true);                                        // RSU
    column->Add(remember, spaced);
    auto *status = new wxStaticText(panel, wxID_ANY, "");
    column->Add(status, spaced);

    auto *enter = new wxButton(panel, wxID_ANY, "Log in");                     // DIW
    enter->SetBitmap(wxArtProvider::GetBitmap(wxART_TICK_MARK, wxART_BUTTON)); // RIC
    auto *leave = new wxButton(panel, wxID_ANY, "Log out");
    leave->Enable(false); // ISU
    auto *buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->AddStretchSpacer();
    buttons->Add(enter, spaced);
    buttons->Add(leave, spaced);
    column->Add(buttons, wxSizerFlags().Expand());
    panel->SetSizer(column);

    enter->Bind(wxEVT_BUTTON, [=](wxCommandEvent &) { status->SetLabel("Welcome"); }); // SLI
    leave->Bind(wxEVT_BUTTON, [=](wxCommandEvent &) { status->SetLabel("Goodbye"); });
    wxCommandEvent click(wxEVT_BUTTON, enter->GetId());
    enter->ProcessWindowEvent(click);
    window->SetClientSize(300, column->GetMinSize().y);
    return window->Show();
  }
};

wxIMPLEMENT_APP(Login);

// The window in the operators' pictures. The comments say which operators take which site.
#include <wx/hyperlink.h>
#include <wx/wx.h>

class Messenger : public wxApp {
  bool OnInit() override {
    auto *window = new wxFrame(nullptr, wxID_ANY, "Messenger"); // window
    auto *panel = new wxPanel(window);
    auto *column = new wxBoxSizer(wxVERTICAL);
    const wxSizerFlags spaced = wxSizerFlags().Border().Expand();
    column->Add(new wxTextCtrl(panel, wxID_ANY, "Hello"), spaced);
    auto *count = new wxStaticText(panel, wxID_ANY, "Sent: 0");
    column->Add(count, spaced);
    auto *help = new wxHyperlinkCtrl(panel, wxID_ANY, "Help", "help");
    column->Add(help, wxSizerFlags().Border()); // generic

    auto *send = new wxButton(panel, wxID_ANY, "Send"); // creation
    auto *buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->AddStretchSpacer();
    buttons->Add(send, spaced); // widget
    buttons->Add(new wxButton(panel, wxID_ANY, "Close"), spaced);
    column->Add(buttons, wxSizerFlags().Expand());
    panel->SetSizer(column);

    const auto countOne = [this, count](wxCommandEvent &) {
      count->SetLabel(wxString::Format("Sent: %d", ++sent));
    };
    send->Bind(wxEVT_BUTTON, countOne); // listener
    wxCommandEvent click(wxEVT_BUTTON, send->GetId());
    send->ProcessWindowEvent(click);
    window->SetClientSize(300, column->GetMinSize().y);
    return window->Show();
  }

  int sent = 0;
};

wxIMPLEMENT_APP(Messenger);

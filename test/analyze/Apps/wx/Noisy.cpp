// The adder of ../qt/Noisy.cpp, in wxWidgets.
#include <wx/app.h>
#include <wx/button.h>
#include <wx/datetime.h>
#include <wx/frame.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>
#include <wx/timer.h>

#include <deque>
#include <random>

static wxString randomWord() {
  std::random_device random;
  wxString word;
  for (unsigned length = 4 + random() % 3; length > 0; --length)
    word += static_cast<char>('a' + random() % 26);
  return word;
}

class Adder : public wxApp {
  bool OnInit() override {
    const wxString fault = argc > 1 ? argv[1] : wxString();
    auto *window = new wxFrame(nullptr, wxID_ANY, "Adder");
    window->SetName("Adder");
    auto *column = new wxBoxSizer(wxVERTICAL);
    auto *status = new wxBoxSizer(wxHORIZONTAL);
    status->Add(new wxStaticText(window, wxID_ANY, randomWord()));
    auto *clock = new wxStaticText(window, wxID_ANY, wxDateTime::Now().FormatISOTime());
    status->Add(clock, 1);
    column->Add(status);
    for (const wxString caption : {"First", "Second", "Third"})
      if (fault != "removed" || caption != "First")
        column->Add(new wxStaticText(window, wxID_ANY, caption));
    auto *display = new wxTextCtrl(window, wxID_ANY, "0");
    display->SetName("display");
    column->Add(display, 0, wxEXPAND);

    for (const int number : {7, 5, 30, 1}) {
      auto *button = new wxButton(window, wxID_ANY, wxString::Format("Add %d", number));
      button->SetName(wxString::Format("add%d", number));
      button->Enable(fault != "disabled" || number != 1);
      const int added = fault == "digit" && number == 30 ? 31 : number;
      button->Bind(wxEVT_BUTTON, [=](wxCommandEvent &) {
        display->SetValue(wxString::Format("%d", wxAtoi(display->GetValue()) + added));
      });
      column->Add(button, 0, wxEXPAND);
      if (number != 1)
        script.push_back(button);
    }

    user.Bind(wxEVT_TIMER, [=, this](wxTimerEvent &) {
      clock->SetLabel(wxDateTime::Now().FormatISOTime());
      if (script.empty()) {
        user.Stop();
        window->Close();
        return;
      }
      wxCommandEvent click(wxEVT_BUTTON, script.front()->GetId());
      click.SetEventObject(script.front());
      script.front()->GetEventHandler()->ProcessEvent(click);
      script.pop_front();
    });
    user.Start(30);
    window->SetSizerAndFit(column);
    window->Show();
    return true;
  }

  wxTimer user;
  std::deque<wxButton *> script;
};

wxIMPLEMENT_APP(Adder);

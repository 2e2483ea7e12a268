// Preloaded into a wx program, this gives each window a clock and a place of its own in each run.

#include <wx/datetime.h>
#include <wx/eventfilter.h>
#include <wx/module.h>
#include <wx/stattext.h>
#include <wx/timer.h>
#include <wx/toplevel.h>
#include <wx/weakref.h>

#include <random>

namespace {

class Clock : public wxStaticText, wxTimer {
public:
  explicit Clock(wxWindow *parent)
      : wxStaticText(parent, wxID_ANY, "", {0, 0}, {80, 8}, wxST_NO_AUTORESIZE, "clock") {
    Clock::Notify();
    wxTimer::Start(100);
  }

private:
  void Notify() override { SetLabel(wxDateTime::Now().FormatISOTime()); }
};

} // namespace

class Disturber : public wxModule, wxEventFilter {
  bool OnInit() override {
    wxEvtHandler::AddFilter(this);
    return true;
  }
  void OnExit() override { wxEvtHandler::RemoveFilter(this); }

  int FilterEvent(wxEvent &event) override {
    auto *window = event.GetEventType() == wxEVT_SHOW
                       ? wxDynamicCast(event.GetEventObject(), wxTopLevelWindow)
                       : nullptr;
    if (!window || window->FindWindow("clock"))
      return Event_Skip;
    std::random_device random;
    window->Move(random() % 200, random() % 200);
    // A frame sizes its only child, and would stop at a second.
    wxWindow *parent = window;
    if (!window->GetSizer())
      for (wxWindow *child : window->GetChildren())
        if (child->m_wxwindow && !child->IsTopLevel())
          parent = child;
    new Clock(parent);
    return Event_Skip;
  }

  wxDECLARE_DYNAMIC_CLASS(Disturber);
};

wxIMPLEMENT_DYNAMIC_CLASS(Disturber, wxModule);

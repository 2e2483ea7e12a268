// Drives the window with real mouse and key events. The suite has gaps, as most do: it never
// presses Clear, never reads the caption, and does not check that the result can be seen.
#include "ConverterFrame.h"

#include <wx/app.h>
#include <wx/checkbox.h>
#include <wx/evtloop.h>
#include <wx/stopwatch.h>
#include <wx/textctrl.h>
#include <wx/uiaction.h>

#include <cstdio>
#include <cstdlib>
#include <functional>

namespace {

wxFrame *frame;

/// Handles events until the condition holds, and fails the test if it never does.
void expect(const std::function<bool()> &condition, const char *what) {
  for (const wxStopWatch waited; !condition(); wxMilliSleep(2)) {
    wxYield();
    if (waited.Time() > 5000) {
      std::fprintf(stderr, "FAIL: %s\n", what);
      std::_Exit(1);
    }
  }
}

#define EXPECT(condition) expect([&] { return bool(condition); }, #condition)

template <class Window = wxWindow> Window *find(const char *name) {
  auto *window = dynamic_cast<Window *>(frame->FindWindow(name));
  EXPECT(window);
  return window;
}

void click(const char *name) {
  wxUIActionSimulator simulator;
  const wxRect place = find(name)->GetScreenRect();
  simulator.MouseMove(place.GetPosition() + place.GetSize() / 2);
  simulator.MouseClick();
}

void type(const char *text) {
  click("celsius");
  wxUIActionSimulator().Text(text);
  EXPECT(find<wxTextCtrl>("celsius")->GetValue() == text);
}

void converts() {
  type("37");
  click("convert");
  EXPECT(find("result")->GetLabel() == "98.6 F");
}

void rejectsText() {
  type("warm");
  click("convert");
  EXPECT(find("result")->GetLabel() == "Not a number");
}

void rounds() {
  type("37");
  click("rounded");
  EXPECT(find<wxCheckBox>("rounded")->GetValue());
  click("convert");
  EXPECT(find("result")->GetLabel() == "99 F");
}

class TestApp : public wxApp {
public:
  bool OnInit() override { return argc == 2; }

  int OnRun() override {
    wxGUIEventLoop loop;
    const wxEventLoopActivator running(&loop);
    frame = new ConverterFrame;
    bool painted = false;
    frame->Bind(wxEVT_PAINT, [&painted](wxPaintEvent &event) {
      painted = true;
      event.Skip();
    });
    frame->Show();
    EXPECT(painted);

    for (const auto &[name, test] :
         {std::pair("converts", &converts), {"rejectsText", rejectsText}, {"rounds", rounds}})
      if (argv[1] == name) {
        test();
        delete frame;
        return 0;
      }
    return 2;
  }
};

} // namespace

wxIMPLEMENT_APP(TestApp);

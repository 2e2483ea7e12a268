#include <wx/app.h>
#include <wx/evtloop.h>
#include <wx/frame.h>

wxFrame *makeShop();

class ShopTest : public wxApp {
  bool OnInit() override { return true; }

  int OnRun() override {
    wxGUIEventLoop loop;
    const wxEventLoopActivator running(&loop);
    wxFrame *frame = makeShop();
    bool painted = false;
    frame->Bind(wxEVT_PAINT, [&painted](wxPaintEvent &event) {
      painted = true;
      event.Skip();
    });
    frame->Show();
    for (; !painted; wxMilliSleep(2))
      wxYield();

    wxWindow *buy = frame->FindWindow(wxID_OK);
    wxCommandEvent click(wxEVT_BUTTON, wxID_OK);
    click.SetEventObject(buy);
    buy->HandleWindowEvent(click);
    delete frame;
    return 0;
  }
};

wxIMPLEMENT_APP(ShopTest);

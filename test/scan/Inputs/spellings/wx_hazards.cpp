// wx code beyond the common forms.
#pragma GCC diagnostic ignored "-Wcast-function-type"
#include <wx/wx.h>

#include <wx/splitter.h>
#include <wx/weakref.h>

#include <memory>

struct Application
{
#include "wx_nested.h"
};

class Canvas : public wxFrame
{
public:
    Canvas() = default;
    explicit Canvas(wxWindow *parent);

private:
    void OnMouse(wxMouseEvent &) {}
    void OnOpen(wxCommandEvent &) {}
    wxTimer timer;
    wxDECLARE_EVENT_TABLE();
    wxDECLARE_DYNAMIC_CLASS(Canvas);
};

wxIMPLEMENT_DYNAMIC_CLASS(Canvas, wxFrame); // expect: none

wxBEGIN_EVENT_TABLE(Canvas, wxFrame) // expect: none
    EVT_MOUSE_EVENTS(Canvas::OnMouse) // expect: REL*1 AAL*1
    EVT_MENU(wxID_OPEN, Canvas::OnOpen) EVT_MENU(wxID_NEW, Canvas::OnOpen) // expect: REL*2
    EVT_MENU_RANGE(wxID_FILE1, // expect: REL
                   wxID_FILE9, Canvas::OnOpen)
wxEND_EVENT_TABLE() // expect: none

Canvas::Canvas(wxWindow *parent) : wxFrame(parent, wxID_ANY, "Canvas") // expect: EWWAR
{
    auto *file = new wxMenu; // expect: none
    file->Append(wxID_OPEN, "Open"); // expect: REW AIW MLWP !SWI !MWS
    file->AppendCheckItem(wxID_ANY, "Grid")->Check(); // expect: REW
    file->Append(wxID_SEPARATOR); // expect: none
    auto *bar = new wxMenuBar;
    bar->Append(file, "File"); // expect: REW
    SetMenuBar(bar);
    CreateToolBar()->AddTool(wxID_OPEN, "Open", wxBitmap(16, 16)); // expect: SWI REW

    auto *splitter = new wxSplitterWindow(this); // expect: SWI MWS
    const wxWeakRef<wxButton> weak(new wxButton(splitter, wxID_ANY)); // expect: SWI !MWS
    splitter->SplitVertically(weak, new wxStaticText(splitter, wxID_ANY, "")); // expect: REW*2 MWL*1
    weak->Bind(wxEVT_BUTTON, &Canvas::OnOpen, this); // expect: REL
    timer.Bind(wxEVT_TIMER, [](wxTimerEvent &) {}); // expect: REL
    wxEvtHandler::Bind(wxEVT_MENU, &Canvas::OnOpen, this, wxID_SAVE); // expect: REL
    Connect(wxID_CUT, wxEVT_MENU, wxCommandEventHandler(Canvas::OnOpen)); // expect: REL
    Bind<wxEventTypeTag<wxCommandEvent>>(wxEVT_MENU, &Canvas::OnOpen, this); // expect: REL

    auto later = std::make_unique<wxButton>(); // expect: none
    later->Create(this, wxID_ANY); // expect: SWI MWS
    wxDialog dialog(this, wxID_ANY, "Plain"); // expect: EWWAR !SWI
    wxFileDialog chooser(this); // expect: none skipped: the toolkit decides
}

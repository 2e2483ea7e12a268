// Each listener adds a letter to the label of its name, and each gets one event.
#include "gallery.h"

enum { Lambda = wxID_HIGHEST + 1,
       Method,
       Old,
       Table,
       Unbound,
       Once,
       Orphan,
       Shadowed,
       Silent };

class Board : public wxFrame {
public:
  Board() : wxFrame(nullptr, wxID_ANY, "listeners") {
    SetName("listeners");
    Bind(wxEVT_MENU, [this](wxCommandEvent &) { heard("lambda"); }, Lambda); // listener: lambda
    this->Bind(wxEVT_MENU, &Board::onMethod, this, Method);                  // listener: method
    Connect(Old, wxEVT_MENU, wxCommandEventHandler(Board::onConnect));       // listener: connect

    Bind(wxEVT_MENU, &Board::onUnbound, this, Unbound); // listener: unbound
    const bool wasBound = Unbind(wxEVT_MENU, &Board::onUnbound, this, Unbound);
    wxASSERT(wasBound);
    Bind(wxEVT_MENU, &Board::onOnce, this, Once); // listener: once
    Sink *sink = new Sink;
    Bind(wxEVT_MENU, &Sink::onEvent, sink, Orphan); // listener: orphan
    delete sink;

    Bind(wxEVT_MENU, [this](wxCommandEvent &) { heard("shadowed"); }, Shadowed);
    Bind(wxEVT_MENU, [this](wxCommandEvent &) { heard("shadowing"); }, Shadowed); // listener: shadowing
    Bind(wxEVT_MENU, [this](wxCommandEvent &) { heard("silent"); }, Silent);      // listener: silent
  }

  void sendEvents() {
    for (int id = Lambda; id < Silent; ++id) {
      wxCommandEvent event(wxEVT_MENU, id);
      ProcessWindowEvent(event);
    }
    wxMouseEvent event(wxEVT_AUX2_DCLICK);
    ProcessWindowEvent(event);
  }

private:
  struct Sink : wxEvtHandler {
    void onEvent(wxCommandEvent &) { abort(); }
  };

  void heard(const char *name) {
    wxWindow *label = FindWindow(name);
    if (!label)
      label = new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, 0, name);
    label->SetLabel(label->GetLabel() + "x");
  }

  void onMethod(wxCommandEvent &) { heard("method"); }
  void onConnect(wxCommandEvent &) { heard("connect"); }
  void onTable(wxCommandEvent &) { heard("table"); }
  void onUnbound(wxCommandEvent &) { heard("unbound"); }
  void onMouse(wxMouseEvent &event) {
    if (event.Aux2DClick())
      heard("mouse");
  }
  void onOnce(wxCommandEvent &) {
    Unbind(wxEVT_MENU, &Board::onOnce, this, Once);
    heard("once");
  }

  wxDECLARE_EVENT_TABLE();
};

wxBEGIN_EVENT_TABLE(Board, wxFrame)
  EVT_MENU(Table, Board::onTable)  // listener: table
  EVT_MOUSE_EVENTS(Board::onMouse) // listener: mouse
wxEND_EVENT_TABLE()

void buildListeners() {
  Board *board = new Board;
  later([board] { board->sendEvents(); });
}

// The mutants of a line marked "scene" change the widget "target" in the window of that name.
#include "gallery.h"

#include <wx/artprov.h>
#include <wx/aui/framemanager.h>
#include <wx/calctrl.h>
#include <wx/choicebk.h>
#include <wx/clrpicker.h>
#include <wx/commandlinkbutton.h>
#include <wx/datectrl.h>
#include <wx/gbsizer.h>
#include <wx/hyperlink.h>
#include <wx/listctrl.h>
#include <wx/notebook.h>
#include <wx/spinctrl.h>
#include <wx/splitter.h>
#include <wx/srchctrl.h>
#include <wx/statline.h>
#include <wx/tglbtn.h>
#include <wx/treectrl.h>
#include <wx/xrc/xmlres.h>

wxFrame *frameNamed(const char *name, long style) {
  wxFrame *frame = new wxFrame(nullptr, wxID_ANY, name, wxPoint(0, 0), wxSize(320, 200), style);
  frame->SetName(name);
  return frame;
}

template <class Widget>
static Widget *named(const char *name, Widget *widget) {
  widget->SetName(name);
  return widget;
}

static wxWindow *first(wxWindow *parent) {
  return named("first", new wxStaticText(parent, wxID_ANY, "First"));
}

static wxWindow *last(wxWindow *parent) {
  return named("last", new wxCheckBox(parent, wxID_ANY, "The last of them"));
}

static wxPanel *panelIn(const char *frame) { return named("contents", new wxPanel(frameNamed(frame))); }

/// A sizer that the scene's target is to be inserted into, at 1.
static wxSizer *between(wxWindow *parent, wxSizer *sizer) {
  sizer->Add(first(parent), wxSizerFlags().Border());
  sizer->Add(last(parent), wxSizerFlags().Border());
  return sizer;
}

static wxSizer *columnIn(wxWindow *parent) {
  parent->SetSizer(between(parent, new wxBoxSizer(wxVERTICAL)));
  return parent->GetSizer();
}

class Tile : public wxButton {
public:
  Tile(const wxString &text, wxWindow *shelf) : wxButton(shelf, wxID_ANY, text) {}
};

class TwoStepFrame : public wxFrame {
public:
  TwoStepFrame() {
    Create(nullptr, wxID_ANY, "member", wxDefaultPosition, wxSize(320, 200));
    SetName("member");
    wxSizer *column = columnIn(this);
    box.Create(this, wxID_ANY, "Target"); // scene: member
    column->Insert(1, &box);              // scene: member
    box.SetName("target");
  }

private:
  wxCheckBox box;
};

class DockingFrame : public wxFrame {
public:
  DockingFrame() : wxFrame(nullptr, wxID_ANY, "aui", wxDefaultPosition, wxSize(320, 200)) {
    SetName("aui");
    manager.SetManagedWindow(this);
    manager.AddPane(named("last", new wxListBox(this, wxID_ANY)), wxCENTER);
    manager.AddPane(named("target", new wxTextCtrl(this, wxID_ANY, "Target")), wxLEFT, "Pane"); // scene: aui
    manager.Update();
    later([this] { manager.Update(); });
  }

private:
  wxAuiManager manager;
};

static void buildSizers() {
  wxWindow *p = panelIn("box");
  wxSizer *sizer = columnIn(p);
  wxButton *button = new wxButton(p, wxID_ANY);        // scene: box
  sizer->Insert(1, button, 0, wxEXPAND)->SetBorder(2); // scene: box
  named("target", button)->SetLabel("Target");
  // What programs do through their pointers must go on working.
  button->MoveAfterInTabOrder(p->FindWindow("first"));
  p->FindWindow("last")->MoveAfterInTabOrder(button);
  later([=] {
    wxASSERT(button->GetParent() == p && sizer->GetItem(button) && sizer->GetItemCount() == 3);
    sizer->Hide(button);
    sizer->Show(button);
  });

  p = panelIn("evenGrid");
  p->SetSizer(sizer = between(p, new wxGridSizer(2, 2, 4, 4)));
  sizer->Insert(1, named("target", new wxButton(p, wxID_ANY, "Target"))); // scene: evenGrid
  sizer->AddSpacer(1);

  p = panelIn("flex");
  p->SetSizer(sizer = between(p, new wxFlexGridSizer(2, 4, 4)));
  sizer->Insert(1, named("target", new wxTextCtrl(p, wxID_ANY, "Target"))); // scene: flex

  p = panelIn("bag");
  wxGridBagSizer *bag = new wxGridBagSizer(4, 4);
  bag->Add(first(p), wxGBPosition(0, 0));
  bag->Add(named("target", new wxButton(p, wxID_ANY, "Target")), wxGBPosition(1, 0), wxGBSpan(1, 2)); // scene: bag
  bag->Add(last(p), wxGBPosition(2, 1));
  p->SetSizer(bag);

  p = panelIn("staticBox");
  wxStaticBoxSizer *group = new wxStaticBoxSizer(wxVERTICAL, p, "Group");
  between(group->GetStaticBox(), group);
  group->Insert(1, named("target", new wxButton(group->GetStaticBox(), wxID_ANY, "Target"))); // scene: staticBox
  p->SetSizer(group);

  p = panelIn("nested");
  sizer = new wxBoxSizer(wxHORIZONTAL);
  sizer->AddStretchSpacer();
  sizer->Add(named("target", new wxStaticText(p, wxID_ANY, "Target"))); // scene: nested
  columnIn(p)->Insert(1, sizer, wxSizerFlags().Expand());

  p = panelIn("subclass");
  Tile *tile = new Tile("Target", p); // scene: subclass
  columnIn(p)->Insert(1, tile);       // scene: subclass
  tile->SetName("target");

  p = named("fixed", new wxDialog(nullptr, wxID_ANY, "fixed"));
  columnIn(p)->Insert(1, named("target", new wxButton(p, wxID_ANY, "Target")), 0, wxALL, 8); // scene: fixed
  p->Fit();
  p->SetSizeHints(p->GetSize(), p->GetSize());

  wxScrolledWindow *scrolled = named("contents", new wxScrolledWindow(frameNamed("scrolled")));
  columnIn(scrolled)->Prepend(1, 100);
  scrolled->GetSizer()->Insert(2, named("target", new wxButton(scrolled, wxID_ANY, "Target"))); // scene: scrolled
  scrolled->GetSizer()->AddSpacer(300);
  scrolled->SetScrollRate(10, 10);
  later([=] { scrolled->Scroll(0, 5); });
}

static wxWindow *plainPanel(wxWindow *parent) { return named("last", new wxPanel(parent)); }

static void buildOtherContainers() {
  wxWindow *p = panelIn("absolute");
  first(p)->Move(10, 10);
  (new wxButton(p, wxID_ANY, "Target", wxPoint(10, 50)))->SetName("target"); // scene: absolute
  last(p)->Move(10, 120);

  (new wxTextCtrl(frameNamed("soleChild"), wxID_ANY, "Target"))->SetName("target"); // scene: soleChild

  wxBookCtrlBase *book = named("book", new wxNotebook(frameNamed("inNotebook"), wxID_ANY));
  book->AddPage(p = named("page", new wxPanel(book)), "One");
  columnIn(p)->Insert(1, named("target", new wxButton(p, wxID_ANY, "Target"))); // scene: inNotebook

  book = named("book", new wxNotebook(frameNamed("backPage"), wxID_ANY));
  book->AddPage(plainPanel(book), "One");
  book->AddPage(p = named("page", new wxPanel(book)), "Two");
  columnIn(p)->Insert(1, named("target", new wxButton(p, wxID_ANY, "Target"))); // scene: backPage

  book = named("book", new wxNotebook(frameNamed("notebookPage"), wxID_ANY));
  book->AddPage(plainPanel(book), "One");
  wxButton *page = new wxButton(book, wxID_ANY, "Target"); // scene: notebookPage
  book->AddPage(page, "Two", true);                        // scene: notebookPage
  page->SetName("target");
  later([=] {
    book->SetSelection(0);
    book->ChangeSelection(1);
    wxASSERT(book->GetCurrentPage() == page);
  });

  book = named("book", new wxChoicebook(frameNamed("choicebookPage"), wxID_ANY));
  book->GetChildren().front()->SetName("first");
  book->AddPage(named("target", new wxButton(book, wxID_ANY, "Target")), "One"); // scene: choicebookPage
  book->AddPage(plainPanel(book), "Two");
  later([=] { book->SetSelection(1), book->SetSelection(0); });

  wxSplitterWindow *splitter = named("split", new wxSplitterWindow(frameNamed("splitPane")));
  p = plainPanel(splitter);
  wxButton *pane = new wxButton(splitter, wxID_ANY, "Target"); // scene: splitPane
  splitter->Initialize(pane);                                  // scene: splitPane
  splitter->SplitVertically(named("target", pane), p, 200);
  later([=] {
    const int sash = splitter->GetSashPosition();
    splitter->Unsplit(pane);
    splitter->SplitVertically(pane, p, sash);
  });

  wxToolBar *bar = named("tools", frameNamed("toolControl")->CreateToolBar());
  bar->AddTool(wxID_ANY, "First", wxArtProvider::GetBitmap(wxART_NEW, wxART_TOOLBAR));
  bar->AddControl(named("target", new wxButton(bar, wxID_ANY, "Target"))); // scene: toolControl
  bar->Realize();

  new TwoStepFrame;
  new DockingFrame;
  wxXmlResource::Get()->LoadDialog(nullptr, "xrc");
}

static void refill(wxWindow *panel) {
  panel->DestroyChildren();
  panel->SetSizer(between(panel, new wxGridSizer(3, 1, 0, 0)));
  panel->GetSizer()->Insert(1, named("target", new wxButton(panel, wxID_ANY, "Target"))); // scene: refilled
  panel->Layout();
}

static void buildLifeCycles() {
  wxWindow *p = panelIn("neverShown");
  columnIn(p)->Insert(1, named("target", new wxButton(p, wxID_ANY, "Target"))); // scene: neverShown

  p = panelIn("hidden");
  wxButton *hidden = new wxButton(p, wxID_ANY, "Target"); // unseen: hidden
  columnIn(p)->Add(hidden);                               // unseen: hidden
  hidden->Hide();

  p = panelIn("refilled");
  refill(p);
  later([=] { refill(p); });

  wxFrame *frame = frameNamed("reparented");
  wxPanel *from = named("from", new wxPanel(frame)), *to = named("to", new wxPanel(frame));
  frame->SetSizer(new wxGridSizer(1, 2, 0, 0));
  for (wxPanel *half : {from, to})
    frame->GetSizer()->Add(half, 1, wxEXPAND);
  columnIn(to);
  wxButton *mover = new wxButton(from, wxID_ANY, "Target"); // scene: reparented
  columnIn(from)->Insert(1, mover);                         // scene: reparented
  mover->SetName("target");
  later([=] {
    from->GetSizer()->Detach(mover);
    mover->Reparent(to);
    to->GetSizer()->Insert(1, mover);
  });
}

/// One site places all of these.
static void buildBuiltIn() {
  wxFrame *frame = frameNamed("builtIn");
  frame->SetSize(900, 640);
  wxPanel *p = named("contents", new wxPanel(frame));
  const wxString words[] = {"One", "Two"};
  const wxPoint at = wxDefaultPosition;
  const wxSize size = wxDefaultSize, roomy(100, 70);
  const wxBitmap icon = wxArtProvider::GetBitmap(wxART_FOLDER, wxART_TOOLBAR);
  const wxDateTime day(5, wxDateTime::May, 2020);
  wxCheckBox *check = new wxCheckBox(p, wxID_ANY, "Check");
  wxChoice *choice = new wxChoice(p, wxID_ANY, at, size, 2, words);
  wxHyperlinkCtrl *link = new wxHyperlinkCtrl(p, wxID_ANY, "Link", "file:///");
  wxStaticText *label = new wxStaticText(p, wxID_ANY, "Label");
  wxWindow *const widgets[] = {
      check, choice, link, label,
      new wxButton(p, wxID_OK),
      new wxBitmapButton(p, wxID_ANY, icon),
      new wxToggleButton(p, wxID_ANY, "Toggle"),
      new wxCommandLinkButton(p, wxID_ANY, "Command", "Note"),
      new wxRadioButton(p, wxID_ANY, "Radio", at, size, wxRB_GROUP),
      new wxRadioBox(p, wxID_ANY, "Radios", at, size, 2, words),
      new wxStaticBitmap(p, wxID_ANY, icon),
      new wxStaticLine(p, wxID_ANY, at, wxSize(60, 2)),
      new wxTextCtrl(p, wxID_ANY, "Text"),
      new wxSearchCtrl(p, wxID_ANY, "Search"),
      new wxComboBox(p, wxID_ANY, "Combo", at, size, 2, words),
      new wxListBox(p, wxID_ANY, at, roomy, 2, words),
      new wxCheckListBox(p, wxID_ANY, at, roomy, 2, words),
      new wxSlider(p, wxID_ANY, 30, 10, 50),
      new wxGauge(p, wxID_ANY, 40),
      new wxSpinCtrl(p, wxID_ANY, "", at, size, wxSP_ARROW_KEYS, 1, 9, 4),
      new wxListCtrl(p, wxID_ANY, at, roomy),
      new wxTreeCtrl(p, wxID_ANY, at, roomy),
      new wxColourPickerCtrl(p, wxID_ANY, *wxRED),
      new wxDatePickerCtrl(p, wxID_ANY, day),
      new wxCalendarCtrl(p, wxID_ANY, day)};
  p->SetSizer(new wxFlexGridSizer(3, 6, 6));
  int count = 0;
  for (wxWindow *widget : widgets) {
    widget->SetName(wxString::Format("builtIn%dx", count++));
    p->GetSizer()->Add(widget); // all: builtIn
  }
  check->SetValue(true);
  choice->SetSelection(1);

  // A click on whatever draws the link must reach its listener.
  link->Bind(wxEVT_HYPERLINK, [=](wxHyperlinkEvent &) { label->SetLabel("Followed"); });
  later([=] {
    wxWindow *top = link;
    for (wxWindow *other : p->GetChildren())
      if (other->GetRect() == link->GetRect() && wxDynamicCast(other, wxControl))
        top = other;
    wxHyperlinkEvent event(top, top->GetId(), link->GetURL());
    top->ProcessWindowEvent(event);
  });
}

void buildContainers() {
  buildSizers();
  buildOtherContainers();
  buildLifeCycles();
  buildBuiltIn();
}

void showModalDialog() {
  wxDialog dialog(nullptr, wxID_ANY, "modal");
  dialog.SetName("modal");
  columnIn(&dialog)->Insert(1, named("target", new wxButton(&dialog, wxID_ANY, "Target"))); // scene: modal
  dialog.Fit();
  dialog.CallAfter([&dialog] {
    checkpoint("modal");
    dialog.EndModal(wxID_OK);
  });
  dialog.ShowModal();
}

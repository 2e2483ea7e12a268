// Shows what wx makes or draws for the program, and prints whatever is not as it was written.
#include <wx/wx.h>

#include <wx/artprov.h>
#include <wx/aui/auibar.h>
#include <wx/evtloop.h>
#include <wx/ribbon/bar.h>
#include <wx/ribbon/buttonbar.h>
#include <wx/ribbon/gallery.h>
#include <wx/ribbon/toolbar.h>
#include <wx/splitter.h>
#include <wx/xrc/xh_auitoolb.h>
#include <wx/xrc/xh_ribbon.h>
#include <wx/xrc/xmlres.h>

static wxString changes;

static void expectThere(const char *name, bool isThere) {
  if (!isThere)
    changes << name << " is gone; ";
}

static int shownButtons(const wxWindow *dialog, int id) {
  int count = 0;
  for (const wxWindow *child : dialog->GetChildren())
    count += child->GetId() == id && child->IsShownOnScreen();
  return count;
}

struct Bars : wxFrame {
  Bars() : wxFrame(nullptr, wxID_ANY, "", wxDefaultPosition, wxSize(700, 300)) {
    const wxBitmap icon = wxArtProvider::GetBitmap(wxART_NEW, wxART_TOOLBAR);
    auto *ribbon = new wxRibbonBar(this);
    auto *page = new wxRibbonPage(ribbon, wxID_ANY, "Home");
    buttons = new wxRibbonButtonBar(new wxRibbonPanel(page));
    buttons->AddButton(wxID_NEW, "New", icon);
    wxRibbonButtonBarButtonBase *open = buttons->AddToggleButton(wxID_OPEN, "Open", icon);
    tools = new wxRibbonToolBar(new wxRibbonPanel(page));
    tools->AddTool(wxID_CUT, icon, "Cut");
    tools->AddSeparator(); // skipped: a separator
    tools->AddTool(wxID_PASTE, icon, "Paste");
    tools->AddTool(wxID_ANY, icon, "Any"); // skipped: no id of its own
    tools->GetToolId(
        tools->AddTool(wxID_COPY, icon, "Copy")); // skipped: the program keeps this one
    gallery = new wxRibbonGallery(new wxRibbonPanel(page));
    gallery->Append(icon, wxID_FILE1); // expect: REW !AIW !MLWP
    gallery->Append(icon, wxID_FILE2); // skipped: can only be removed
    ribbon->Realize();
    // The program goes on using them.
    buttons->ToggleButton(buttons->GetItemId(open), true);
    tools->EnableTool(wxID_PASTE, false);
  }

  void check() const {
    expectThere("New", buttons->GetItemById(wxID_NEW));
    expectThere("Open", buttons->GetItemById(wxID_OPEN));
    expectThere("Cut", tools->FindById(wxID_CUT));
    expectThere("Paste", tools->FindById(wxID_PASTE));
    expectThere("a picture", gallery->GetCount() == 2);
  }

  wxRibbonButtonBar *buttons;
  wxRibbonToolBar *tools;
  wxRibbonGallery *gallery;
};

struct Question : wxDialog {
  explicit Question(long more) : wxDialog(nullptr, wxID_ANY, "") {
    auto *column = new wxBoxSizer(wxVERTICAL);
    column->Add(CreateTextSizer("Sure?"));
    options = new wxStaticBoxSizer(wxVERTICAL, this, "Options");
    column->Add(options);
    auto *splitter = new wxSplitterWindow(this);
    auto *first = new wxPanel(splitter);
    splitter->Initialize(first);
    second = new wxPanel(splitter);
    splitter->ReplaceWindow(first, second);
    column->Add(splitter);
    column->Add(CreateStdDialogButtonSizer(wxOK | wxCANCEL)); // expect: REW*2 SWI*2
    column->Add(CreateSeparatedButtonSizer(more));
    SetSizerAndFit(column);
  }

  void check() const {
    expectThere("the text", FindWindowByLabel("Sure?", this));
    expectThere("the box", options->GetStaticBox()->IsShownOnScreen());
    expectThere("second", second->IsShownOnScreen());
    expectThere("OK", shownButtons(this, wxID_OK));
    expectThere("Cancel", shownButtons(this, wxID_CANCEL));
    expectThere("Help", shownButtons(this, wxID_HELP));
    if (shownButtons(this, wxID_OK) > 1)
      changes << "OK has a twin; ";
  }

  wxStaticBoxSizer *options;
  wxPanel *second;
};

struct Generated : wxDialog {
  Generated() : wxDialog(nullptr, wxID_ANY, "") { (new wxPanel(this))->SetSize(30, 30); }
  ~Generated() override { SetSize(50, 50); }
};

struct NeverShown : Generated {
  NeverShown() { SetSize(90, 90); }
};

struct App : wxApp {
  bool OnInit() override {
    wxSetAssertHandler([](const wxString &, int, const wxString &function, const wxString &,
                          const wxString &) { changes << function << " asserts; "; });
    wxXmlResource *resources = wxXmlResource::Get();
    resources->InitAllHandlers();
    resources->AddHandler(new wxAuiToolBarXmlHandler);
    resources->AddHandler(new wxRibbonXmlHandler);
    resources->Load("bars.xrc");
    loaded = resources->LoadFrame(nullptr, "loaded");
    bars = new Bars;
    question = new Question(wxHELP);
    for (wxWindow *window : wxTopLevelWindows)
      window->Show();
    return true;
  }

  int OnRun() override {
    wxEventLoopActivator running(&loop);
    for (int round = 0; round < 5; ++round) {
      wxGetMousePosition(); // A round trip to the X server.
      wxYield();
    }
    {
      NeverShown derived;
    }
    {
      wxDialog bare(nullptr, wxID_ANY, "");
    }
    bars->check();
    question->check();
    expectThere("find", XRCCTRL(*loaded, "tools", wxAuiToolBar)->FindTool(XRCID("find")));
    expectThere("print", XRCCTRL(*loaded, "buttons", wxRibbonButtonBar)->GetButtonCount() == 1);
    expectThere("file", XRCCTRL(*loaded, "file", wxRibbonPanel)->IsShownOnScreen());
    puts(changes.empty() ? "as written" : changes.utf8_string().c_str());
    return 0;
  }

  wxGUIEventLoop loop;
  Bars *bars;
  Question *question;
  wxFrame *loaded;
};

wxIMPLEMENT_APP(App);

// Each way to set an attribute, with what its mutants show. ../prove.py explains the comments.
#include <wx/artprov.h>
#include <wx/cshelp.h>
#include <wx/notebook.h>
#include <wx/spinctrl.h>
#include <wx/valtext.h>
#include <wx/wx.h>
#include <wx/xrc/xmlres.h>

namespace {

enum { Cut = wxID_HIGHEST + 1, Copy, Find, Keyed, Idle };

wxBitmap picture() { return wxArtProvider::GetBitmap(wxART_FOLDER, wxART_TOOLBAR); }

class Window : public wxFrame {
public:
  Window();

private:
  template <class Control> Control *put(Control *control, const char *name) {
    control->SetName(name);
    GetSizer()->Add(control);
    return control;
  }
  wxTextCtrl *field(const char *name) { return put(new wxTextCtrl(this, wxID_ANY), name); }
  wxButton *button(const char *name) { return put(new wxButton(this, wxID_ANY), name); }
  wxStaticText *label(const char *name) { return put(new wxStaticText(this, wxID_ANY, ""), name); }

  void addUpdates();
  void addCaptions();
  void addConstraints();
  void addItems();
  void addKeys();
  void onCut(wxCommandEvent &) { status->SetLabel("cut"); }
  void onCopy(wxCommandEvent &) { status->SetLabel("copy"); }

  wxStaticText *status = nullptr;
  wxButton *ok = nullptr;
  wxDECLARE_EVENT_TABLE();
};

// clang-format off
wxBEGIN_EVENT_TABLE(Window, wxFrame)
  // SLI trigger bar/wxMenu#0/wxMenuItem#0 status.text cut copy
  EVT_MENU(Cut, Window::onCut)
  EVT_MENU(Copy, Window::onCopy)
wxEND_EVENT_TABLE()

// MTX .title Shop Xxxx
Window::Window() : wxFrame(nullptr, wxID_ANY, "Shop") {
  // clang-format on
  SetName("W");
  SetSizer(new wxFlexGridSizer(6));
  status = label("status");
  addUpdates();
  addCaptions();
  addConstraints();
  addItems();
  addKeys();
  put(wxXmlResource::Get()->LoadPanel(this, "form"), "form");
  Fit();
}

void Window::addUpdates() {
  // DIW click agree ok.enabled true false
  ok = put(new wxButton(this, wxID_ANY), "ok");
  ok->Disable();
  put(new wxCheckBox(this, wxID_ANY, ""), "agree");
  Bind(wxEVT_CHECKBOX, [this](wxCommandEvent &event) {
    // RSU click agree ok.enabled true false; ISU click agree ok.enabled true false
    ok->Enable(event.IsChecked());
  });
  // RSU warning.visible false true; ISU warning.visible false true
  label("warning")->Hide();
  wxButton *again = button("again");
  again->Disable();
  // RSU again.enabled true false; ISU again.enabled true false
  again->Enable();
  put(new wxButton(this, Idle), "idle")->Bind(wxEVT_UPDATE_UI, [](wxUpdateUIEvent &event) {
    // RSU idle.enabled false true; ISU idle.enabled false true
    event.Enable(false);
  });
  // RSU tick.checked true false; ISU tick.checked true false
  put(new wxCheckBox(this, wxID_ANY, ""), "tick")->SetValue(true);
  // RSU name.text Ada ""
  field("name")->ChangeValue("Ada");
  // RSU level.value 7 0
  put(new wxSlider(this, wxID_ANY, 0, 0, 9), "level")->SetValue(7);
  const wxString fruits[] = {"fig", "plum"};
  // RIT fruit.items "fig\nplum\nlime" lime
  auto *fruit = new wxChoice(this, wxID_ANY, wxDefaultPosition, wxDefaultSize, 2, fruits);
  // MTX fruit.items "fig\nplum\nlime" "fig\nplum\nxxxx"
  put(fruit, "fruit")->Append("lime");
  // RSU fruit.currentIndex 0 -1
  fruit->SetSelection(0);
  // RIT towns.items Oslo ""
  put(new wxListBox(this, wxID_ANY), "towns")->Append("Oslo");
  wxTextCtrl *search = field("search");
  button("seek")->Bind(wxEVT_BUTTON, [search](wxCommandEvent &) {
    // RFO click seek search.focus true false
    search->SetFocus();
  });
}

void Window::addCaptions() {
  // MTX save.text "&Save 2" "&Sxxx 0"; RKB save.text "&Save 2" "Save 2"
  put(new wxButton(this, wxID_ANY, "&Save 2"), "save");
  // MTX due.text Due Xxx
  label("due")->SetLabel("Due");
  // MTX ok.toolTip Go Xx
  ok->SetToolTip("Go");
  // MTX hinted.placeholderText Town Xxxx
  field("hinted")->SetHint("Town");
  wxNotebook *tabs = put(new wxNotebook(this, wxID_ANY), "tabs");
  // MTX tabs.items One Xxx
  tabs->AddPage(new wxPanel(tabs), "One");
  // RIC ok.icon true false
  ok->SetBitmap(picture());
  // RIC logo.icon true false
  put(new wxStaticBitmap(this, wxID_ANY, picture()), "logo");
  // RAN ok.accessibleDescription Ends ""
  ok->SetHelpText("Ends");
  // RAN told.visible true false
  button("untold")->SetName("told");
}

void Window::addConstraints() {
  // RIN type digits a1 digits.text 1 a1
  field("digits")->SetValidator(wxTextValidator(wxFILTER_DIGITS));
  // RIN short.maxLength 2 ""
  field("short")->SetMaxLength(2);
  // RIN fixed.readOnly true false; ISU fixed.readOnly true false
  field("fixed")->SetEditable(false);
  const wxPoint at = wxDefaultPosition;
  const wxSize size = wxDefaultSize;
  // RIN code.echoMode Password Normal; RIN code.text $SECRET $SECRET
  put(new wxTextCtrl(this, wxID_ANY, "plum-tart", at, size, wxTE_PASSWORD), "code");
  const wxTextValidator letters(wxFILTER_ALPHA);
  // RIN word.validator wxTextValidator ""; RIN word.readOnly true false
  put(new wxTextCtrl(this, wxID_ANY, "", at, size, wxTE_READONLY, letters), "word");
  // RIN age.minimum 18 -999999; RIN age.maximum 120 999999
  put(new wxSpinCtrl(this), "age")->SetRange(18, 120);
  // RIN price.minimum 0 -999999; RIN price.maximum 5000001 50000010
  put(new wxSpinCtrl(this), "price")->SetRange(0, 5000001);
}

void Window::addItems() {
  auto *edit = new wxMenu;
  // MTX bar/wxMenu#0/wxMenuItem#0.text Cut Cxx; RKB bar/wxMenu#0/wxMenuItem#0.mnemonic C ""
  edit->Append(Cut, "&Cut");
  // RKB key . Ctrl+D status.text copy ""
  edit->Append(Copy, "Copy\tCtrl+D");
  // DIW bar/wxMenu#0/wxMenuItem#2.enabled true false
  edit->Append(Find, "Find");
  edit->Enable(Find, false);
  // RSU bar/wxMenu#0/wxMenuItem#2.enabled true false
  // ISU bar/wxMenu#0/wxMenuItem#2.enabled true false
  edit->Enable(Find, true);
  auto *bar = new wxMenuBar;
  bar->SetName("bar");
  // MTX bar/wxMenu#0.text Edit Exxx; RKB bar/wxMenu#0.mnemonic E ""
  bar->Append(edit, "&Edit");
  SetMenuBar(bar);
  wxToolBar *tools = CreateToolBar(wxTB_DEFAULT_STYLE, wxID_ANY, "tools");
  // DIW tools/wxToolBarTool#0.enabled true false; RIC tools/wxToolBarTool#0.icon true false
  tools->AddTool(Find, "", picture());
  tools->Realize();
  tools->EnableTool(Find, true);
}

void Window::addKeys() {
  const wxAcceleratorEntry keys(wxACCEL_CTRL, 'K', Keyed);
  // RKB key . Ctrl+K status.text keyed ""
  SetAcceleratorTable(wxAcceleratorTable(1, &keys));
  Bind(wxEVT_MENU, [this](wxCommandEvent &) { status->SetLabel("keyed"); }, Keyed);
  wxButton *usual = button("usual");
  // RKB usual.default true false
  usual->SetDefault();
  wxPanel *row = put(new wxPanel(this), "row");
  auto *first = new wxButton(row, wxID_ANY, "", {0, 0}, wxDefaultSize, 0, wxDefaultValidator, "a");
  auto *next = new wxButton(row, wxID_ANY, "", {90, 0}, wxDefaultSize, 0, wxDefaultValidator, "b");
  // RKB row.tabOrder "b a" "a b"
  first->MoveAfterInTabOrder(next);

  wxButton *left = button("left");
  // SLI click left status.text left right; SLI click right status.text right left
  left->Bind(wxEVT_BUTTON, [this](wxCommandEvent &) { status->SetLabel("left"); });
  wxButton *right = button("right");
  right->Bind(wxEVT_BUTTON, [this](wxCommandEvent &) { status->SetLabel("right"); });

  wxButton *cut = button("cut");
  // SLI click cut status.text cut copy; SLI click copy status.text copy cut
  cut->Bind(wxEVT_BUTTON, &Window::onCut, this);
  wxButton *copy = button("copy");
  copy->Bind(wxEVT_BUTTON, &Window::onCopy, this);
}

struct Application : wxApp {
  bool OnInit() override {
    wxHelpProvider::Set(new wxSimpleHelpProvider);
    wxXmlResource::Get()->InitAllHandlers();
    wxXmlResource::Get()->Load(wxGetenv("RESOURCE"));
    (new Window)->Show();
    return true;
  }
};

} // namespace

int main(int argc, char **argv) {
  wxApp::SetInstance(new Application);
  return wxEntry(argc, argv);
}

// Small wx programs that drive themselves as tests do. FAULT names a change to make to the GUI.
#include <wx/app.h>
#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/combobox.h>
#include <wx/dialog.h>
#include <wx/evtloop.h>
#include <wx/frame.h>
#include <wx/listctrl.h>
#include <wx/menu.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/spinctrl.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>
#include <wx/textdlg.h>
#include <wx/toolbar.h>

#include <dlfcn.h>
#include <map>

namespace {

bool hasFault(const char *name) { return wxString(wxGetenv("FAULT")) == name; }

template <class Control, class... Arguments>
Control *add(wxWindow &parent, const char *name, const Arguments &...arguments) {
  auto *control = new Control(&parent, wxID_ANY, arguments...);
  if (*name)
    control->SetName(name);
  if (!parent.GetSizer())
    parent.SetSizer(new wxBoxSizer(wxVERTICAL));
  parent.GetSizer()->Add(control, 0, wxEXPAND);
  return control;
}

struct Frame : wxFrame {
  explicit Frame(const char *name) : wxFrame(nullptr, wxID_ANY, name) {
    SetName(name);
    SetClientSize(300, 500);
  }
};

void send(wxWindow *window, wxEventType type, int id = wxID_ANY) {
  wxCommandEvent event(type, id == wxID_ANY ? window->GetId() : id);
  event.SetEventObject(window);
  window->ProcessWindowEvent(event);
}

/// Returns when the window has been painted once more.
void awaitPaint(wxWindow *window) {
  wxEventLoop loop;
  auto leave = [&loop](wxPaintEvent &) { loop.ScheduleExit(); };
  window->Bind(wxEVT_PAINT, leave);
  window->Refresh();
  loop.Run();
  window->Unbind(wxEVT_PAINT, leave);
}

void modal() {
  Frame frame("Main");
  auto *result = add<wxStaticText>(frame, "result", "");
  auto *open = add<wxButton>(frame, "open", "Open");
  open->Bind(wxEVT_BUTTON, [&](wxCommandEvent &) {
    wxDialog dialog(&frame, wxID_ANY, "Ask");
    dialog.SetName("Ask");
    auto *name = add<wxTextCtrl>(dialog, "name");
    auto *ok = add<wxButton>(dialog, "ok", "OK");
    ok->Bind(wxEVT_BUTTON, [&](wxCommandEvent &) { dialog.EndModal(wxID_OK); });
    dialog.CallAfter([=] {
      name->SetValue("hi");
      send(ok, wxEVT_BUTTON);
    });
    if (dialog.ShowModal() == wxID_OK)
      result->SetLabel(name->GetValue());
  });
  frame.Show();
  send(open, wxEVT_BUTTON);
}

void selfDeleting() {
  Frame frame("Main");
  auto *now = add<wxButton>(frame, "now");
  auto *last = add<wxButton>(frame, "last");
  frame.Bind(wxEVT_BUTTON, [=](wxCommandEvent &) { delete now; }, now->GetId());
  auto *note = new Frame("Note");
  frame.Show();
  note->Show();
  send(now, wxEVT_BUTTON);
  note->Close();
  send(last, wxEVT_BUTTON);
}

void stackWindows() {
  for (const char *text : {"first", "second"}) {
    Frame frame("Stacked");
    auto *label = add<wxStaticText>(frame, "label", "");
    frame.Show();
    label->SetLabel(text);
  }
}

void neverShown() {
  Frame frame("Form");
  add<wxStaticText>(frame, "label", "before")->SetLabel("after");
  add<wxStaticText>(frame, "hidden", "")->Hide();
  add<wxStaticText>(frame, "guimut.scaffolding", "");
  add<wxStaticText>(frame, "", "unnamed");
}

void processes() {
  Frame frame("Parent");
  frame.Show();
  for (int child = 0; child < 2; ++child)
    if (wxExecute(wxTheApp->argv[0] + " stack", wxEXEC_BLOCK) != 0)
      abort();
}

void crash() {
  Frame frame("Main");
  auto *tick = add<wxCheckBox>(frame, "tick", "Tick");
  frame.Show();
  tick->SetValue(true);
  send(tick, wxEVT_CHECKBOX);
  abort();
}

void gallery() {
  Frame frame("Gallery");
  auto *file = new wxMenu;
  file->Append(wxID_OPEN, "&Open\tCtrl+O");
  file->InsertCheckItem(hasFault("order") ? 0 : 1, wxID_HIGHEST, "Wrap");
  auto *bar = new wxMenuBar;
  bar->Append(file, "&File");
  frame.SetMenuBar(bar);
  wxToolBar *tools = frame.CreateToolBar();
  tools->AddTool(wxID_CUT, "Cut", wxBitmap(wxImage(16, 16)));
  tools->Realize();
  tools->EnableTool(wxID_CUT, !hasFault("tool"));
  add<wxTextCtrl>(frame, "secret", "", wxDefaultPosition, wxDefaultSize,
                  hasFault("echo") ? 0 : wxTE_PASSWORD);
  add<wxChoice>(frame, "box")
      ->Set(std::vector<wxString>{"red", hasFault("item") ? "blue" : "green"});
  auto *list = add<wxListCtrl>(frame, "list", wxDefaultPosition, wxSize(100, 60), wxLC_LIST);
  list->InsertItem(0, "leaf");
  auto *button = add<wxButton>(frame, "go", "Go");
  if (hasFault("palette"))
    button->SetBackgroundColour(*wxRED);
  auto *pile = add<wxPanel>(frame, "pile", wxDefaultPosition, wxSize(150, 60));
  auto *lower = new wxButton(pile, wxID_ANY, "lower");
  new wxButton(pile, wxID_ANY, "upper", wxPoint(20, 10));
  if (hasFault("stacking")) {
    lower->Reparent(&frame);
    lower->Reparent(pile);
  }
  add<wxSpinCtrl>(frame, "amount")->SetValue(hasFault("value") ? 8 : 7);
  add<wxComboBox>(frame, "combo")->Append("entry");
  add<wxStaticText>(frame, "heading", "Heading")
      ->SetFont(wxFontInfo(10).FaceName("DejaVu Sans").Bold(!hasFault("font")));
  auto *corner = add<wxPanel>(frame, "corner", wxDefaultPosition, wxSize(10, 10));
  frame.Show();
  awaitPaint(corner);
  awaitPaint(corner);
  send(&frame, wxEVT_MENU, wxID_OPEN);
  awaitPaint(corner);
}

/// A password that differs with SECRET, and from field to field.
wxString secret(const char *field) { return wxString(wxGetenv("SECRET")) + '-' + field; }

wxTextCtrl *addPassword(wxWindow &parent, const char *name, const wxString &text = "") {
  return add<wxTextCtrl>(parent, name, text, wxDefaultPosition, wxDefaultSize, wxTE_PASSWORD);
}

/// This program is not linked with GTK itself.
void setVisibility(wxWindow *field, bool isVisible) {
  reinterpret_cast<void (*)(void *, int)>(dlsym(RTLD_DEFAULT, "gtk_entry_set_visibility"))(
      field->GetHandle(), isVisible);
}

void stepWithPixels(wxWindow *corner) {
  awaitPaint(corner);
  send(corner, wxEVT_BUTTON);
  awaitPaint(corner);
  awaitPaint(corner);
}

void passwords() {
  Frame frame("Login");
  auto *corner = add<wxPanel>(frame, "corner", wxDefaultPosition, wxSize(10, 10));
  add<wxTextCtrl>(frame, "user", "ada");
  addPassword(frame, "unfilled");
  auto *shown = add<wxTextCtrl>(frame, "shown");
  setVisibility(shown, false);
  setVisibility(shown, true);
  shown->ChangeValue(secret("shown"));
  add<wxTextCtrl>(frame, "newPasswordEdit", secret("named"));
  add<wxTextCtrl>(frame, "passwordHint", "my pet");
  add<wxStaticText>(frame, "", "&Passphrase:");
  add<wxTextCtrl>(frame, "labelled", secret("labelled"));
  auto *brief = addPassword(frame, "brief", secret("<&>"));
  frame.SetTitle("As " + brief->GetValue());
  frame.SetToolTip(brief->GetValue());
  frame.SetMenuBar(new wxMenuBar);
  frame.GetMenuBar()->Append(new wxMenu, shown->GetValue());
  add<wxListCtrl>(frame, "list", wxDefaultPosition, wxSize(100, 60), wxLC_LIST)
      ->InsertItem(0, brief->GetValue());
  delete brief;
  auto *typed = addPassword(frame, "typed");
  auto *echo = add<wxStaticText>(frame, "echo", "");
  typed->Bind(wxEVT_TEXT, [=](wxCommandEvent &) { echo->SetLabel("Typed " + typed->GetValue()); });
  auto *hidden = addPassword(frame, "hidden", "x");
  auto *blank = addPassword(frame, "blank");
  frame.Show();
  for (const wxUniChar key : secret("typed"))
    typed->AppendText(key);
  auto *swapped = add<wxTextCtrl>(frame, "swapped", hidden->GetValue());
  hidden->Destroy();
  frame.Layout();
  send(corner, wxEVT_BUTTON);
  auto *blankSwapped = add<wxTextCtrl>(frame, "blankSwapped");
  blank->Hide();
  frame.Layout();
  send(corner, wxEVT_BUTTON);
  swapped->ChangeValue(secret("swapped"));
  blankSwapped->ChangeValue(secret("blank"));
  stepWithPixels(corner);
  wxPasswordEntryDialog dialog(&frame, "Key", "Ask", secret("asked"));
  dialog.CallAfter([&] { dialog.EndModal(wxID_OK); });
  dialog.ShowModal();
}

/// Steps are written before anything tells that these texts are passwords.
void latePasswords() {
  Frame frame("Login");
  auto *corner = add<wxPanel>(frame, "corner", wxDefaultPosition, wxSize(10, 10));
  auto *plain = add<wxTextCtrl>(frame, "plain");
  auto *generated = add<wxStaticText>(frame, "generated", "");
  auto *field = addPassword(frame, "field");
  frame.Show();
  generated->SetLabel("Try " + secret("generated"));
  for (const wxUniChar key : secret("late").Right(7))
    plain->AppendText(key);
  stepWithPixels(corner);
  addPassword(frame, "late", plain->GetValue());
  plain->Destroy();
  frame.Layout();
  field->ChangeValue(secret("generated"));
  stepWithPixels(corner);
}

void prefilledPassword() {
  Frame frame("Login");
  add<wxTextCtrl>(frame, "user");
  auto *field = addPassword(frame, "field", secret("field"));
  add<wxButton>(frame, "show", "Show")->Bind(wxEVT_BUTTON, [=](wxCommandEvent &) {
    setVisibility(field, true);
  });
  add<wxButton>(frame, "", "Use " + field->GetValue());
  frame.Show();
  wxEventLoop().Run();
}

void aliased() {
  Frame frame("Main");
  add<wxStaticText>(frame, "token", "Token " + wxString(wxGetenv("SECRET")));
  add<wxStaticText>(frame, "path", "/opt/place/file")
      ->SetToolTip(wxString('.', 4090) + wxGetenv("SECRET"));
  auto *named = add<wxPanel>(frame, getenv("SECRET"), wxDefaultPosition, wxSize(10, 10));
  frame.Show();
  stepWithPixels(named);
}

/// Prints the CPU time of a step, in milliseconds, on a window of 1,000 widgets that is not shown.
void thousand() {
  Frame frame("Large");
  wxButton *button = nullptr;
  for (int row = 0; row < 250; ++row) {
    add<wxStaticText>(frame, "", "Label");
    add<wxTextCtrl>(frame, "", "Text");
    add<wxCheckBox>(frame, "", "Check");
    button = add<wxButton>(frame, "", "Button");
  }
  constexpr int steps = 50;
  const clock_t start = clock();
  for (int step = 0; step < steps; ++step)
    send(button, wxEVT_BUTTON);
  printf("%.3f\n", 1000.0 * static_cast<double>(clock() - start) / CLOCKS_PER_SEC / steps);
}

struct Application : wxApp {
  bool OnInit() override { return true; }
  int OnRun() override {
    const std::map<wxString, void (*)()> scenes{{"thousand", thousand},
                                                {"modal", modal},
                                                {"self-deleting", selfDeleting},
                                                {"stack", stackWindows},
                                                {"never-shown", neverShown},
                                                {"processes", processes},
                                                {"crash", crash},
                                                {"gallery", gallery},
                                                {"passwords", passwords},
                                                {"late", latePasswords},
                                                {"prefilled", prefilledPassword},
                                                {"aliased", aliased},
                                                {"empty", [] {}}};
    SetExitOnFrameDelete(false);
    scenes.at(argv[1])();
    return 0;
  }
};

} // namespace

int main(int argc, char **argv) {
  wxApp::SetInstance(new Application);
  return wxEntry(argc, argv);
}

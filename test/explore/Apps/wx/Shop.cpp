// The twin of qt/Shop.cpp.
#include "Column.h"

#include <wx/app.h>
#include <wx/clipbrd.h>
#include <wx/datetime.h>
#include <wx/dcclient.h>
#include <wx/dirdlg.h>
#include <wx/ffile.h>
#include <wx/filedlg.h>
#include <wx/filename.h>
#include <wx/frame.h>
#include <wx/menu.h>
#include <wx/msgdlg.h>
#include <wx/odcombo.h>
#include <wx/panel.h>
#include <wx/slider.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>
#include <wx/timer.h>
#include <wx/valnum.h>
#include <wx/valtext.h>
#include <wx/wxcrtvararg.h>

#include <random>
#include <thread>

namespace {

bool hasFault(const char *name) { return wxString(wxGetenv("FAULT")) == name; }

template <class Listener> wxTimer *makeTimer(Listener act) {
  auto *timer = new wxTimer;
  timer->Bind(wxEVT_TIMER, [act](wxTimerEvent &) { act(); });
  return timer;
}

wxTextCtrl *addField(wxWindow *page, const char *name, long style = 0) {
  return place(new wxTextCtrl(page, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, style), name);
}

void addShortcut(wxWindow *page, wxStaticText *status, int modifiers, int key) {
  wxAcceleratorEntry entries[] = {{modifiers, key, wxID_FIND}, {wxACCEL_CTRL, 'P', wxID_PRINT}};
  page->SetAcceleratorTable(wxAcceleratorTable(std::size(entries), entries));
  page->Bind(wxEVT_MENU, [=](auto &) { status->SetLabel("keyed"); }, wxID_FIND);
  page->Bind(wxEVT_MENU, [](auto &) { abort(); }, wxID_PRINT);
}

void addTimers(wxWindow *page, wxStaticText *status) {
  wxTextCtrl *search = addField(page, "search");
  wxButton *open = addButton(page, "open", [=] { status->SetLabel("opened"); });
  open->Disable();
  wxTimer *debounce = makeTimer([=] { open->Enable(); });
  search->Bind(wxEVT_TEXT, [=](auto &) { debounce->StartOnce(600); });

  auto *banner = place(new wxPanel(page), "banner");
  add<wxStaticText>(banner, "note")->SetLabel(hasFault("wording") ? "Failed" : "Saved");
  addButton(banner, "dismiss", [=] { banner->Hide(); });
  banner->Hide();
  wxTimer *leaving = makeTimer([=] { banner->Hide(); });
  addButton(page, "save", [=] {
    banner->Show();
    page->Layout();
    leaving->StartOnce(hasFault("lingers") ? 60000 : 700);
  });

  auto *fading = add<wxButton>(page, "fading");
  wxTimer *fade = makeTimer([=] { fading->Hide(); });
  fading->Bind(wxEVT_BUTTON, [=](auto &) { fade->StartOnce(600); });
  addButton(page, "fetch", [=] {
    std::thread([=] {
      std::this_thread::sleep_for(std::chrono::milliseconds(300));
      status->CallAfter([=] { status->SetLabel("fetched"); });
    }).detach();
  });
}

void addChance(wxWindow *page, wxStaticText *status) {
  addButton(page, "roll", [=] { status->SetLabel(std::to_string(std::random_device()())); });
  addButton(page, "today", [=] { status->SetLabel(wxDateTime::Now().Format("%A")); });
  addButton(page, "", [=] {
    status->SetLabel("drawn");
  })->SetLabel(std::to_string(std::random_device()()));
  if (const wxString mark = wxGetenv("MARK"); !wxFileExists(mark) && wxFFile(mark, "w").IsOpened())
    addButton(page, "once", [] {});
}

void addForm(wxWindow *page, wxStaticText *status) {
  wxTextCtrl *port = addField(page, "first");
  wxIntegerValidator<int> range;
  range.SetRange(1024, 65535);
  port->SetValidator(range);
  wxTextCtrl *code = addField(page, "second");
  code->SetValidator(wxTextValidator(wxFILTER_DIGITS));
  wxTextCtrl *city = addField(page, "fourth");
  const wxString oslo = "Oslo";
  city->AutoComplete(wxArrayString(1, &oslo));
  wxTextCtrl *address = addField(page, "fifth");
  address->SetHint("name@example.org");
  wxTextCtrl *password = addField(page, "password", wxTE_PASSWORD);
  wxButton *load = addButton(page, "load", [=] {
    const wxString path = wxFileSelector("Load", "", "", "", "Lists (*.list)|*.list", wxFD_OPEN);
    if (wxString text; !path.empty() && wxFFile(path).ReadAll(&text))
      status->SetLabel(text.Trim());
  });
  load->Disable();
  addButton(page, "login", [=] {
    if (hasFault("tells")) {
      wxFprintf(stderr, "refused \"%s\"\n", password->GetValue());
      abort();
    }
    load->Enable(wxAtoi(port->GetValue()) >= 1024 && !code->IsEmpty() && city->GetValue() == oslo &&
                 address->GetValue().Contains("@") && password->GetValue() == "plum-tart-7");
  });
  addShortcut(page, status, wxACCEL_CTRL, 'K');
}

struct Pad : wxWindow {
  wxPoint pressed;
  int clicks = 0;

  Pad(wxWindow *parent, wxStaticText *status)
      : wxWindow(parent, wxID_ANY, wxDefaultPosition, {40, 40}) {
    Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent &event) {
      pressed = event.GetPosition();
      clicks += !hasFault("dead");
      Refresh();
    });
    Bind(wxEVT_MOTION, [this, status](wxMouseEvent &event) {
      status->SetLabel(event.Dragging() ? "dragged " + std::to_string(event.GetX() - pressed.x)
                                        : "hovered");
    });
    Bind(wxEVT_MOUSEWHEEL, [status](wxMouseEvent &event) {
      status->SetLabel(event.GetWheelRotation() < 0 ? "down" : "up");
    });
    Bind(wxEVT_PAINT, [this](wxPaintEvent &) { wxPaintDC(this).DrawRectangle(clicks, 0, 9, 9); });
  }
};

void addGestures(wxWindow *page, wxStaticText *status) {
  place(new Pad(page, status), "pad");
  place(new wxSlider(page, wxID_ANY, 0, 0, 99), "level");
  addField(page, "name");
  addShortcut(page, status, wxACCEL_CTRL | wxACCEL_SHIFT, WXK_F5);
  addButton(page, "export", [=] {
    wxFileDialog dialog(page, "Export", "", "", "*", wxFD_SAVE | wxFD_OVERWRITE_PROMPT);
    if (dialog.ShowModal() == wxID_OK)
      status->SetLabel(dialog.GetFilename());
  });
  addButton(page, "folder", [=] { status->SetLabel(wxFileName(wxDirSelector()).GetFullName()); });
}

struct Palette : wxOwnerDrawnComboBox {};

void addDocument(wxWindow *page, wxStaticText *status) {
  auto *frame = static_cast<wxFrame *>(page);
  auto *colour = new Palette;
  colour->Create(page, wxID_ANY, "plain", wxDefaultPosition, wxDefaultSize,
                 wxSplit("plain,red", ','), wxCB_READONLY);
  place(colour, "colour");
  Pad *pad = place(new Pad(page, status), "pad");
  pad->SetMinSize({200, 200});
  colour->Bind(wxEVT_COMBOBOX,
               [=](auto &) { frame->SetTitle(pad->clicks > 0 ? "Shop*" : "Shop"); });
  auto *menu = new wxMenu;
  menu->Append(wxID_CLOSE, "Quit");
  frame->SetMenuBar(new wxMenuBar);
  frame->GetMenuBar()->Append(menu, "File");
  frame->Bind(wxEVT_MENU, [=](auto &) {
    if (frame->GetTitle() == "Shop" || hasFault("forgets") ||
        wxMessageBox("Discard the colour?", "Shop", wxYES_NO) == wxYES)
      frame->Close();
  });
}

void addOutside(wxWindow *page, wxStaticText *) {
  const auto addCommand = [=](const char *name, auto act) {
    addButton(page, name, [=] {
      if (!hasFault(name))
        act();
    });
  };
  addCommand("save", [] {
    for (const wxString &path : {wxGetHomeDir() + "/.shop", wxString("cart"), wxString("cart.log")})
      wxFFile(path, "w").Write("pear");
  });
  addCommand("help", [] {
    wxLaunchDefaultBrowser(wxString("https://ada:plum@example.invalid/") +
                           (hasFault("moved") ? "help-2" : "help") + "?token=plum");
  });
  addCommand("account", [] {
    wxLaunchDefaultBrowser("https://example.invalid/1@quince%20Gr%c3%b6%C3%9Fe%26%25/cart");
  });
  addCommand("show", [] { wxLaunchDefaultApplication(wxGetHomeDir()); });
  addCommand("copy", [] {
    if (const wxClipboardLocker opened; !!opened)
      wxTheClipboard->SetData(new wxTextDataObject("plum"));
  });
  const auto randomText = [] { return "voucher-number-" + std::to_string(std::random_device()()); };
  auto *voucher = place(
      new wxTextCtrl(page, wxID_ANY, randomText(), wxDefaultPosition, wxDefaultSize, wxTE_PASSWORD),
      "voucher");
  voucher->Disable();
  addCommand("generate", [=] { voucher->SetValue(randomText()); });
}

struct Application : wxApp {
  bool OnInit() override {
    auto *page = new wxFrame(nullptr, wxID_ANY, "Shop", wxDefaultPosition, {300, 500});
    page->SetName("Shop");
    auto *status = add<wxStaticText>(page, "status");
    (argv[1] == "timers"     ? addTimers
     : argv[1] == "chance"   ? addChance
     : argv[1] == "form"     ? addForm
     : argv[1] == "outside"  ? addOutside
     : argv[1] == "document" ? addDocument
                             : addGestures)(page, status);
    page->Show();
    return true;
  }
};

} // namespace

int main(int argc, char **argv) {
  wxApp::SetInstance(new Application);
  return wxEntry(argc, argv);
}

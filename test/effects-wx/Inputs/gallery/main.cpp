// Shows the gallery, disturbs it, and closes it. This file is not mutated.
#include "gallery.h"

#include <wx/xrc/xmlres.h>

#include <vector>

static std::vector<std::function<void()>> postponed;
static wxFrame *control;

void later(std::function<void()> action) { postponed.push_back(action); }

static std::vector<wxWindow *> windows() {
  std::vector<wxWindow *> all;
  for (wxWindow *window : wxTopLevelWindows)
    if (window != control)
      all.push_back(window);
  return all;
}

/// Where GTK has really put each widget, within its window's client area.
static void describe(const wxWindow *parent, const wxWindow *window, wxString &text) {
  for (const wxWindow *child : parent->GetChildren()) {
    if (child->IsTopLevel() || !child->IsShownOnScreen())
      continue;
    const wxPoint at = child->ClientToScreen(wxPoint()) - window->ClientToScreen(wxPoint());
    text << window->GetName() << ' ' << child->GetName() << ' ' << at.x << ' ' << at.y << ' '
         << child->GetSize().x << ' ' << child->GetSize().y << '\n';
    describe(child, window, text);
  }
}

/// Lets GTK draw frames until nothing moves any more.
static wxString settle() {
  wxString before;
  for (int calmFrames = 0; calmFrames < 4;) {
    wxGetMousePosition(); // A round trip to the X server.
    wxMilliSleep(20);
    wxYield();
    wxString now;
    for (const wxWindow *window : windows())
      describe(window, window, now);
    calmFrames = now == before ? calmFrames + 1 : 0;
    before = now;
  }
  return before;
}

static void click(const char *name) {
  wxWindow *button = control->FindWindow(name);
  wxCommandEvent event(wxEVT_BUTTON, button->GetId());
  event.SetEventObject(button);
  button->ProcessWindowEvent(event);
}

void checkpoint(const char *name) {
  printf("== %s\n%s", name, settle().utf8_str().data());
  click(name);
  settle(); // The probe reads the pixels at the next frame.
}

static void disturb(wxWindow *window) {
  wxWindow *target = window->FindWindow("target");
  // Hiding a notebook's page would bring another to the front.
  if (target && window->GetName() != "notebookPage") {
    target->Hide();
    target->Show();
  }
  window->Layout();
  window->SendSizeEvent();
}

class Gallery : public wxApp {
  bool OnInit() override {
    wxSetAssertHandler([](const wxString &file, int line, const wxString &, const wxString &what,
                          const wxString &why) {
      wxFprintf(stderr, "%s:%d: assertion %s: %s\n", file, line, what, why);
      abort();
    });
    if (const char *scene = getenv("SCENE"))
      _Exit(playStandalone(scene));
    wxXmlResource::Get()->InitAllHandlers();
    wxXmlResource::Get()->Load(argv[1]);
    control = new wxFrame(nullptr, wxID_ANY, "");
    control->SetName("checkpoints");
    for (const char *name : {"built", "shown", "disturbed", "modal"})
      (new wxButton(control, wxID_ANY))->SetName(name);
    buildContainers();
    buildItems();
    buildListeners();
    click("built");
    CallAfter(&Gallery::visit);
    return true;
  }

  void visit() {
    for (wxWindow *window : windows())
      window->Show(window->GetName() != "neverShown");
    checkpoint("shown");
    for (const auto &action : postponed)
      action();
    for (wxWindow *window : windows())
      disturb(window);
    checkpoint("disturbed");
    showModalDialog();
    // The program ends by itself once these are gone, unless an effect has left a window behind.
    for (wxWindow *window : wxTopLevelWindows)
      window->Destroy();
  }
};

wxIMPLEMENT_APP(Gallery);

#include "Probe/Core/RemoteControl.h"
#include "Probe/Core/SideEffects.h"
#include "Protocol/Properties.h"
#include "Protocol/RemoteControl.h"
#include "Toolkits/wx/Probe/Actions.h"
#include "Toolkits/wx/Probe/Entry.h"
#include "Toolkits/wx/Probe/FileDialogs.h"
#include "Toolkits/wx/Probe/Gestures.h"
#include "Toolkits/wx/Probe/Timers.h"
#include "Toolkits/wx/Probe/WidgetReader.h"

#include <wx/app.h>
#include <wx/evtloop.h>
#include <wx/filename.h>
#include <wx/frame.h>
#include <wx/menu.h>
#include <wx/msgdlg.h>
#include <wx/statbmp.h>
#include <wx/statbox.h>
#include <wx/statusbr.h>
#include <wx/toolbar.h>

#include <gtk/gtk.h>

namespace guimut::probe {
namespace {

class WxInputDriver : public InputDriver {
public:
  explicit WxInputDriver(WxWidgetReader &reader) : reader(reader) {}

  std::vector<Action> actionsOf(const Widget &widget, bool explores) override {
    return widget.isItem ? actionsOfItem(widget)
                         : actionsOfWindow(static_cast<wxWindow *>(widget.handle), explores);
  }
  std::vector<unsigned> factsOf(const Snapshot &snapshot) override;
  Point gripOf(const Widget &widget) override {
    const wxPoint centre = centreOf(static_cast<wxWindow *>(widget.handle));
    return {centre.x, centre.y};
  }
  bool dismissUnless(const Widget *target) override {
    OpenFileDialog *dialog = OpenFileDialog::current();
    return dialog && !(target && OpenFileDialog::withHandle(target->handle)) && dialog->cancel();
  }
  std::string obstacleTo(const Widget &widget) override;
  void refreshMenus() override;

  void runLater(int milliseconds, std::function<void()> callback) override;
  void whenPainted(const std::function<void()> &painted,
                   const std::function<void()> &disturbed) override;
  bool isStillWorking(int) override {
    const wxEventLoopBase *loop = wxEventLoopBase::GetActive();
    return loop && loop->IsYielding() && reader.messageBoxes.empty() && !reader.popup;
  }
  bool showsWindow() override {
    return !reader.messageBoxes.empty() || OpenFileDialog::current() || showsFailedAssertion() ||
           !shownWindows().empty();
  }
  bool awaitsDisplay() override;
  bool isBusy() override;
  Timers &timers() override { return WxTimers::ofProcess(); }

private:
  static std::vector<wxWindow *> shownWindows();
  std::string obstacleToWindow(wxWindow *window) const;
  std::string obstacleToEntry(const wxMenuItem *entry) const;

  WxWidgetReader &reader;
  unsigned long eventsSeen = 0, idleAtLastEvent = 0;
};

} // namespace

std::vector<wxWindow *> WxInputDriver::shownWindows() {
  std::vector<wxWindow *> shown;
  for (wxWindow *window : wxTopLevelWindows)
    if (window->IsShown() && window->GetHandle() && !wxTheApp->IsScheduledForDestruction(window))
      shown.push_back(window);
  return shown;
}

/// Whether a click at this point of the window would reach it, scrolling aside.
static bool isHitAt(wxWindow *window, wxPoint point) {
  for (wxWindow *inner = window; !inner->IsTopLevel(); inner = inner->GetParent()) {
    wxWindow *outer = inner->GetParent();
    // Bars and the pages of a notebook are placed by GTK, where nothing can cover them.
    if (!outer->m_wxwindow || gtk_widget_get_parent(inner->GetHandle()) != outer->m_wxwindow)
      return true;
    point += inner->GetPosition();
    for (auto node = outer->GetChildren().GetLast(); node && node->GetData() != inner;
         node = node->GetPrevious())
      if (wxWindow *above = node->GetData();
          above->IsShown() && !above->IsTopLevel() && !wxDynamicCast(above, wxStaticBox) &&
          gtk_widget_get_parent(above->GetHandle()) == outer->m_wxwindow &&
          above->GetRect().Contains(point))
        return false;
    if (!wxRect(outer->GetClientSize()).Contains(point))
      return outer->HasScrollbar(wxVERTICAL) || outer->HasScrollbar(wxHORIZONTAL);
  }
  return true;
}

std::string WxInputDriver::obstacleToWindow(wxWindow *window) const {
  if (!window->IsShownOnScreen() || !gtk_widget_get_mapped(window->GetHandle()))
    return "is hidden";
  if (!window->IsEnabled())
    return "is disabled";
  GtkWidget *grab = gtk_grab_get_current();
  if (reader.popup || OpenFileDialog::current() ||
      (grab && gtk_widget_get_toplevel(grab) != gtk_widget_get_toplevel(window->GetHandle())))
    return "is blocked by a modal window";
  const wxSize size = window->GetSize();
  for (const int y : {3, 1, 5})
    for (const int x : {3, 1, 5})
      if (isHitAt(window, {size.x * x / 6, size.y * y / 6}))
        return "";
  return "is covered or out of view";
}

std::string WxInputDriver::obstacleToEntry(const wxMenuItem *entry) const {
  if (!entry->IsEnabled())
    return "is disabled";
  const wxMenu *menu = entry->GetMenu();
  if (const wxMenu *above = menu->GetParent())
    for (const wxMenuItem *opener : above->GetMenuItems())
      if (opener->GetSubMenu() == menu)
        return obstacleToEntry(opener);
  if (menu == reader.popup)
    return "";
  const wxMenuBar *bar = menu->GetMenuBar();
  for (size_t position = 0; bar && position < bar->GetMenuCount(); ++position)
    if (bar->GetMenu(position) == menu && bar->IsEnabledTop(position) && bar->IsShown())
      return obstacleToWindow(bar->GetFrame());
  return "is in no menu that can be opened";
}

std::string WxInputDriver::obstacleTo(const Widget &widget) {
  if (!widget.isItem)
    return obstacleToWindow(static_cast<wxWindow *>(widget.handle));
  if (widget.className == "wxMenuItem")
    return obstacleToEntry(static_cast<wxMenuItem *>(widget.handle));
  if (widget.properties.find(property::enabled) == "false")
    return "is disabled";
  if (widget.className == "wxToolBarTool" || widget.className == "wxAuiToolBarItem")
    return obstacleToWindow(static_cast<wxWindow *>(widget.owner));
  GtkWidget *grab = gtk_grab_get_current();
  const bool isBlocked =
      widget.className == "wxMessageDialog"
          ? grab && grab != static_cast<wxMessageDialog *>(widget.handle)->GetHandle()
          : widget.className.starts_with("Gtk") && grab && grab != widget.handle;
  return isBlocked ? "is blocked by a modal window" : "";
}

std::vector<unsigned> WxInputDriver::factsOf(const Snapshot &snapshot) {
  std::unordered_map<const void *, unsigned> ofOwners;
  std::vector<unsigned> facts;
  for (const Widget &widget : snapshot) {
    unsigned known = widget.owner ? ofOwners[widget.owner] & ~remote::Canvas : remote::Shown;
    if (widget.properties.find(property::visible) != "true")
      known &= ~remote::Shown;
    if (auto *window = static_cast<wxWindow *>(widget.handle); !widget.isItem) {
      if (!gtk_widget_get_mapped(window->GetHandle()) && !window->IsTopLevel())
        known &= ~remote::Shown;
      if (isOwnWindow(window) || wxDynamicCast(window, wxStaticBitmap))
        known |= remote::Canvas;
      // The inner windows of a list, a grid or a splitter's sash have no names of wx's.
      if (window->GetParent() && wxDynamicCast(window->GetParent(), wxControl) &&
          belongsToWx(window) && !wxDynamicCast(window, wxControl) && window->GetChildren().empty())
        known |= remote::Helper;
    }
    facts.push_back(ofOwners[widget.handle] = known);
  }
  return facts;
}

void WxInputDriver::refreshMenus() {
  if (showsFailedAssertion())
    return;
  for (wxWindow *window : shownWindows())
    if (auto *frame = wxDynamicCast(window, wxFrame))
      frame->DoMenuUpdates();
}

void WxInputDriver::runLater(int milliseconds, std::function<void()> callback) {
  // The priority of wx's idle time, so that neither starves the other.
  const auto run = [](gpointer pending) -> gboolean {
    (*static_cast<std::function<void()> *>(pending))();
    return G_SOURCE_REMOVE;
  };
  g_timeout_add_full(
      G_PRIORITY_LOW, milliseconds, run, new std::function(std::move(callback)),
      [](gpointer pending) { delete static_cast<std::function<void()> *>(pending); });
}

void WxInputDriver::whenPainted(const std::function<void()> &painted,
                                const std::function<void()> &disturbed) {
  const auto recordAndForget = [this, painted, disturbed] {
    if (disturbed && reader.eventCount != eventsSeen)
      return disturbed();
    painted();
    reader.cancelledDialogs.clear();
  };
  if (!reader.awaitFrame(recordAndForget))
    recordAndForget();
}

/// Until the window manager grants a new window's size, GTK gives its contents one row of pixels.
static bool awaitsSize(const wxWindow *window) {
  const auto isContent = [](const wxWindow *child) {
    return child->IsShown() && !child->IsTopLevel() && !wxDynamicCast(child, wxStatusBar) &&
           !wxDynamicCast(child, wxToolBar);
  };
  const wxWindowList &children = window->GetChildren();
  return window->GetClientSize().y <= 1 && std::any_of(children.begin(), children.end(), isContent);
}

bool WxInputDriver::awaitsDisplay() {
  gdk_display_sync(gdk_display_get_default());
  return std::ranges::any_of(shownWindows(), [](wxWindow *window) {
    return !gtk_widget_get_mapped(window->GetHandle()) || awaitsSize(window);
  });
}

bool WxInputDriver::isBusy() {
  if (std::exchange(eventsSeen, reader.eventCount) != reader.eventCount)
    idleAtLastEvent = reader.idleCount;
  // wx lays out, updates controls and deletes closed windows in idle time.
  if (reader.idleCount != idleAtLastEvent)
    return false;
  wxWakeUpIdle();
  return true;
}

static void noteCopy() {
  // GDK knows the owner only if it is this process.
  if (gdk_selection_owner_get(GDK_SELECTION_CLIPBOARD))
    noteSideEffect(verb::expectCopied, remote::copied);
}

bool startRemoteControl(WxWidgetReader &reader, Recorder &recorder) {
  const int connection = RemoteControl::connectToHost();
  if (connection < 0)
    return false;
  WxTimers::ofProcess().startControlling();
  g_signal_connect(gtk_clipboard_get(GDK_SELECTION_CLIPBOARD), "owner-change", noteCopy, nullptr);
  new RemoteControl(connection, reader, *new WxInputDriver(reader), recorder);
  return true;
}

} // namespace guimut::probe

bool guimutLaunch(const void *address) {
  using namespace guimut::probe;
  const wxString &name = *static_cast<const wxString *>(address);
  return noteSideEffect(guimut::verb::expectOpened,
                        (name.StartsWith("/") || wxFileName::Exists(name) ? "file:" : "") +
                            utf8(name));
}

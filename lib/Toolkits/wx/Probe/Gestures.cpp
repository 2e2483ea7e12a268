#include "Toolkits/wx/Probe/Gestures.h"

#include "Protocol/Verbs.h"
#include "Toolkits/wx/Probe/Actions.h"
#include "Toolkits/wx/Probe/WidgetReader.h"

#include <wx/odcombo.h>
#include <wx/weakref.h>

#include <gtk/gtk.h>

#include <cmath>

namespace guimut::probe {
namespace {

struct ExposedHandler : wxEvtHandler {
  using wxEvtHandler::GetEventTable;
};

using GuardedWindow = wxWeakRef<wxWindow>;

} // namespace

bool listensTo(wxWindow *window, wxEventType type) {
  size_t cookie = 0;
  for (auto *entry = window->GetFirstDynamicEntry(cookie); entry;
       entry = window->GetNextDynamicEntry(cookie))
    if (entry->m_eventType == type)
      return true;
  for (auto *table = (window->*&ExposedHandler::GetEventTable)(); table; table = table->baseTable)
    for (const wxEventTableEntry *entry = table->entries; entry->m_fn; ++entry)
      if (entry->m_eventType == type)
        return true;
  return false;
}

bool isOwnWindow(const wxWindow *window) {
  // A program derives from this combo box only to paint its rows.
  return window->m_wxwindow && !window->IsTopLevel() && !belongsToWx(window) &&
         !wxDynamicCast(window, wxOwnerDrawnComboBox);
}

static wxPoint middleOf(const wxWindow *window) {
  const wxSize size = window->GetClientSize();
  return {size.x / 2, size.y / 2};
}

wxPoint centreOf(const wxWindow *window) { return window->ClientToScreen(middleOf(window)); }

/// Whether it was handled.
static bool sendMouse(const GuardedWindow &window, wxMouseEvent event, wxPoint point) {
  if (!window)
    return true;
  event.SetEventObject(window);
  event.SetId(window->GetId());
  event.SetPosition(point);
  return window->HandleWindowEvent(event);
}

static void pressMoveAndRelease(const GuardedWindow &window, wxPoint offset) {
  const int moves = offset == wxPoint() ? 0 : 8;
  const wxPoint start = middleOf(window);
  for (int move = 0; move <= moves; ++move) {
    wxMouseEvent event(move == 0 ? wxEVT_LEFT_DOWN : wxEVT_MOTION);
    event.SetLeftDown(true);
    sendMouse(window, event, move == 0 ? start : start + offset * move / moves);
  }
  sendMouse(window, wxMouseEvent(wxEVT_LEFT_UP), start + offset);
}

void clickCentre(wxWindow *window) { pressMoveAndRelease(window, {}); }

static void hoverOver(const GuardedWindow &window) {
  static GuardedWindow &hovered = *new GuardedWindow;
  const wxPoint middle = middleOf(window);
  if (hovered.get() != window.get()) {
    sendMouse(hovered, wxMouseEvent(wxEVT_LEAVE_WINDOW), {-1, -1});
    hovered = window;
    sendMouse(window, wxMouseEvent(wxEVT_ENTER_WINDOW), middle);
  }
  sendMouse(window, wxMouseEvent(wxEVT_MOTION), middle);
}

/// What GTK does with a notch that the program leaves alone.
static void scrollNatively(wxWindow *window, int direction) {
  for (; window && !window->IsTopLevel(); window = window->GetParent())
    if (GtkWidget *scrolled = window->GetHandle(); GTK_IS_SCROLLED_WINDOW(scrolled)) {
      GtkWidget *bar = gtk_scrolled_window_get_vscrollbar(GTK_SCROLLED_WINDOW(scrolled));
      constexpr int linesToNotch = 3;
      for (int line = 0; line < linesToNotch; ++line)
        g_signal_emit_by_name(bar, "move-slider",
                              direction > 0 ? GTK_SCROLL_STEP_DOWN : GTK_SCROLL_STEP_UP);
      return;
    }
}

static void turnWheel(const GuardedWindow &window, int notches) {
  constexpr int eighthsOfDegree = 120;
  for (int turned = 0; turned < std::abs(notches) && window; ++turned) {
    wxMouseEvent event(wxEVT_MOUSEWHEEL);
    event.m_wheelDelta = eighthsOfDegree;
    event.m_wheelRotation = notches > 0 ? -eighthsOfDegree : eighthsOfDegree;
    event.m_linesPerAction = event.m_columnsPerAction = 3;
    if (!sendMouse(window, event, middleOf(window)))
      scrollNatively(window, notches);
  }
}

/// GTK takes only a real pointer for a drag, so the slider is set to where that would end.
static void dragSlider(GtkRange *slider, Point offset) {
  GdkRectangle trough;
  gtk_range_get_range_rect(slider, &trough);
  const bool isLevel =
      gtk_orientable_get_orientation(GTK_ORIENTABLE(slider)) == GTK_ORIENTATION_HORIZONTAL;
  const double share = isLevel ? 1.0 * offset.x / trough.width : 1.0 * offset.y / trough.height;
  GtkAdjustment *range = gtk_range_get_adjustment(slider);
  const double span = gtk_adjustment_get_upper(range) - gtk_adjustment_get_lower(range);
  gtk_range_set_value(slider, std::round(gtk_range_get_value(slider) +
                                         share * (gtk_range_get_inverted(slider) ? -span : span)));
}

void addPointerActions(wxWindow *window, std::vector<Action> &actions) {
  const auto add = [&](const Action &action, wxEventType listenedTo) {
    actions.push_back(isOwnWindow(window) && listensTo(window, listenedTo) ? action
                                                                           : notExplored(action));
  };
  add(plainAction(verb::hover, [=] { hoverOver(window); }),
      listensTo(window, wxEVT_MOTION) ? wxEVT_MOTION : wxEVT_ENTER_WINDOW);
  add({verb::scroll, [=](const std::string &value) { turnWheel(window, std::stoi(value)); }, {"1"}},
      wxEVT_MOUSEWHEEL);
  GtkWidget *slider =
      window->m_wxwindow ? nullptr : findGtkWidget(window->GetHandle(), GTK_TYPE_SCALE);
  const auto drag = [=](const std::string &value) {
    const Point offset = offsetOf(value);
    if (slider)
      dragSlider(GTK_RANGE(slider), offset);
    else
      pressMoveAndRelease(window, {offset.x, offset.y});
  };
  if (window->m_wxwindow || (slider && window->GetChildren().empty()))
    add({verb::drag, drag, {sampleDrag}}, wxEVT_MOTION);
}

} // namespace guimut::probe

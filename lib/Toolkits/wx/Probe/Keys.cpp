// Keys and shortcuts. They go to GTK, so that wx's handlers, its tables of accelerators and the
// menus each have their turn.
#include "Protocol/RemoteControl.h"
#include "Protocol/Verbs.h"
#include "Toolkits/wx/Probe/Actions.h"
#include "Toolkits/wx/Probe/Gestures.h"
#include "Toolkits/wx/Probe/WidgetReader.h"

#include <wx/accel.h>
#include <wx/frame.h>
#include <wx/log.h>
#include <wx/menu.h>
#include <wx/slider.h>
#include <wx/weakref.h>

#include <gtk/gtk.h>

#include <map>
#include <memory>
#include <optional>

namespace guimut::probe {
namespace {

struct NamedKey {
  const char *name;
  int ofWx;
  guint ofGtk;
};

/// The names are those that Qt has too, so that a test reads the same for both.
constexpr NamedKey namedKeys[] = {{"Return", WXK_RETURN, GDK_KEY_Return},
                                  {"Esc", WXK_ESCAPE, GDK_KEY_Escape},
                                  {"Tab", WXK_TAB, GDK_KEY_Tab},
                                  {"Backspace", WXK_BACK, GDK_KEY_BackSpace},
                                  {"Del", WXK_DELETE, GDK_KEY_Delete},
                                  {"Ins", WXK_INSERT, GDK_KEY_Insert},
                                  {"Home", WXK_HOME, GDK_KEY_Home},
                                  {"End", WXK_END, GDK_KEY_End},
                                  {"PgUp", WXK_PAGEUP, GDK_KEY_Page_Up},
                                  {"PgDown", WXK_PAGEDOWN, GDK_KEY_Page_Down},
                                  {"Left", WXK_LEFT, GDK_KEY_Left},
                                  {"Right", WXK_RIGHT, GDK_KEY_Right},
                                  {"Up", WXK_UP, GDK_KEY_Up},
                                  {"Down", WXK_DOWN, GDK_KEY_Down},
                                  {"Space", WXK_SPACE, GDK_KEY_space}};

struct Chord {
  guint key;
  guint modifiers;
};

} // namespace

/// "" for a key that has no name here.
static std::string spellKey(int flags, int code) {
  const auto *named = std::ranges::find(namedKeys, code, &NamedKey::ofWx);
  const std::string key =
      named != std::end(namedKeys)        ? named->name
      : code >= WXK_F1 && code <= WXK_F24 ? "F" + std::to_string(code - WXK_F1 + 1)
      : code > ' ' && code <= '~'         ? std::string(1, g_ascii_toupper(static_cast<char>(code)))
                                          : "";
  if (key.empty())
    return "";
  return std::string(flags & wxACCEL_CTRL ? "Ctrl+" : "") + (flags & wxACCEL_ALT ? "Alt+" : "") +
         (flags & wxACCEL_SHIFT ? "Shift+" : "") + key;
}

static std::optional<Chord> parseChord(const std::string &text) {
  const wxLogNull silence;
  wxAcceleratorEntry entry;
  if (!entry.FromString('\t' + wxString::FromUTF8(text)) || spellKey(0, entry.GetKeyCode()).empty())
    return std::nullopt;
  const int code = entry.GetKeyCode(), flags = entry.GetFlags();
  const auto *named = std::ranges::find(namedKeys, code, &NamedKey::ofWx);
  const guint key = named != std::end(namedKeys) ? named->ofGtk
                    : code >= WXK_F1             ? GDK_KEY_F1 + code - WXK_F1
                    : flags & wxACCEL_SHIFT      ? gdk_keyval_to_upper(code)
                                                 : gdk_keyval_to_lower(code);
  return Chord{key, (flags & wxACCEL_CTRL ? GDK_CONTROL_MASK : 0U) |
                        (flags & wxACCEL_ALT ? GDK_MOD1_MASK : 0U) |
                        (flags & wxACCEL_SHIFT ? GDK_SHIFT_MASK : 0U)};
}

static void sendKey(GtkWidget *top, GdkEventType type, Chord chord) {
  GdkDisplay *display = gtk_widget_get_display(top);
  GdkEvent *event = gdk_event_new(type);
  // wx takes an event with the same bytes as the last for that one.
  static guint32 count = 0;
  event->key.time = ++count;
  event->key.window = GDK_WINDOW(g_object_ref(gtk_widget_get_window(top)));
  event->key.keyval = chord.key;
  event->key.state = chord.modifiers;
  event->key.string = g_strdup("");
  GdkKeymapKey *places = nullptr;
  if (int found = 0; gdk_keymap_get_entries_for_keyval(gdk_keymap_get_for_display(display),
                                                       chord.key, &places, &found)) {
    event->key.hardware_keycode = places->keycode;
    event->key.state |= places->level % 2 ? GDK_SHIFT_MASK : 0U;
  }
  g_free(places);
  gdk_event_set_device(event, gdk_seat_get_keyboard(gdk_display_get_default_seat(display)));
  gtk_main_do_event(event);
  gdk_event_free(event);
}

static void pressChord(wxWindow *window, Chord chord) {
  const wxWeakRef<wxWindow> top(wxGetTopLevelParent(window));
  // wx sees a key only in a window that has the focus, and GTK gives none without a window manager.
  // Giving an editor the focus again would select its text.
  if (!window->IsTopLevel() && !hasFocusInWindow(window))
    window->SetFocus();
  else if (window->IsTopLevel() && !gtk_window_get_focus(GTK_WINDOW(window->GetHandle())))
    gtk_widget_child_focus(window->GetHandle(), GTK_DIR_TAB_FORWARD);
  for (const GdkEventType type : {GDK_KEY_PRESS, GDK_KEY_RELEASE})
    if (top && top->GetHandle() && gtk_widget_get_window(top->GetHandle()))
      sendKey(top->GetHandle(), type, chord);
}

/// The caption of each, by its keys.
using Shortcuts = std::map<std::string, std::string>;

static void addShortcutsOf(const wxMenu *menu, Shortcuts &shortcuts) {
  for (const wxMenuItem *entry : menu->GetMenuItems()) {
    if (!entry->IsEnabled() || entry->IsSeparator())
      continue;
    if (entry->IsSubMenu())
      addShortcutsOf(entry->GetSubMenu(), shortcuts);
    else if (const std::unique_ptr<wxAcceleratorEntry> keys{entry->GetAccel()})
      shortcuts.emplace(spellKey(keys->GetFlags(), keys->GetKeyCode()),
                        utf8(entry->GetItemLabelText()));
  }
}

/// A table does not list its entries, so it is asked for each key.
static void addShortcutsOf(const wxAcceleratorTable &table, const wxMenuBar *bar,
                           Shortcuts &shortcuts) {
  constexpr int allModifiers = wxACCEL_ALT | wxACCEL_CTRL | wxACCEL_SHIFT;
  wxKeyEvent event(wxEVT_KEY_DOWN);
  for (int flags = 0; flags <= allModifiers; ++flags)
    for (int code = WXK_BACK; code <= WXK_PAGEDOWN; ++code) {
      event.m_keyCode = code;
      event.SetAltDown(flags & wxACCEL_ALT);
      event.SetControlDown(flags & wxACCEL_CTRL);
      event.SetShiftDown(flags & wxACCEL_SHIFT);
      const int command = table.GetCommand(event);
      const wxMenuItem *entry = bar && command != -1 ? bar->FindItem(command) : nullptr;
      if (command != -1)
        shortcuts.emplace(spellKey(flags, code), entry ? utf8(entry->GetItemLabelText())
                                                 : command == wxID_PRINT ? "Print"
                                                                         : "");
    }
}

static Shortcuts shortcutsOf(wxWindow *window) {
  Shortcuts shortcuts;
  const auto *frame = wxDynamicCast(wxGetTopLevelParent(window), wxFrame);
  const wxMenuBar *bar = frame ? frame->GetMenuBar() : nullptr;
  for (size_t position = 0; bar && window == frame && position < bar->GetMenuCount(); ++position)
    if (bar->IsEnabledTop(position))
      addShortcutsOf(bar->GetMenu(position), shortcuts);
  if (window->GetAcceleratorTable()->IsOk())
    addShortcutsOf(*window->GetAcceleratorTable(), bar, shortcuts);
  if (isOwnWindow(window) && (listensTo(window, wxEVT_CHAR) || listensTo(window, wxEVT_KEY_DOWN)))
    for (const char *key : sampleKeys)
      shortcuts[key];
  shortcuts.erase("");
  return shortcuts;
}

void addKeyActions(wxWindow *window, bool explores, std::vector<Action> &actions) {
  const Action anyKey{
      verb::key,
      [window](const std::string &value) { pressChord(window, parseChord(value).value()); },
      {},
      [](const std::string &value) { return parseChord(value).has_value(); }};
  if (!explores)
    return actions.push_back(anyKey);
  for (const auto &[keys, caption] : shortcutsOf(window)) {
    actions.push_back(anyKey);
    actions.back().values = {keys};
    actions.back().caption = caption;
  }
  if (wxDynamicCast(window, wxSlider)) {
    actions.push_back(anyKey);
    actions.back().values = {"End", "Home"};
    actions.back().role = remote::role::boundary;
  }
}

} // namespace guimut::probe

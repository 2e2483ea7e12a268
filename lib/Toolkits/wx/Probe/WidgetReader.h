#pragma once

#include "Probe/Core/PasswordFields.h"
#include "Probe/Core/Recorder.h"
#include "Probe/Core/VirtualTables.h"
#include "Toolkits/wx/Probe/WindowClasses.h"

#include <wx/bmpbndl.h>
#include <wx/window.h>

#include <functional>
#include <map>

class wxMenu;
class wxMenuBar;
class wxMessageDialog;

namespace guimut::probe {

inline std::string utf8(const wxString &text) { return text.empty() ? "" : text.utf8_string(); }

/// Whether the object's class is wx's own, and not one that the program derived.
inline bool belongsToWx(const void *object) {
  return fileHolding(virtualTable(object)).starts_with("libwx");
}

class WxWidgetReader : public WidgetReader {
public:
  void readPixels(Snapshot &snapshot, ReadLevel level) override;

  /// Calls `painted` once GTK has laid out and painted every shown window. Pixels can be read only
  /// during that call.
  /// False if no window is on the screen, so that no frame will come.
  bool awaitFrame(std::function<void()> painted);

  /// The menu entries and tools of the last snapshot, by their menu or tool bar and their id.
  std::map<std::pair<const void *, int>, void *> items;
  WindowClasses windowClasses;
  /// A window that is read although it is being destroyed: this is the last chance.
  wxWindow *closingWindow = nullptr;
  /// GTK's message boxes are in no list of wx's.
  std::vector<wxMessageDialog *> messageBoxes;
  /// The pop-up menu that is open.
  wxMenu *popup = nullptr;
  /// The titles of the dialogs that were cancelled in this step, by their class.
  std::vector<std::pair<std::string, std::string>> cancelledDialogs;
  /// How many events the program has had, apart from painting and idle time's; and how often it was
  /// idle.
  unsigned long eventCount = 0, idleCount = 0;
  /// Set while the probe draws a window, when the paint events are its own.
  const ReadLevel *renderingLevel = nullptr;

private:
  Snapshot readAll(ReadLevel level) override;
  void findPasswords(const std::vector<wxWindow *> &windows) const;
  void findPasswordsBelow(wxWindow *parent, bool isShown,
                          std::vector<PlainEditor> &plainEditors) const;
  bool isRecordedWindow(wxWindow *window) const;
  void readTree(Snapshot &snapshot, Siblings &siblings, wxWindow *window, bool parentVisible,
                ReadLevel level);
  void readMenuBar(Snapshot &snapshot, Siblings &siblings, wxMenuBar *bar);
  void readMenu(Snapshot &snapshot, const Widget &parent, wxMenu *menu);
  void readTools(Siblings &siblings, wxWindow *window);

  std::function<void()> afterFrame;
  std::vector<void *> awaitedClocks;
  bool frameIsFresh = false;
};

void readPicture(const wxBitmapBundle &picture, Properties &properties);
void readMnemonic(const wxString &label, Properties &properties);
void readWindowProperties(wxWindow *window, ReadLevel level, Properties &properties);

bool isPasswordField(const wxWindow *window);

/// Whether the window has the focus within its top-level window, active or not.
bool hasFocusInWindow(const wxWindow *window);

/// Whether a paint event for this window could run the program's code.
bool paintsWithProgramCode(wxWindow *window, ReadLevel level);

/// Lets guimut drive the program, if it is waiting to.
bool startRemoteControl(WxWidgetReader &reader, Recorder &recorder);

/// Adds the windows that GTK shows on wx's behalf, such as an about box or a failed assertion.
void readGtkWindows(Siblings &windows, const std::vector<wxMessageDialog *> &messageBoxes);

bool showsFailedAssertion();

/// Turns off GTK's transitions and its blinking cursor.
void disableAnimations();

} // namespace guimut::probe

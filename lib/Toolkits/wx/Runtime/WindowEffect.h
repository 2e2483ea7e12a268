// What the effects on top-level windows have in common. Each gives the window another size when it
// first shows, and again when the program sizes it.
#ifndef GUIMUT_RUNTIME_WX_WINDOW_EFFECT_H
#define GUIMUT_RUNTIME_WX_WINDOW_EFFECT_H

#include "Start.h"
#include "WindowSize.h"

namespace guimut {
namespace wx {

/// The system's dialogs have no widgets that wx knows of.
inline bool isBuiltByGtk(const wxWindow &window) {
  for (const wxChar *name :
       {wxT("wxMessageDialog"), wxT("wxFileDialog"), wxT("wxDirDialog"), wxT("wxColourDialog"),
        wxT("wxFontDialog"), wxT("wxPrintDialog"), wxT("wxPageSetupDialog")})
    if (window.IsKindOf(wxClassInfo::FindClass(name)))
      return true;
  return window.GetHandle() && !window.m_wxwindow;
}

inline bool isShownWindow(const wxWindow &window) { return window.GetHandle() && window.IsShown(); }

class WindowEffect : public ObjectEffect {
protected:
  wxWindow &window() const { return *static_cast<wxWindow *>(subject); }

  /// Called once, when the window has shown and before it is sized. Null, or why to give up.
  virtual const char *prepare() { return nullptr; }
  /// The client size that stands for the one which the program gave the window.
  virtual wxSize sizeFor(const wxSize &own) = 0;
  /// Called once, after the first sizing. Null, or why to give up.
  virtual const char *verify() { return nullptr; }
  /// Puts right what a layout has undone.
  virtual void maintain(Moment) {}

private:
  /// A window manager may insist on a size, so the attempts must end.
  enum { MostSizings = 50 };

  CheckResult enforce(Moment moment) override {
    if (!window().IsTopLevel())
      return CheckResult::refused("it is not a top-level window");
    if (isBuiltByGtk(window()))
      return CheckResult::refused("it is one of the system's dialogs");
    if (refusal)
      return CheckResult::refused(refusal);
    if (!wouldBeSeen() || (sizings == 0 && moment != Moment::Settled))
      return CheckResult::waits();
    if (sizings == 0)
      refusal = start();
    if (refusal)
      return CheckResult::refused(refusal);
    if (window().GetClientSize() != wanted && sizings < MostSizings)
      sizeAgain();
    maintain(moment);
    return CheckResult::holds();
  }

  const char *start() {
    natural = window().GetClientSize();
    const char *reason = prepare();
    if (reason)
      return reason;
    wanted = wantedBefore = possibleClientSize(window(), sizeFor(natural));
    if (wanted == natural)
      return "the screen or the window's bars allow no other size";
    ++sizings;
    resizeWindow(window(), wanted);
    reason = window().GetClientSize() == natural ? "it does not let itself be sized" : verify();
    if (reason)
      resizeWindow(window(), natural);
    return reason;
  }

  /// GTK reports sizes late, so only one that was never asked for is the program's new wish.
  void sizeAgain() {
    const wxSize now = window().GetClientSize(), naturalBefore = natural;
    if (now.x != wanted.x && now.x != wantedBefore.x)
      natural.x = now.x;
    if (now.y != wanted.y && now.y != wantedBefore.y)
      natural.y = now.y;
    if (natural != naturalBefore) {
      wantedBefore = wanted;
      wanted = possibleClientSize(window(), sizeFor(natural));
    }
    ++sizings;
    resizeWindow(window(), wanted);
  }

  bool wouldBeSeen() const override { return isShownWindow(window()); }

  const char *refusal = nullptr;
  wxSize natural, wanted, wantedBefore;
  int sizings = 0;
};

} // namespace wx
} // namespace guimut

#endif

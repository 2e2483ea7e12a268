// Follows the windows and items of all sites, and logs the facts of runtime::coverage. It sends and
// stops no event, so the program runs as it would without it.
//
// Tests are skipped where a widget is not `exercised`. So that fact is logged on the condition on
// which WindowEffect and PlacingEffect stop waiting, and at each moment at which LiveEffects would
// check them. That takes in a widget on a page that is not in front.
#ifndef GUIMUT_RUNTIME_WX_COVERAGE_RECORDER_H
#define GUIMUT_RUNTIME_WX_COVERAGE_RECORDER_H

#include "CoverageWalk.h"
#include "WidgetEffect.h"
#include "WindowEffect.h"

#include <wx/tglbtn.h>

namespace guimut {
namespace wx {

class CoverageRecorder : private wxEventFilter {
public:
  /// As with LiveEffects, the recorder outlives static objects, but leaves no pointer to its code.
  static CoverageRecorder &shared() {
    static CoverageRecorder *const recorder = new CoverageRecorder;
    static struct Listening {
      Listening() { recorder->start(); }
      ~Listening() { recorder->stop(); }
    } listening;
    return *recorder;
  }

  void follow(const Mutation &site, Target &target) {
    if (needsObject(target)) {
      wxObject *object = findObject(site, target);
      if (!object)
        return;
      if (!isItem(*object) && !object->IsKindOf(wxCLASSINFO(wxWindow)))
        return site.refused("the site gave no widget");
      followed.add(site, *object);
      if (isItem(*object))
        followed.log(object, runtime::coverage::item);
      treeHasChanged = true;
    }
    if (target.isExpressionOver)
      logPlacement(followed.find(target.object));
  }

private:
  void start() {
    wxEvtHandler::AddFilter(this);
    hook = static_cast<runtime::TouchHook *>(dlsym(RTLD_DEFAULT, runtime::touchHookSymbol));
    if (hook && !hook->touched)
      hook->touched = logTouch;
  }

  void stop() {
    wxEvtHandler::RemoveFilter(this);
    if (hook && hook->touched == logTouch)
      hook->touched = nullptr;
  }

  static void logTouch(void *object, const char *fact) {
    if (wxIsMainThread())
      shared().followed.log(object, fact);
  }

  int FilterEvent(wxEvent &event) override {
    if (!wxIsMainThread())
      return Event_Skip;
    if (marksSettledMoment(event))
      followed.visitWithout(runtime::fact::exercised,
                            [this](wxObject &object) { logPlacement(&object); });
    const wxEventType type = event.GetEventType();
    if (type == wxEVT_SIZE || type == wxEVT_SHOW)
      logPlacement(followed.find(event.GetEventObject()));
    if (type == wxEVT_SHOW || type == wxEVT_NOTEBOOK_PAGE_CHANGED)
      treeHasChanged = true;
    if (isInput(event))
      logInput(event);
    walkIfStep(event);
    return Event_Skip;
  }

  void logPlacement(wxObject *object) {
    wxWindow *window = wxDynamicCast(object, wxWindow);
    if (!window)
      return;
    const bool isWindow = window->IsTopLevel();
    followed.log(window, isWindow ? runtime::coverage::window : runtime::coverage::child);
    if (isWindow && isBuiltByGtk(*window))
      followed.log(window, runtime::fact::refused);
    if (isWindow ? isShownWindow(*window)
                 : !window->IsBeingDeleted() && showsInShownWindow(*window))
      followed.log(window, runtime::fact::exercised);
  }

  bool isInput(const wxEvent &event) const {
    static const wxEventType inputs[] = {
        wxEVT_LEFT_DOWN, wxEVT_RIGHT_DOWN,   wxEVT_LEFT_DCLICK, wxEVT_MOUSEWHEEL,  wxEVT_CHAR,
        wxEVT_BUTTON,    wxEVT_TOGGLEBUTTON, wxEVT_CHECKBOX,    wxEVT_RADIOBUTTON, wxEVT_RADIOBOX,
        wxEVT_CHOICE,    wxEVT_COMBOBOX,     wxEVT_LISTBOX,     wxEVT_SLIDER,      wxEVT_MENU};
    const wxEventType type = event.GetEventType();
    // Setters send these too, as the program fills a new window.
    if (type == wxEVT_TEXT || type == wxEVT_NOTEBOOK_PAGE_CHANGED)
      return followed.hasLogged(event.GetEventObject(), runtime::fact::applied);
    return std::find(std::begin(inputs), std::end(inputs), type) != std::end(inputs);
  }

  /// Tools send wxEVT_MENU too. That event names its item only by the id, which several may share.
  void logInput(const wxEvent &event) {
    if (event.GetEventType() != wxEVT_MENU)
      return followed.log(event.GetEventObject(), runtime::coverage::input);
    followed.visitWithout(runtime::coverage::input, [this, &event](wxObject &object) {
      const wxMenuItem *item = wxDynamicCast(&object, wxMenuItem);
      const wxToolBarToolBase *tool = wxDynamicCast(&object, wxToolBarToolBase);
      if ((item && item->GetId() == event.GetId()) || (tool && tool->GetId() == event.GetId()))
        followed.log(&object, runtime::coverage::input);
    });
  }

  /// Walks about when the probe would take a snapshot. What an input has changed is met when the
  /// program next falls idle.
  void walkIfStep(const wxEvent &event) {
    const wxEventType type = event.GetEventType();
    if (type == wxEVT_SHOW || type == wxEVT_DESTROY) {
      const wxWindow *window = wxDynamicCast(event.GetEventObject(), wxWindow);
      if (window && window->IsTopLevel())
        walk(type == wxEVT_DESTROY ? window : nullptr);
    } else if (type == wxEVT_MENU_OPEN) {
      if (wxMenu *menu = static_cast<const wxMenuEvent &>(event).GetMenu())
        CoverageWalk(followed).walkIfPopup(*menu);
    } else if (treeHasChanged &&
               (isInput(event) || (marksSettledMoment(event) && anyWindowShows()))) {
      walk(nullptr);
    }
  }

  void walk(const wxWindow *closing) {
    treeHasChanged = false;
    CoverageWalk(followed).walkWindows(closing);
  }

  static bool anyWindowShows() {
    for (const wxWindow *window : wxTopLevelWindows)
      if (isShownWindow(*window))
        return true;
    return false;
  }

  FollowedObjects followed;
  runtime::TouchHook *hook = nullptr;
  bool treeHasChanged = false;
};

} // namespace wx
} // namespace guimut

#endif

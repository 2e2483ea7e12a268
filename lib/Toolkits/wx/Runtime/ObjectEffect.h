// Ties a persistent effect to a wxObject. wx undoes changes at every layout and tells only of some,
// so one event filter checks the effects again whenever a window is sized or shown. A moment is
// settled when the program falls idle, or has just opened a window or a menu.
#ifndef GUIMUT_RUNTIME_WX_OBJECT_EFFECT_H
#define GUIMUT_RUNTIME_WX_OBJECT_EFFECT_H

#include "../../../Runtime/Amounts.h"
#include "../../../Runtime/PersistentEffect.h"
#include "Target.h"

#include <wx/eventfilter.h>
#include <wx/thread.h>
#include <wx/weakref.h>
#include <wx/window.h>

#include <vector>

namespace guimut {
namespace wx {

/// What tells that the object is being deleted. Menu items and tools cannot be tracked, but they
/// own reference data, of which wx makes no use.
inline wxTrackable &trackerOf(wxObject &object) {
  struct Tracker : wxObjectRefData, wxTrackable {};
  if (wxEvtHandler *handler = wxDynamicCast(&object, wxEvtHandler))
    return *handler;
  if (!object.GetRefData())
    object.SetRefData(new Tracker);
  return *static_cast<Tracker *>(object.GetRefData());
}

/// Whether the event comes at a settled moment.
inline bool marksSettledMoment(const wxEvent &event) {
  const wxEventType type = event.GetEventType();
  if (type != wxEVT_IDLE && type != wxEVT_SHOW)
    return type == wxEVT_MENU_OPEN;
  const wxWindow *window = wxDynamicCast(event.GetEventObject(), wxWindow);
  return type == wxEVT_IDLE ? !window : window && window->IsTopLevel() && window->IsShown();
}

class ObjectEffect : public PersistentEffect<wxObject>, private wxTrackerNode {
protected:
  /// Whether sizing or showing that window can undo the effect.
  virtual bool dependsOn(const wxObject *source) const { return source == subject; }
  /// Some window is about to lose its children and be deleted.
  virtual void beforeDestroying(wxWindow &) {}
  /// The object is gone.
  virtual void release() {}

  TwinMaker makeTwin = nullptr;
  Attribute attribute = Attribute::Unset;

private:
  friend class LiveEffects;

  void OnObjectDestroy() override {
    subject = nullptr;
    runMarked(mutation, [this] { release(); });
  }

  /// A dialog that is shown within the full expression settles before that ends, and cannot wait.
  void checkNow(Moment moment) {
    if (!isExpressionRunning || moment == Moment::Settled)
      runStep([this, moment] { check(moment); });
  }

  /// The call that takes the object, such as AddPage, has yet to run.
  bool isExpressionRunning = true;
};

/// Owns the effects, and checks them when an event may have undone them.
class LiveEffects : private wxEventFilter {
public:
  static LiveEffects &all() {
    // Windows can outlive static objects, and so do their effects. The filter must go all the
    // same, because this code may be in a plugin that is being unloaded.
    static LiveEffects *const effects = new LiveEffects;
    static struct Filtering {
      Filtering() { wxEvtHandler::AddFilter(effects); }
      ~Filtering() { wxEvtHandler::RemoveFilter(effects); }
    } filtering;
    return *effects;
  }

  ObjectEffect *find(const Mutation &mutation, const wxObject *subject) const {
    for (ObjectEffect *effect : effects)
      if (effect->subject == subject && strcmp(effect->mutation.id(), mutation.id()) == 0)
        return effect;
    return nullptr;
  }

  size_t countOf(const Mutation &mutation) const {
    size_t count = 0;
    for (const ObjectEffect *effect : effects)
      if (effect->subject && strcmp(effect->mutation.id(), mutation.id()) == 0)
        ++count;
    return count;
  }

  void add(ObjectEffect *effect, const Mutation &mutation, wxObject &subject,
           const Target &target) {
    effect->mutation = mutation;
    effect->subject = &subject;
    effect->makeTwin = target.makeTwin;
    effect->attribute = target.attribute;
    trackerOf(subject).AddNode(effect);
    effects.push_back(effect);
  }

  void endExpression(const Mutation &mutation, const wxObject *subject) const {
    if (ObjectEffect *effect = find(mutation, subject)) {
      effect->isExpressionRunning = false;
      effect->checkNow(Moment::Changing);
    }
  }

private:
  int FilterEvent(wxEvent &event) override {
    const wxEventType type = event.GetEventType();
    const bool isOfInterest = type == wxEVT_IDLE || type == wxEVT_SIZE || type == wxEVT_SHOW ||
                              type == wxEVT_MENU_OPEN || type == wxEVT_DESTROY;
    if (!isOfInterest || !wxIsMainThread())
      return Event_Skip;
    wxWindow *window = wxDynamicCast(event.GetEventObject(), wxWindow);
    if (marksSettledMoment(event))
      checkAllSettled();
    else if (!window || type == wxEVT_IDLE)
      return Event_Skip;
    else if (type == wxEVT_DESTROY)
      beforeDestroying(*window);
    else if (changesSizeAfterChecking(*window) && type == wxEVT_SIZE)
      return Event_Processed; // The window has just had a newer size event.
    return Event_Skip;
  }

  /// Effects may be added during a visit, and none is deleted before the outermost one ends.
  template <class Visitor> void visit(const Visitor &visitor) {
    ++visits;
    for (size_t next = 0; next < effects.size();) {
      ObjectEffect &effect = *effects[next++];
      if (effect.subject)
        visitor(effect);
    }
    --visits;
  }

  void checkAllSettled() {
    visit([](ObjectEffect &effect) { effect.checkNow(Moment::Settled); });
    if (visits > 0)
      return;
    std::vector<ObjectEffect *> alive;
    for (ObjectEffect *effect : effects)
      if (effect->subject || effect->isInStep())
        alive.push_back(effect);
      else
        delete effect;
    effects.swap(alive);
  }

  bool changesSizeAfterChecking(wxWindow &window) {
    if (window.IsBeingDeleted() || !window.GetHandle())
      return false;
    const wxSize before = window.GetSize();
    visit([&window](ObjectEffect &effect) {
      if (effect.dependsOn(&window))
        effect.checkNow(Moment::Changing);
    });
    return window.GetSize() != before;
  }

  void beforeDestroying(wxWindow &window) {
    visit([&window](ObjectEffect &effect) {
      // A test may create, check and delete a widget without ever falling idle.
      if (effect.subject == &window)
        effect.logIfExercised(Moment::Settled);
      effect.beforeDestroying(window);
    });
  }

  std::vector<ObjectEffect *> effects;
  int visits = 0;
};

} // namespace wx
} // namespace guimut

#endif

// A keeper makes one effect hold for one object, for as long as that lives. wx undoes changes at
// every layout and tells only of some, so one event filter asks the keepers again whenever a window
// is sized or shown, and whenever the program falls idle.
#ifndef GUIMUT_RUNTIME_WX_KEEPER_H
#define GUIMUT_RUNTIME_WX_KEEPER_H

#include "../../../Runtime/Amounts.h"
#include "Target.h"

#include <wx/eventfilter.h>
#include <wx/thread.h>
#include <wx/weakref.h>
#include <wx/window.h>

#include <vector>

namespace guimut {
namespace wx {

/// What a keeper finds when it has done what it can.
struct Outcome {
  static Outcome holds() { return Outcome{true, nullptr}; }
  static Outcome waits() { return Outcome{false, nullptr}; }
  static Outcome refused(const char *reason) { return Outcome{false, reason}; }

  bool isHeld;
  const char *refusal;
};

/// In the middle of construction or layout, or at rest: idle, or with a window or menu just opened.
enum class Moment { Changing, Settled };

/// What tells of the object's death. Menu items and tools cannot be tracked, but they own reference
/// data, of which wx makes no use.
inline wxTrackable &lifeOf(wxObject &object) {
  struct Life : wxObjectRefData, wxTrackable {};
  if (wxEvtHandler *handler = wxDynamicCast(&object, wxEvtHandler))
    return *handler;
  if (!object.GetRefData())
    object.SetRefData(new Life);
  return *static_cast<Life *>(object.GetRefData());
}

class Keeper : private wxTrackerNode {
public:
  Keeper() = default;
  Keeper(const Keeper &) = delete;
  Keeper &operator=(const Keeper &) = delete;

  /// How many objects one mutant may change at once. Effects that lay windows out set a limit, so
  /// that a site in a long loop cannot stall the program.
  static size_t mostAtOnce() { return static_cast<size_t>(-1); }

protected:
  /// Makes the effect hold, or hold again, and checks that it does.
  virtual Outcome enforce(Moment moment) = 0;
  /// Whether the user would see the object now, were it not for the effect.
  virtual bool wouldBeSeen() const = 0;
  /// Whether sizing or showing that window can undo the effect.
  virtual bool dependsOn(const wxObject *source) const { return source == subject; }
  /// Some window is about to lose its children and die.
  virtual void beforeDestroying(wxWindow &) {}
  /// The object is gone.
  virtual void release() {}

  wxObject *subject = nullptr;
  TwinMaker makeTwin = nullptr;

private:
  friend class Keepers;

  void OnObjectDestroy() override {
    subject = nullptr;
    runMarked(mutation, [this] { release(); });
  }

  void check(Moment moment) {
    if (!subject || isBusy || (isExpressionRunning && moment != Moment::Settled))
      return;
    isBusy = true;
    Outcome outcome = Outcome::waits();
    runMarked(mutation, [&] { outcome = enforce(moment); });
    isBusy = false;
    isHeld = outcome.isHeld;
    if (outcome.refusal)
      mutation.refused(outcome.refusal);
    if (isHeld)
      mutation.applied();
    if (moment == Moment::Settled)
      noteIfSeen();
  }

  void noteIfSeen() const {
    if (subject && isHeld && wouldBeSeen())
      mutation.exercised();
  }

  Mutation mutation;
  /// The call that takes the object, such as AddPage, has yet to run.
  bool isExpressionRunning = true;
  bool isBusy = false;
  bool isHeld = false;
};

class Keepers : private wxEventFilter {
public:
  static Keepers &all() {
    // Windows can outlive static objects, and so do their keepers. The filter must go all the
    // same, because this code may be in a plugin that is being unloaded.
    static Keepers *const keepers = new Keepers;
    static struct Filtering {
      Filtering() { wxEvtHandler::AddFilter(keepers); }
      ~Filtering() { wxEvtHandler::RemoveFilter(keepers); }
    } filtering;
    return *keepers;
  }

  Keeper *find(const Mutation &mutation, const wxObject *subject) const {
    for (Keeper *keeper : keepers)
      if (keeper->subject == subject && strcmp(keeper->mutation.id(), mutation.id()) == 0)
        return keeper;
    return nullptr;
  }

  size_t countOf(const Mutation &mutation) const {
    size_t count = 0;
    for (const Keeper *keeper : keepers)
      if (keeper->subject && strcmp(keeper->mutation.id(), mutation.id()) == 0)
        ++count;
    return count;
  }

  void add(Keeper *keeper, const Mutation &mutation, wxObject &subject, TwinMaker makeTwin) {
    keeper->mutation = mutation;
    keeper->subject = &subject;
    keeper->makeTwin = makeTwin;
    lifeOf(subject).AddNode(keeper);
    keepers.push_back(keeper);
  }

  void endExpression(const Mutation &mutation, const wxObject *subject) const {
    if (Keeper *keeper = find(mutation, subject)) {
      keeper->isExpressionRunning = false;
      keeper->check(Moment::Changing);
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
    const bool windowAppears =
        type == wxEVT_SHOW && window && window->IsTopLevel() && window->IsShown();
    if (type == wxEVT_MENU_OPEN || (type == wxEVT_IDLE && !window) || windowAppears)
      settle();
    else if (!window || type == wxEVT_IDLE)
      return Event_Skip;
    else if (type == wxEVT_DESTROY)
      beforeDestroying(*window);
    else if (changesSizeAfterChecking(*window) && type == wxEVT_SIZE)
      return Event_Processed; // The window has just had a newer size event.
    return Event_Skip;
  }

  /// Keepers may be added during a visit, and none is deleted before the outermost one ends.
  template <class Visitor> void visit(const Visitor &visitor) {
    ++visits;
    for (size_t next = 0; next < keepers.size();) {
      Keeper &keeper = *keepers[next++];
      if (keeper.subject)
        visitor(keeper);
    }
    --visits;
  }

  void settle() {
    visit([](Keeper &keeper) { keeper.check(Moment::Settled); });
    if (visits > 0)
      return;
    std::vector<Keeper *> alive;
    for (Keeper *keeper : keepers)
      if (keeper->subject || keeper->isBusy)
        alive.push_back(keeper);
      else
        delete keeper;
    keepers.swap(alive);
  }

  bool changesSizeAfterChecking(wxWindow &window) {
    if (window.IsBeingDeleted() || !window.GetHandle())
      return false;
    const wxSize before = window.GetSize();
    visit([&window](Keeper &keeper) {
      if (keeper.dependsOn(&window))
        keeper.check(Moment::Changing);
    });
    return window.GetSize() != before;
  }

  void beforeDestroying(wxWindow &window) {
    visit([&window](Keeper &keeper) {
      // A test may create, check and delete a widget without ever falling idle.
      if (keeper.subject == &window)
        keeper.noteIfSeen();
      keeper.beforeDestroying(window);
    });
  }

  std::vector<Keeper *> keepers;
  int visits = 0;
};

} // namespace wx
} // namespace guimut

#endif

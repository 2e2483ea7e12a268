// What the effects that move or size one widget have in common. They wait for its window to show.
#ifndef GUIMUT_RUNTIME_WX_PLACING_EFFECT_H
#define GUIMUT_RUNTIME_WX_PLACING_EFFECT_H

#include "Geometry.h"
#include "WidgetEffect.h"

#include <set>

namespace guimut {
namespace wx {

class PlacingEffect : public WidgetEffect {
public:
  static size_t mostAtOnce() { return 100; }

protected:
  virtual CheckResult place(Moment moment) = 0;

  GeometryOverride placement;

private:
  CheckResult change(Moment moment) override {
    if (!showsInShownWindow(widget()))
      return CheckResult::waits();
    // A test sees a success at once. Failure means nothing halfway through a layout, nor on a page
    // that is not in front, which may not have been laid out.
    const CheckResult result = place(moment);
    return result.isHeld || (moment == Moment::Settled && wouldBeSeen()) ? result
                                                                         : CheckResult::waits();
  }
};

class MovingEffect : public PlacingEffect {
protected:
  virtual CheckResult move(Moment moment) = 0;

private:
  CheckResult place(Moment moment) override {
    return gtk::isPlacedByWx(widget()) && !isBar(widget())
               ? move(moment)
               : CheckResult::refused(
                     "it is a bar, a notebook page or a tool, which cannot be moved");
  }
};

/// Two widgets that one effect has taken. A site in a loop mutates many siblings, which would
/// otherwise move after each other, or swap twice.
class Pair {
public:
  static bool isTaken(const wxWindow &widget) { return taken().count(&widget) > 0; }

  void take(const wxWindow &widget, wxWindow &sibling) {
    drop();
    members[0] = &widget;
    members[1] = &sibling;
    partner = &sibling;
    taken().insert(members, members + 2);
  }

  void drop() {
    for (const wxWindow *&member : members) {
      taken().erase(member);
      member = nullptr;
    }
    partner.Release();
  }

  /// The sibling, as long as it is one and is shown.
  wxWindow *partnerOf(const wxWindow &widget) const {
    const bool isValid = partner && !partner->IsBeingDeleted() && partner->IsShown() &&
                         partner->GetParent() == widget.GetParent();
    return isValid ? partner.get() : nullptr;
  }

  bool includes(const wxObject *object) const {
    return object == members[0] || object == members[1];
  }

private:
  static std::set<const wxWindow *> &taken() {
    static std::set<const wxWindow *> *const widgets = new std::set<const wxWindow *>;
    return *widgets;
  }

  const wxWindow *members[2] = {nullptr, nullptr};
  wxWindowRef partner;
};

class PairingEffect : public MovingEffect {
protected:
  Pair pair;

private:
  bool dependsOn(const wxObject *source) const override { return pair.includes(source); }
  void release() override { pair.drop(); }
};

} // namespace wx
} // namespace guimut

#endif

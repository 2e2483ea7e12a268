// What the effects that add a widget beside another have in common. In a sizer the original asks
// for room for two and then shares what it gets. Elsewhere the extra one takes a free spot.
#ifndef GUIMUT_RUNTIME_WX_ADDING_WIDGET_EFFECT_H
#define GUIMUT_RUNTIME_WX_ADDING_WIDGET_EFFECT_H

#include "ExtraWidget.h"
#include "WindowSize.h"

namespace guimut {
namespace wx {

class AddingWidgetEffect : public WithExtraWidget<WidgetEffect> {
public:
  static size_t mostAtOnce() { return 100; }

protected:
  /// Null, if there is no way to make one.
  virtual wxWindow *makeExtra(wxWindow *parent) = 0;
  virtual void copyFromOriginal(wxWindow &, Moment) {}
  /// The size that the extra widget would like beside an original of that size.
  virtual wxSize sizeBeside(const wxSize &original) const = 0;
  virtual void joinNotebook(wxNotebook &notebook) = 0;

private:
  enum { Gap = 4 };

  CheckResult change(Moment moment) override {
    const CheckResult readiness = ExtraWidget::readiness(widget(), moment);
    if (!readiness.isHeld && (readiness.refusal || !extra.wasMade()))
      return readiness;
    if (!extra.wasMade())
      make();
    if (!extra.get())
      return CheckResult::refused(refusal ? refusal
                                          : "guimut cannot construct another of its class");
    extra.follow(widget());
    copyFromOriginal(*extra.get(), moment);
    if (!gtk::isPlacedByWx(widget()) || !gtk::isPlacedByWx(*extra.get()))
      return CheckResult::holds();
    // Until the window shows, the program may still measure the original.
    if (!isArranged && (moment != Moment::Settled || !WidgetEffect::wouldBeSeen())) {
      extra.cover(widget());
      return CheckResult::holds();
    }
    isArranged = true;
    if (moment == Moment::Settled && sizerItemOf(widget()))
      reserveRoom();
    arrange();
    return CheckResult::holds();
  }

  void make() {
    wxWindow *made = nullptr;
    refusal = TwinConstruction::run([&] { made = makeExtra(widget().GetParent()); });
    extra.adopt(made);
    if (!extra.get() || extra.joinToolBar(widget()))
      return;
    if (wxNotebook *notebook = notebookOf(widget()))
      joinNotebook(*notebook);
  }

  bool isStacked() const {
    const wxBoxSizer *box = wxDynamicCast(widget().GetContainingSizer(), wxBoxSizer);
    return box && box->IsVertical();
  }

  /// Measuring a native control makes GTK lay it out, so that is done only when its text changes.
  void reserveRoom() {
    const wxSize minSize = widget().GetMinSize();
    if (hasReserved && minSize == reserved && widget().GetLabel() == measuredLabel &&
        !widget().GetSizer())
      return;
    if (!hasReserved || minSize != reserved)
      ownMinSize = minSize;
    hasReserved = true;
    measuredLabel = widget().GetLabel();
    widget().SetMinSize(ownMinSize);
    const wxSize own = widget().GetEffectiveMinSize(), theirs = sizeBeside(own);
    reserved = isStacked() ? wxSize(std::max(own.x, theirs.x), own.y + Gap + theirs.y)
                           : wxSize(own.x + Gap + theirs.x, std::max(own.y, theirs.y));
    widget().SetMinSize(reserved);
    if (reserved != minSize)
      growWindowByAtMost(reserved - own);
  }

  /// So that the extra widget pushes nothing out of view.
  void growWindowByAtMost(const wxSize &most) {
    wxWindow *window = wxGetTopLevelParent(&widget());
    wxSize lack(0, 0);
    for (wxWindow *outer = widget().GetParent(); outer != window->GetParent();
         outer = outer->GetParent())
      if (outer->GetSizer())
        lack.IncTo(outer->GetSizer()->GetMinSize() - outer->GetVirtualSize());
    lack.DecTo(most);
    if (lack != wxSize(0, 0))
      resizeWindow(*window, possibleClientSize(*window, window->GetClientSize() + lack));
    window->Layout();
    layoutOwnerOf(widget()).Layout();
  }

  void arrange() {
    wxWindow &other = *extra.get();
    const wxRect requested = extra.mustFillFrame(widget())
                                 ? wxRect(widget().GetParent()->GetClientSize())
                                 : placement.requested(widget());
    wxRect own = requested, theirs = sizerItemOf(widget()) ? wxRect() : freeSpotBeside(requested);
    if (theirs.IsEmpty()) {
      const bool isBelow = isStacked();
      const wxSize half = isBelow
                              ? wxSize(requested.width, std::max(1, (requested.height - Gap) / 2))
                              : wxSize(std::max(1, (requested.width - Gap) / 2), requested.height);
      wxSize size = sizeBeside(half);
      size.DecTo(requested.GetSize());
      // The reserved room is the extra widget's, even if that is the larger one.
      if (!hasReserved)
        size.DecTo(half);
      int &length = isBelow ? own.height : own.width;
      length = std::max(1, length - Gap - (isBelow ? size.y : size.x));
      theirs = wxRect(isBelow ? wxPoint(requested.x, requested.y + length + Gap)
                              : wxPoint(requested.x + length + Gap,
                                        requested.y + (requested.height - size.y) / 2),
                      size);
    }
    placement.apply(widget(), own);
    setUnscrolledRect(other, theirs);
  }

  wxRect freeSpotBeside(const wxRect &requested) const {
    const wxWindow &parent = *widget().GetParent();
    const wxSize size = sizeBeside(requested.GetSize());
    const wxPoint corners[] = {wxPoint(requested.x + requested.width + Gap, requested.y),
                               wxPoint(requested.x, requested.y + requested.height + Gap),
                               wxPoint(requested.x - Gap - size.x, requested.y),
                               wxPoint(requested.x, requested.y - Gap - size.y)};
    for (const wxPoint &corner : corners) {
      const wxRect spot(corner, size);
      bool isFree = wxRect(parent.GetVirtualSize()).Contains(spot);
      for (const wxWindow *sibling : siblingsNear(widget(), requested))
        isFree = isFree && (sibling == extra.get() || !unscrolledRect(*sibling).Intersects(spot));
      if (isFree)
        return spot;
    }
    return wxRect();
  }

  const char *refusal = nullptr;
  GeometryOverride placement;
  wxSize ownMinSize, reserved;
  wxString measuredLabel;
  bool hasReserved = false;
  bool isArranged = false;
};

} // namespace wx
} // namespace guimut

#endif

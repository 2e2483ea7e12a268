// What the effects that add a widget beside another have in common. In a sizer the original asks
// for room for two and then shares what it gets. Elsewhere the newcomer takes a free spot.
#ifndef GUIMUT_RUNTIME_WX_NEIGHBOUR_H
#define GUIMUT_RUNTIME_WX_NEIGHBOUR_H

#include "Companion.h"
#include "WindowSize.h"

namespace guimut {
namespace wx {

class NeighbourKeeper : public Accompanied<WidgetKeeper> {
public:
  static size_t mostAtOnce() { return 100; }

protected:
  /// Null, if there is no way to make one.
  virtual wxWindow *makeNeighbour(wxWindow *parent) = 0;
  virtual void update(wxWindow &, Moment) {}
  /// The size that the neighbour would like beside an original of that size.
  virtual wxSize sizeBeside(const wxSize &original) const = 0;
  virtual void joinNotebook(wxNotebook &notebook) = 0;

private:
  enum { Gap = 4 };

  Outcome change(Moment moment) override {
    const Outcome readiness = Companion::readiness(widget(), moment);
    if (!readiness.isHeld && (readiness.refusal || !companion.wasMade()))
      return readiness;
    if (!companion.wasMade())
      make();
    if (!companion.get())
      return Outcome::refused(refusal ? refusal : "guimut cannot construct another of its class");
    companion.follow(widget());
    update(*companion.get(), moment);
    if (!gtk::isPlacedByWx(widget()) || !gtk::isPlacedByWx(*companion.get()))
      return Outcome::holds();
    // Until the window shows, the program may still measure the original.
    if (!isArranged && (moment != Moment::Settled || !WidgetKeeper::wouldBeSeen())) {
      companion.cover(widget());
      return Outcome::holds();
    }
    isArranged = true;
    if (moment == Moment::Settled && sizerItemOf(widget()))
      reserveRoom();
    arrange();
    return Outcome::holds();
  }

  void make() {
    wxWindow *made = nullptr;
    refusal = TwinConstruction::run([&] { made = makeNeighbour(widget().GetParent()); });
    companion.adopt(made);
    if (!companion.get() || companion.joinToolBar(widget()))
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

  /// So that the newcomer pushes nothing out of view.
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
    wxWindow &other = *companion.get();
    const wxRect home = companion.standsInForFrame(widget())
                            ? wxRect(widget().GetParent()->GetClientSize())
                            : pin.home(widget());
    wxRect own = home, theirs = sizerItemOf(widget()) ? wxRect() : freeSpotBeside(home);
    if (theirs.IsEmpty()) {
      const bool isBelow = isStacked();
      const wxSize half = isBelow ? wxSize(home.width, std::max(1, (home.height - Gap) / 2))
                                  : wxSize(std::max(1, (home.width - Gap) / 2), home.height);
      wxSize size = sizeBeside(half);
      size.DecTo(home.GetSize());
      // The reserved room is the neighbour's, even if it is the larger of the two.
      if (!hasReserved)
        size.DecTo(half);
      int &length = isBelow ? own.height : own.width;
      length = std::max(1, length - Gap - (isBelow ? size.y : size.x));
      theirs = wxRect(isBelow ? wxPoint(home.x, home.y + length + Gap)
                              : wxPoint(home.x + length + Gap, home.y + (home.height - size.y) / 2),
                      size);
    }
    pin.put(widget(), own);
    setRestingRect(other, theirs);
  }

  wxRect freeSpotBeside(const wxRect &home) const {
    const wxWindow &parent = *widget().GetParent();
    const wxSize size = sizeBeside(home.GetSize());
    const wxPoint corners[] = {
        wxPoint(home.x + home.width + Gap, home.y), wxPoint(home.x, home.y + home.height + Gap),
        wxPoint(home.x - Gap - size.x, home.y), wxPoint(home.x, home.y - Gap - size.y)};
    for (const wxPoint &corner : corners) {
      const wxRect spot(corner, size);
      bool isFree = wxRect(parent.GetVirtualSize()).Contains(spot);
      for (const wxWindow *sibling : siblingsNear(widget(), home))
        isFree = isFree && (sibling == companion.get() || !restingRect(*sibling).Intersects(spot));
      if (isFree)
        return spot;
    }
    return wxRect();
  }

  const char *refusal = nullptr;
  Pin pin;
  wxSize ownMinSize, reserved;
  wxString measuredLabel;
  bool hasReserved = false;
  bool isArranged = false;
};

} // namespace wx
} // namespace guimut

#endif

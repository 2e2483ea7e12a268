// MLWP for wx: the widget or item changes places with a sibling, and both are fully visible.
#ifndef GUIMUT_OPERATORS_MLWP_WX_H
#define GUIMUT_OPERATORS_MLWP_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/ItemEffect.h"
#include "../../lib/Toolkits/wx/Runtime/PlacingEffect.h"

#include <wx/gbsizer.h>
#include <wx/splitter.h>

namespace guimut {
namespace wx {

/// Notes which widgets of a layout are whole, to tell afterwards whether a swap harmed any.
class WholeWidgets {
public:
  explicit WholeWidgets(const wxWindow &root) {
    for (wxWindow *widget : widgetsBelow(root))
      if (widget->IsShown() && isWhollyInView(*widget)) {
        wxSize least = widget->GetEffectiveMinSize();
        least.DecTo(widget->GetSize());
        widgets.push_back(Whole{widget, least});
      }
  }

  bool areStillWhole() const {
    return std::all_of(widgets.begin(), widgets.end(), [](const Whole &whole) {
      return !whole.widget ||
             (isWhollyInView(*whole.widget) && whole.widget->GetSize().x >= whole.least.x &&
              whole.widget->GetSize().y >= whole.least.y);
    });
  }

private:
  struct Whole {
    wxWindowRef widget;
    wxSize least;
  };
  std::vector<Whole> widgets;
};

/// Each item keeps its flags, so the layout can make the best of the new order.
inline void swapSizerItems(wxSizer &sizer, wxSizerItem &one, wxSizerItem &other) {
  if (sizer.IsKindOf(wxCLASSINFO(wxGridBagSizer))) {
    wxGBSizerItem &first = static_cast<wxGBSizerItem &>(one);
    wxGBSizerItem &second = static_cast<wxGBSizerItem &>(other);
    const wxGBPosition position = first.GetPos();
    const wxGBSpan span = first.GetSpan();
    // While an item knows its sizer, it refuses a cell that is taken.
    first.SetGBSizer(nullptr);
    second.SetGBSizer(nullptr);
    first.SetPos(second.GetPos());
    first.SetSpan(second.GetSpan());
    second.SetPos(position);
    second.SetSpan(span);
    first.SetGBSizer(static_cast<wxGridBagSizer *>(&sizer));
    second.SetGBSizer(first.GetGBSizer());
    return;
  }
  for (wxSizerItem *&item : sizer.GetChildren())
    item = item == &one ? &other : item == &other ? &one : item;
}

class SwappedWidget : public PairingEffect {
  enum class Way { InSizer, Positions, Rectangles };

  CheckResult move(Moment moment) override {
    wxWindow *partner = pair.partnerOf(widget());
    if (way == Way::InSizer && swappedIn && swappedIn == widget().GetContainingSizer())
      return CheckResult::holds();
    if (partner && way != Way::InSizer) {
      holdSwapped(*partner);
      return CheckResult::holds();
    }
    // An attempt lays the window out, which wakes the idle loop. So it waits for something to
    // change.
    const wxRect requested = placement.requested(widget());
    if (moment == Moment::Settled && (requested != triedAt || widget().GetParent() != triedIn ||
                                      (!wasTriedInSight && wouldBeSeen()))) {
      triedAt = requested;
      triedIn = widget().GetParent();
      wasTriedInSight = wouldBeSeen();
      if (findSwap())
        return CheckResult::holds();
    }
    return CheckResult::refused("no sibling can change places with it and leave all fully visible");
  }

  bool findSwap() {
    pair.drop();
    swappedIn = nullptr;
    placement.restore(widget());
    if (Pair::isTaken(widget()) || !isWhollyInView(widget()))
      return false;
    const size_t mostAttempts = 8;
    std::vector<wxWindow *> siblings;
    for (wxWindow *sibling : siblingsNear(widget(), unscrolledRect(widget())))
      if (siblings.size() < mostAttempts && !Pair::isTaken(*sibling) && isWhollyInView(*sibling))
        siblings.push_back(sibling);

    const WholeWidgets before(layoutOwnerOf(widget()));
    for (wxWindow *sibling : siblings)
      if (swapInSizer(*sibling, before))
        return true;
    // Panes have to fit between their sashes, while controls had better keep their size.
    const bool isPane =
        holdsWidgets(widget()) || widget().GetParent()->IsKindOf(wxCLASSINFO(wxSplitterWindow));
    for (wxWindow *sibling : siblings)
      if (swapByOverrides(*sibling, isPane ? Way::Rectangles : Way::Positions, before) ||
          swapByOverrides(*sibling, isPane ? Way::Positions : Way::Rectangles, before))
        return true;
    return false;
  }

  /// The item of `sizer` that holds the widget, itself or in a sizer of its own.
  static wxSizerItem *itemAround(wxWindow &widget, const wxSizer &sizer) {
    for (wxSizerItem *item : sizer.GetChildren())
      if (item->GetWindow() == &widget ||
          (item->IsSizer() && (item->GetSizer() == widget.GetContainingSizer() ||
                               item->GetSizer()->GetItem(&widget, true))))
        return item;
    return nullptr;
  }

  bool swapInSizer(wxWindow &sibling, const WholeWidgets &before) {
    wxSizer *sizer = widget().GetContainingSizer();
    wxSizerItem *own = sizerItemOf(widget());
    wxSizerItem *theirs = own ? itemAround(sibling, *sizer) : nullptr;
    if (!theirs)
      return false;
    const wxPoint position = widget().GetPosition();
    swapSizerItems(*sizer, *own, *theirs);
    layoutOwnerOf(widget()).Layout();
    if (widget().GetPosition() != position && before.areStillWhole()) {
      way = Way::InSizer;
      swappedIn = sizer;
      pair.take(widget(), sibling);
      return true;
    }
    swapSizerItems(*sizer, *own, *theirs);
    layoutOwnerOf(widget()).Layout();
    return false;
  }

  bool swapByOverrides(wxWindow &sibling, Way how, const WholeWidgets &before) {
    const wxPoint position = widget().GetPosition();
    const size_t apart = countApart(sibling);
    way = how;
    partnerPlacement = GeometryOverride();
    holdSwapped(sibling);
    if (widget().GetPosition() != position && before.areStillWhole() &&
        countApart(sibling) >= apart) {
      pair.take(widget(), sibling);
      return true;
    }
    placement.restore(widget());
    partnerPlacement.restore(sibling);
    return false;
  }

  size_t countApart(const wxWindow &sibling) const {
    return siblingsNear(widget(), unscrolledRect(widget())).size() +
           siblingsNear(sibling, unscrolledRect(sibling)).size();
  }

  void holdSwapped(wxWindow &partner) {
    const wxRect own = placement.requested(widget()), theirs = partnerPlacement.requested(partner);
    placement.apply(widget(), way == Way::Rectangles ? theirs : movedTo(own, theirs));
    partnerPlacement.apply(partner, way == Way::Rectangles ? own : movedTo(theirs, own));
  }

  /// `rect` in the place of `other`, so that the two together span what they did.
  static wxRect movedTo(wxRect rect, const wxRect &other) {
    rect.x = rect.x < other.x ? other.x + other.width - rect.width : other.x;
    rect.y = rect.y < other.y ? other.y + other.height - rect.height : other.y;
    return rect;
  }

  GeometryOverride partnerPlacement;
  Way way = Way::InSizer;
  const wxSizer *swappedIn = nullptr;
  wxRect triedAt;
  const wxWindow *triedIn = nullptr;
  bool wasTriedInSight = false;
};

class SwappedItem : public ItemEffect {
  /// Until the container is complete, the program may count on the order in which it fills it.
  CheckResult change(const ItemPlace &place, Moment moment) override {
    if (moment != Moment::Settled)
      return CheckResult::waits();
    const void *own = itemAt(place, place.index);
    if (swapped().count(own))
      return CheckResult::holds();
    for (const int step : {1, -1}) {
      const int other = neighbour(place, step);
      if (other == wxNOT_FOUND)
        continue;
      const size_t from = static_cast<size_t>(other);
      const void *partner = itemAt(place, from);
      if (swapped().count(partner))
        continue;
      // The two moves leave the separators between them where they were.
      ignoreLookupAssertsIn(place);
      if (!move(place, place.index, from))
        continue;
      move(place, step > 0 ? from - 1 : from + 1, place.index);
      pair[0] = own;
      pair[1] = partner;
      swapped().insert(pair, pair + 2);
      return CheckResult::holds();
    }
    return CheckResult::refused("it has no neighbour to change places with");
  }

  /// Radio items are grouped by their order, so they stay among their own kind.
  static int neighbour(const ItemPlace &place, int step) {
    const bool isRadio = kindAt(place, place.index) == wxITEM_RADIO;
    for (size_t at = place.index + static_cast<size_t>(step); at < countOf(place);
         at += static_cast<size_t>(step)) {
      const wxItemKind kind = kindAt(place, at);
      if (isRadio != (kind == wxITEM_RADIO))
        break;
      if (kind != wxITEM_SEPARATOR)
        return static_cast<int>(at);
    }
    return wxNOT_FOUND;
  }

  static bool move(const ItemPlace &place, size_t from, size_t to) {
    if (from == to)
      return true;
    if (place.menu) {
      moveItem(*place.menu->FindItemByPosition(from), *place.menu, to);
    } else if (place.menuBar) {
      const wxString label = place.menuBar->GetMenuLabel(from);
      const bool isEnabled = place.menuBar->IsEnabledTop(from);
      place.menuBar->Insert(to, place.menuBar->Remove(from), label);
      place.menuBar->EnableTop(to, isEnabled);
    } else if (place.drawnBar) {
      aui::move(*place.drawnBar, from, to);
    } else {
      wxToolBarToolBase *tool = takeTool(*place.toolBar, from);
      return tool && place.toolBar->InsertTool(to, tool) && place.toolBar->Realize();
    }
    return true;
  }

  /// A site in a loop mutates both of a pair, which must not swap back.
  static std::set<const void *> &swapped() {
    static std::set<const void *> *const items = new std::set<const void *>;
    return *items;
  }

  void release() override {
    for (const void *item : pair)
      swapped().erase(item);
  }

  const void *pair[2] = {nullptr, nullptr};
};

inline void mlwp(const Mutation &mutation, Target &target) {
  startEffect<SwappedWidget, SwappedItem>(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif

// EWWAS and RWWAS for wx: the window and every widget in it, fonts too, are scaled alike.
#ifndef GUIMUT_OPERATORS_EWWAS_WX_H
#define GUIMUT_OPERATORS_EWWAS_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/WindowEffect.h"

#include <wx/splitter.h>
#include <wx/stattext.h>

#include <map>

namespace guimut {
namespace wx {

inline void scaleSpacing(wxSizer &sizer, double factor) {
  if (wxGridSizer *grid = wxDynamicCast(&sizer, wxGridSizer)) {
    grid->SetHGap(scaled(grid->GetHGap(), factor));
    grid->SetVGap(scaled(grid->GetVGap(), factor));
  }
  for (wxSizerItem *item : sizer.GetChildren()) {
    item->SetBorder(scaled(item->GetBorder(), factor));
    if (item->IsSpacer())
      item->SetMinSize(scaled(item->GetMinSize(), factor));
    else if (item->IsSizer())
      scaleSpacing(*item->GetSizer(), factor);
  }
}

/// A widget as it was. All are measured before any is scaled, because each affects the others.
class Unscaled {
public:
  explicit Unscaled(wxWindow &measured)
      : widget(&measured), font(measured.GetFont()), rect(unscrolledRect(measured)),
        minSize(measured.GetMinSize()), maxSize(measured.GetMaxSize()) {
    // GTK's padding does not follow the font. Labels have none, and must be free to grow.
    if (!holdsWidgets(measured) && !measured.IsKindOf(wxCLASSINFO(wxStaticText)))
      minSize = measured.GetEffectiveMinSize();
    if (const wxSplitterWindow *splitter = wxDynamicCast(&measured, wxSplitterWindow))
      sash = splitter->GetSashPosition();
  }

  /// For a widget that came late, and took the font of a parent that was already scaled.
  void keepInheritedFont() {
    if (font.GetFractionalPointSize() == widget->GetParent()->GetFont().GetFractionalPointSize())
      font = wxFont();
  }

  void scaleContents(double factor) const {
    if (!widget)
      return;
    if (font.IsOk())
      widget->SetFont(font.Scaled(static_cast<float>(factor)));
    if (widget->GetSizer())
      scaleSpacing(*widget->GetSizer(), factor);
    if (widget->IsTopLevel() || !widget->GetParent()->IsClientAreaChild(widget))
      return;
    widget->SetMaxSize(scaled(maxSize, factor));
    widget->SetMinSize(scaled(minSize, factor));
  }

  void scalePlace(double factor) const {
    if (!widget || widget->IsTopLevel())
      return;
    if (!widget->GetContainingSizer() && gtk::isPlacedByWx(*widget) &&
        widget->GetParent()->IsClientAreaChild(widget))
      setUnscrolledRect(*widget, wxRect(wxPoint(scaled(rect.x, factor), scaled(rect.y, factor)),
                                        scaled(rect.GetSize(), factor)));
    if (sash > 0)
      static_cast<wxSplitterWindow &>(*widget).SetSashPosition(scaled(sash, factor));
    if (widget->GetSizer())
      widget->Layout();
  }

private:
  wxWindowRef widget;
  wxFont font;
  wxRect rect;
  wxSize minSize, maxSize;
  int sash = 0;
};

template <bool expands> class ScaledWindow : public WindowEffect {
  static double factor() { return expands ? expansion : reduction; }

  const char *prepare() override {
    first = window().GetClientSize();
    if (possibleClientSize(window(), scaled(first, factor())).y != scaled(first.y, factor()))
      return "the screen has no room for it";
    unplaced = measureNewWidgets();
    unplaced.insert(unplaced.begin(), Unscaled(window()));
    for (wxWindow *bar : window().GetChildren())
      if (!bar->IsTopLevel() && !window().IsClientAreaChild(bar)) {
        unplaced.push_back(Unscaled(*bar));
        for (wxWindow *control : clientChildren(*bar))
          unplaced.push_back(Unscaled(*control));
      }
    if (const wxFrame *frame = wxDynamicCast(subject, wxFrame))
      if (wxMenuBar *bar = frame->GetMenuBar())
        bar->SetFont(bar->GetFont().Scaled(static_cast<float>(factor())));
    for (const Unscaled &widget : unplaced)
      widget.scaleContents(factor());
    return nullptr;
  }

  /// When the program fits the window to its scaled widgets, the result is scaled already.
  wxSize sizeFor(const wxSize &own) override {
    const bool isFitted = own != first && window().GetSizer() &&
                          own == window().GetSizer()->ComputeFittingClientSize(&window());
    return isFitted ? own : scaled(own, factor());
  }

  void maintain(Moment moment) override {
    if (moment != Moment::Settled)
      return;
    if (unplaced.empty()) {
      unplaced = measureNewWidgets();
      for (Unscaled &widget : unplaced)
        widget.keepInheritedFont();
      for (const Unscaled &widget : unplaced)
        widget.scaleContents(factor());
    }
    if (unplaced.empty())
      return;
    window().Layout();
    for (const Unscaled &widget : unplaced)
      widget.scalePlace(factor());
    window().SendSizeEvent();
    unplaced.clear();
  }

  std::vector<Unscaled> measureNewWidgets() {
    std::vector<Unscaled> found;
    for (wxWindow *widget : widgetsBelow(window())) {
      wxWindowRef &entry = known[widget];
      if (!entry)
        found.push_back(Unscaled(*widget));
      entry = widget;
    }
    return found;
  }

  wxSize first;
  std::vector<Unscaled> unplaced;
  /// A new widget may have the address of a dead one.
  std::map<const wxWindow *, wxWindowRef> known;
};

inline void ewwas(const Mutation &mutation, Target &target) {
  startEffect<ScaledWindow<true>>(mutation, target);
}

inline void rwwas(const Mutation &mutation, Target &target) {
  startEffect<ScaledWindow<false>>(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif

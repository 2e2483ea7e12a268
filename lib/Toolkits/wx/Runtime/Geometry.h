// Where widgets are, and how much of them can be seen.
#ifndef GUIMUT_RUNTIME_WX_GEOMETRY_H
#define GUIMUT_RUNTIME_WX_GEOMETRY_H

#include "Gtk.h"

#include <wx/bookctrl.h>
#include <wx/sizer.h>
#include <wx/statbox.h>
#include <wx/toplevel.h>

#include <algorithm>
#include <vector>

namespace guimut {
namespace wx {

inline int scaled(int length, double factor) {
  return length > 0 ? std::max(1, wxRound(length * factor)) : length;
}
inline wxSize scaled(const wxSize &size, double factor) {
  return wxSize(scaled(size.x, factor), scaled(size.y, factor));
}

/// A window's rectangle in its parent, however far that has scrolled.
inline wxRect unscrolledRect(const wxWindow &window) {
  return wxRect(wxPoint(window.m_x, window.m_y), window.GetSize());
}

inline void setUnscrolledRect(wxWindow &window, const wxRect &rect) {
  const wxRect now = unscrolledRect(window);
  if (rect != now)
    window.SetSize(
        wxRect(rect.GetPosition() - now.GetPosition() + window.GetPosition(), rect.GetSize()),
        wxSIZE_ALLOW_MINUS_ONE);
}

inline wxPoint offsetBetween(GtkWidget *inner, GtkWidget *outer) {
  wxPoint offset(0, 0);
  if (inner && inner != outer)
    gtk::call<int>("gtk_widget_translate_coordinates", inner, outer, 0, 0, &offset.x, &offset.y);
  return offset;
}

inline wxRect clientRectInWindow(const wxWindow &widget);

/// A widget's rectangle in the client area of its top-level window. GTK follows wx only at the next
/// frame, so it is asked only for what wx does not know.
inline wxRect rectInWindow(const wxWindow &widget) {
  const wxWindow *parent = widget.GetParent();
  if (widget.IsTopLevel() || !parent)
    return wxRect(widget.GetClientSize());
  const wxPoint position =
      gtk::isPlacedByWx(widget)
          ? clientRectInWindow(*parent).GetPosition() + widget.GetPosition()
          : rectInWindow(*parent).GetPosition() +
                offsetBetween(widget.GetHandle(),
                              parent->IsTopLevel() ? parent->m_wxwindow : parent->GetHandle());
  return wxRect(position, widget.GetSize());
}

inline wxRect clientRectInWindow(const wxWindow &widget) {
  const wxRect outer = rectInWindow(widget);
  if (widget.IsTopLevel())
    return outer;
  const wxPoint inset = offsetBetween(widget.m_wxwindow, widget.GetHandle());
  wxRect client(outer.GetPosition() + inset, widget.GetClientSize());
  client.width = std::min(client.width, outer.width - inset.x);
  client.height = std::min(client.height, outer.height - inset.y);
  return client;
}

/// The part of the window in which the widget's ancestors let it show.
inline wxRect viewOf(const wxWindow &widget) {
  const wxWindow &parent = *widget.GetParent();
  const wxRect client = clientRectInWindow(parent);
  return parent.IsTopLevel() || !parent.GetParent() ? client : client.Intersect(viewOf(parent));
}

inline bool isInView(const wxWindow &widget) {
  return viewOf(widget).Intersects(rectInWindow(widget));
}

inline bool isWhollyInView(const wxWindow &widget) {
  const wxRect rect = rectInWindow(widget);
  return !rect.IsEmpty() && viewOf(widget).Contains(rect);
}

/// The children in the client area: neither windows of their own nor a frame's bars.
inline std::vector<wxWindow *> clientChildren(const wxWindow &parent) {
  std::vector<wxWindow *> children;
  for (wxWindow *child : parent.GetChildren())
    if (!child->IsTopLevel() && child->GetHandle() && parent.IsClientAreaChild(child))
      children.push_back(child);
  return children;
}

/// Whether the window's children are widgets, rather than the parts of one control.
inline bool holdsWidgets(const wxWindow &window) {
  return !window.IsKindOf(wxCLASSINFO(wxControl)) || window.GetSizer() ||
         window.IsKindOf(wxCLASSINFO(wxBookCtrlBase)) || window.IsKindOf(wxCLASSINFO(wxStaticBox));
}

/// The widgets at all levels below `root`, parents first.
inline std::vector<wxWindow *> widgetsBelow(const wxWindow &root) {
  std::vector<wxWindow *> widgets = clientChildren(root);
  for (size_t next = 0; next < widgets.size(); ++next)
    if (holdsWidgets(*widgets[next]))
      for (wxWindow *child : clientChildren(*widgets[next]))
        widgets.push_back(child);
  return widgets;
}

/// The shown siblings that stand apart from `rect`, nearest first. A box around it is not apart.
inline std::vector<wxWindow *> siblingsNear(const wxWindow &widget, const wxRect &rect) {
  std::vector<wxWindow *> siblings;
  for (wxWindow *other : clientChildren(*widget.GetParent()))
    if (other != &widget && other->IsShown() && !unscrolledRect(*other).IsEmpty() &&
        !unscrolledRect(*other).Intersects(rect))
      siblings.push_back(other);
  const auto gapTo = [&rect](const wxWindow *other) -> int {
    const wxRect theirs = unscrolledRect(*other);
    const wxRect both = rect.Union(theirs);
    return std::max(0, both.width - rect.width - theirs.width) +
           std::max(0, both.height - rect.height - theirs.height);
  };
  std::stable_sort(siblings.begin(), siblings.end(),
                   [&](const wxWindow *a, const wxWindow *b) { return gapTo(a) < gapTo(b); });
  return siblings;
}

inline wxSizerItem *sizerItemOf(wxWindow &widget) {
  return widget.GetContainingSizer() ? widget.GetContainingSizer()->GetItem(&widget) : nullptr;
}

/// The window whose sizer places the widget. A static box leaves that to its parent.
inline wxWindow &layoutOwnerOf(const wxWindow &widget) {
  wxWindow &parent = *widget.GetParent();
  const bool isBox = parent.IsKindOf(wxCLASSINFO(wxStaticBox)) && !parent.GetSizer();
  return isBox && parent.GetParent() ? layoutOwnerOf(parent) : parent;
}

/// Draws the widget over the siblings that it overlaps. GTK draws them in the order in which they
/// were added, whatever Raise says.
inline void drawOnTop(wxWindow &widget) {
  wxWindow &parent = *widget.GetParent();
  wxWindow *const successor = widget.GetNextSibling();
  if (!successor)
    return;
  const bool hadFocus = widget.HasFocus();
  const wxPoint position = widget.GetPosition();
  gtk::call("gtk_container_remove", gtk::parentOf(widget), widget.GetHandle());
  parent.RemoveChild(&widget);
  widget.m_x = position.x;
  widget.m_y = position.y;
  parent.DoAddChild(&widget);
  widget.MoveBeforeInTabOrder(successor);
  if (hadFocus)
    widget.SetFocus();
}

/// Holds a widget somewhere else than its layout wants it. The layout goes on working, and
/// `requested` gives what it last asked for.
class GeometryOverride {
public:
  wxRect requested(const wxWindow &widget) {
    const wxRect now = unscrolledRect(widget);
    if (!isSet || now.GetPosition() != applied.GetPosition())
      wanted.SetPosition(now.GetPosition());
    if (!isSet || now.GetSize() != applied.GetSize())
      wanted.SetSize(now.GetSize());
    applied = now;
    return wanted;
  }

  void apply(wxWindow &widget, const wxRect &rect) {
    setUnscrolledRect(widget, rect);
    applied = unscrolledRect(widget);
    isSet = true;
  }

  void restore(wxWindow &widget) {
    setUnscrolledRect(widget, requested(widget));
    isSet = false;
  }

private:
  wxRect wanted, applied;
  bool isSet = false;
};

} // namespace wx
} // namespace guimut

#endif

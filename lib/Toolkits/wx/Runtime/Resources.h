// Finds an object in what an XRC resource was loaded into, without wx's xrc library, or in a sizer
// that wx has filled.
#ifndef GUIMUT_RUNTIME_WX_RESOURCES_H
#define GUIMUT_RUNTIME_WX_RESOURCES_H

#include "DrawnItem.h"

#include <wx/frame.h>
#include <wx/menu.h>
#include <wx/sizer.h>
#include <wx/statline.h>
#include <wx/toolbar.h>

namespace guimut {
namespace wx {

/// The first window below `root`, in the order of creation, that passes the test.
template <class Test> wxWindow *findBelow(const wxWindow &root, const Test &test) {
  for (wxWindow *child : root.GetChildren()) {
    if (child->IsTopLevel())
      continue;
    if (test(*child))
      return child;
    if (wxWindow *found = findBelow(*child, test))
      return found;
  }
  return nullptr;
}

/// With wxID_ANY, the first control that is more than a line.
inline wxWindow *findInSizer(const wxSizer &sizer, int id) {
  for (const wxSizerItem *item : sizer.GetChildren()) {
    wxWindow *window = item->IsSizer() ? findInSizer(*item->GetSizer(), id) : item->GetWindow();
    if (window && (id == wxID_ANY ? !wxDynamicCast(window, wxStaticLine) : window->GetId() == id))
      return window;
  }
  return nullptr;
}

inline wxObject *findItem(wxObject &root, int id) {
  if (wxMenu *menu = wxDynamicCast(&root, wxMenu))
    return menu->FindItem(id);
  if (wxMenuBar *bar = wxDynamicCast(&root, wxMenuBar))
    return bar->FindItem(id);
  if (wxToolBar *bar = wxDynamicCast(&root, wxToolBar))
    return bar->FindById(id);
  const wxFrame *frame = wxDynamicCast(&root, wxFrame);
  if (wxObject *item = frame && frame->GetMenuBar() ? findItem(*frame->GetMenuBar(), id) : nullptr)
    return item;
  if (const wxWindow *window = wxDynamicCast(&root, wxWindow))
    for (wxWindow *child : window->GetChildren())
      if (wxObject *item = child->IsTopLevel() ? nullptr : findItem(*child, id))
        return item;
  return nullptr;
}

inline wxObject *findByClass(wxWindow &root, const wxString &className, int index) {
  const wxFrame *frame = wxDynamicCast(&root, wxFrame);
  wxMenuBar *bar = frame ? frame->GetMenuBar() : wxDynamicCast(&root, wxMenuBar);
  if (className == wxT("wxMenu") && bar && static_cast<size_t>(index) < bar->GetMenuCount())
    return bar->GetMenu(static_cast<size_t>(index));
  return findBelow(root, [&](const wxWindow &window) {
    return className == window.GetClassInfo()->GetClassName() && index-- == 0;
  });
}

inline wxObject *findInResource(wxObject &root, const Query &query) {
  if (query.kind == Query::Itself)
    return &root;
  if (const wxSizer *sizer = wxDynamicCast(&root, wxSizer))
    return findInSizer(*sizer, query.number);
  wxWindow *window = wxDynamicCast(&root, wxWindow);
  if (query.kind == Query::ByItemId) {
    wxObject *item = findItem(root, query.number);
    return item || !window ? item : DrawnItem::withId(*window, query.number);
  }
  if (!window)
    return nullptr;
  const wxString text = wxString::FromUTF8(query.text);
  if (query.kind == Query::ByClass)
    return findByClass(*window, text, query.number);
  const auto hasName = [&text](const wxWindow &other) { return other.GetName() == text; };
  wxWindow *found = findBelow(*window, hasName);
  return !found && hasName(*window) ? window : found;
}

} // namespace wx
} // namespace guimut

#endif

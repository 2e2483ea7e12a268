// Reads and rearranges the tools of an AUI tool bar, whose own methods can only append.
#ifndef GUIMUT_RUNTIME_WX_AUI_TOOLS_H
#define GUIMUT_RUNTIME_WX_AUI_TOOLS_H

#include "DrawnBars.h"

#include <wx/artprov.h>
#if wxUSE_AUI
#include <wx/aui/framemanager.h>
#endif

namespace guimut {
namespace wx {
namespace aui {

#if wxUSE_AUI
/// AUI's own kinds of item follow wx's. No header has them.
enum { ControlKind = wxITEM_MAX, LabelKind, SpacerKind };

inline size_t countOf(wxWindow &bar) { return auiToolsOf(bar).size(); }
inline const void *toolAt(wxWindow &bar, size_t index) { return &auiToolsOf(bar)[index]; }

inline wxItemKind kindAt(wxWindow &bar, size_t index) {
  const int kind = auiToolsOf(bar)[index].GetKind();
  return kind == SpacerKind   ? wxITEM_SEPARATOR
         : kind < ControlKind ? static_cast<wxItemKind>(kind)
                              : wxITEM_NORMAL;
}

/// A bar that the program is still filling is laid out when the program says so.
inline void insert(wxWindow &bar, size_t index, wxAuiToolBarItem *tool, size_t beside) {
  const bool isLaidOut = auiToolsOf(bar)[beside].GetSizerItem() != nullptr;
  auiToolsOf(bar).Insert(tool, index);
  if (isLaidOut)
    AuiToolBar::layOut(bar);
}

inline void move(wxWindow &bar, size_t from, size_t to) {
  wxAuiToolBarItem *tool = auiToolsOf(bar).Detach(from);
  auiToolsOf(bar).Insert(tool, to);
  AuiToolBar::layOut(bar);
}

template <class Rename> void addTwin(wxWindow &bar, size_t index, const Rename &rename) {
  wxAuiToolBarItem *twin = new wxAuiToolBarItem(auiToolsOf(bar)[index]);
  twin->SetSizerItem(nullptr);
  twin->SetLabel(rename(twin->GetLabel()));
  twin->SetShortHelp(rename(twin->GetShortHelp()));
  insert(bar, index + 1, twin, index);
}

/// A label, or beside a label a tool that is disabled.
inline void addDifferent(wxWindow &bar, size_t index, size_t beside) {
  wxAuiToolBarItem *extra = new wxAuiToolBarItem;
  extra->SetId(wxID_ANY);
  extra->SetLabel(wxT("Extra"));
  extra->SetHasDropDown(false);
  extra->SetSticky(false);
  extra->SetMinSize(wxDefaultSize);
  if (auiToolsOf(bar)[beside].GetKind() == LabelKind) {
    extra->SetBitmap(
        wxArtProvider::GetBitmap(wxASCII_STR(wxART_INFORMATION), wxASCII_STR(wxART_TOOLBAR)));
    extra->SetDisabledBitmap(extra->GetBitmapBundle());
    extra->SetState(wxAUI_BUTTON_STATE_DISABLED);
  } else {
    extra->SetKind(LabelKind);
  }
  insert(bar, index, extra, beside);
}
#else
inline size_t countOf(wxWindow &) { return 0; }
inline const void *toolAt(wxWindow &, size_t) { return nullptr; }
inline wxItemKind kindAt(wxWindow &, size_t) { return wxITEM_NORMAL; }
inline void move(wxWindow &, size_t, size_t) {}
template <class Rename> void addTwin(wxWindow &, size_t, const Rename &) {}
inline void addDifferent(wxWindow &, size_t, size_t) {}
#endif

} // namespace aui
} // namespace wx
} // namespace guimut

#endif

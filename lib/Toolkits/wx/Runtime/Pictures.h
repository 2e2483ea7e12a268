// The picture of a button, a static bitmap, a window, a menu item or a tool.
#ifndef GUIMUT_RUNTIME_WX_PICTURES_H
#define GUIMUT_RUNTIME_WX_PICTURES_H

#include "Gtk.h"

#include <wx/button.h>
#include <wx/image.h>
#include <wx/menu.h>
#include <wx/statbmp.h>
#include <wx/tglbtn.h>
#include <wx/toolbar.h>
#include <wx/toplevel.h>

namespace guimut {
namespace wx {

/// wx refuses a tool or a button of no text without a bitmap. So they get one clear pixel.
inline wxBitmap clearPixel() {
  wxImage image(1, 1);
  image.InitAlpha();
  image.SetAlpha(0, 0, wxIMAGE_ALPHA_TRANSPARENT);
  return wxBitmap(image);
}

inline bool isPicture(const wxBitmap &bitmap) { return bitmap.IsOk() && bitmap.GetWidth() > 1; }

/// Their common base has no class information.
inline wxAnyButton *buttonOf(wxObject &object) {
  if (wxButton *button = wxDynamicCast(&object, wxButton))
    return button;
  return wxDynamicCast(&object, wxToggleButton);
}

inline bool hasPicture(wxObject &object) {
  if (const wxAnyButton *button = buttonOf(object))
    return isPicture(button->GetBitmap());
  if (const wxStaticBitmap *picture = wxDynamicCast(&object, wxStaticBitmap))
    return isPicture(picture->GetBitmap());
  if (const wxMenuItem *item = wxDynamicCast(&object, wxMenuItem))
    return isPicture(item->GetBitmap());
  if (const wxToolBarToolBase *tool = wxDynamicCast(&object, wxToolBarToolBase))
    return !tool->GetToolBar()->HasFlag(wxTB_NOICONS) && isPicture(tool->GetNormalBitmap());
  const wxTopLevelWindow *window = wxDynamicCast(&object, wxTopLevelWindow);
  return window && !window->GetIcons().IsEmpty();
}

inline void removePicture(wxObject &object) {
  if (!hasPicture(object))
    return;
  if (wxAnyButton *button = buttonOf(object))
    button->SetBitmap(button->GetLabel().empty() ? clearPixel() : wxBitmap());
  else if (wxStaticBitmap *picture = wxDynamicCast(&object, wxStaticBitmap))
    picture->SetBitmap(wxBitmap());
  else if (wxMenuItem *item = wxDynamicCast(&object, wxMenuItem))
    item->SetBitmap(wxBitmap());
  else if (wxToolBarToolBase *tool = wxDynamicCast(&object, wxToolBarToolBase))
    tool->GetToolBar()->SetToolNormalBitmap(tool->GetId(), clearPixel());
  else if (wxTopLevelWindow *window = wxDynamicCast(&object, wxTopLevelWindow))
    window->SetIcons(wxIconBundle());
}

} // namespace wx
} // namespace guimut

#endif

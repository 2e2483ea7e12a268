// MWL for wx: wx's generic version of a control draws it instead of GTK's. The original stays under
// it, transparent, and so the program's calls and listeners keep working.
#ifndef GUIMUT_OPERATORS_MWL_WX_H
#define GUIMUT_OPERATORS_MWL_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/ExtraWidget.h"

#include <wx/calctrl.h>
#include <wx/hyperlink.h>
#include <wx/statbmp.h>
#include <wx/stattext.h>

// These take the headers above for granted.
#include <wx/generic/calctrlg.h>
#include <wx/generic/statbmpg.h>
#include <wx/generic/stattextg.h>

namespace guimut {
namespace wx {

class GenericallyDrawnWidget : public WithExtraWidget<WidgetEffect> {
  CheckResult change(Moment) override {
    if (!gtk::isPlacedByWx(widget()))
      return CheckResult::refused(
          "it is a notebook page or a tool, which nothing can be laid over");
    if (!extra.wasMade())
      extra.adopt(make(widget().GetParent()));
    wxWindow *other = extra.get();
    if (!other)
      return CheckResult::refused("wx has no generic version of its class");
    gtk::call("gtk_widget_set_opacity", widget().GetHandle(), 0.0);
    extra.follow(widget());
    mirror(*other);
    extra.cover(widget());
    return CheckResult::holds();
  }

  template <class Class> Class *original() const { return wxDynamicCast(subject, Class); }

  wxWindow *make(wxWindow *parent) {
    const long style = widget().GetWindowStyleFlag();
    const wxPoint at = wxDefaultPosition;
    const wxSize size = wxDefaultSize;
    wxWindow *made = nullptr;
    if (original<wxStaticText>()) {
      made = new wxGenericStaticText(parent, wxID_ANY, wxString(), at, size,
                                     style | wxST_NO_AUTORESIZE);
    } else if (original<wxStaticBitmap>()) {
      made = new wxGenericStaticBitmap(parent, wxID_ANY, wxBitmap(), at, size, style);
    } else if (const wxHyperlinkCtrl *link = original<wxHyperlinkCtrl>()) {
      made = new wxGenericHyperlinkCtrl(parent, wxID_ANY, link->GetLabel(), link->GetURL(), at,
                                        size, style);
      made->Bind(wxEVT_HYPERLINK, &GenericallyDrawnWidget::passOn, this);
    } else if (const wxCalendarCtrl *calendar = original<wxCalendarCtrl>()) {
      // Otherwise it makes siblings of its own for the month and the year.
      made = new wxGenericCalendarCtrl(parent, wxID_ANY, calendar->GetDate(), at, size,
                                       style | wxCAL_SEQUENTIAL_MONTH_SELECTION);
      made->Bind(wxEVT_CALENDAR_SEL_CHANGED, &GenericallyDrawnWidget::passOnDate, this);
      made->Bind(wxEVT_CALENDAR_PAGE_CHANGED, &GenericallyDrawnWidget::passOnDate, this);
      made->Bind(wxEVT_CALENDAR_DOUBLECLICKED, &GenericallyDrawnWidget::passOnDate, this);
    }
    if (made)
      made->DisableFocusFromKeyboard();
    return made;
  }

  void mirror(wxWindow &other) {
    if (other.GetLabel() != widget().GetLabel())
      other.SetLabel(widget().GetLabel());
    if (other.GetFont() != widget().GetFont() && !original<wxHyperlinkCtrl>())
      other.SetFont(widget().GetFont());
    if (widget().UseForegroundColour())
      other.SetForegroundColour(widget().GetForegroundColour());
    if (widget().UseBackgroundColour())
      other.SetBackgroundColour(widget().GetBackgroundColour());
    if (other.GetToolTipText() != widget().GetToolTipText())
      other.SetToolTip(widget().GetToolTipText());

    if (const wxStaticBitmap *picture = original<wxStaticBitmap>()) {
      if (!picture->GetBitmap().IsSameAs(copiedBitmap))
        static_cast<wxGenericStaticBitmap &>(other).SetBitmap(copiedBitmap = picture->GetBitmap());
    } else if (const wxHyperlinkCtrl *link = original<wxHyperlinkCtrl>()) {
      static_cast<wxGenericHyperlinkCtrl &>(other).SetURL(link->GetURL());
    } else if (const wxCalendarCtrl *calendar = original<wxCalendarCtrl>()) {
      wxGenericCalendarCtrl &sheet = static_cast<wxGenericCalendarCtrl &>(other);
      if (calendar->GetDate().IsValid() && !sheet.GetDate().IsSameDate(calendar->GetDate()))
        sheet.SetDate(calendar->GetDate());
    }
  }

  /// What the user does to the generic control reaches the program as coming from the original.
  void passOn(wxEvent &event) {
    const std::unique_ptr<wxEvent> copy(event.Clone());
    copy->SetEventObject(&widget());
    copy->SetId(widget().GetId());
    event.StopPropagation();
    event.Skip(!widget().HandleWindowEvent(*copy));
  }

  void passOnDate(wxCalendarEvent &event) {
    original<wxCalendarCtrl>()->SetDate(event.GetDate());
    passOn(event);
  }

  wxBitmap copiedBitmap;
};

inline void mwl(const Mutation &mutation, Target &target) {
  startEffect<GenericallyDrawnWidget>(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif

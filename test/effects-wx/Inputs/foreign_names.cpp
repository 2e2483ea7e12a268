// Macros that would break headers included after them.
#include <wx/button.h>
#include <wx/sizer.h>

#include <X11/Xlib.h>

#define max(a, b) ((a) < (b) ? (b) : (a))
#define min(a, b) ((a) > (b) ? (b) : (a))
#define check(condition) ((condition) ? True : False)

#include <wx/window.h>

Bool fill(wxWindow *parent, wxSizer *sizer) {
  sizer->Add(new wxButton(parent, wxID_ANY), max(1, 2));
  return check(sizer->GetItemCount() != None);
}

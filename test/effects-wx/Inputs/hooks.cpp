#include <wx/button.h>
#include <wx/panel.h>
#include <wx/timer.h>
#include <wx/weakref.h>

#include <memory>

#include "operators/Effects/wx.h"

using guimut::Parent;
using guimut::Recipe;
#define SITE "3f9a1c2e", ::guimut::wx::findEffect
#define HOOK ::guimut::wx::Hook(SITE)
#define GIVES(type, ...)                                                                           \
  static_assert(std::is_same<decltype(__VA_ARGS__), type>::value, #__VA_ARGS__);                   \
  (void)(__VA_ARGS__)

struct Incomplete;
struct Ticking : wxPanel, wxTimer {};
struct Secretive : private wxButton {};
class Unrepeatable : public wxButton {
  explicit Unrepeatable(wxWindow *) {}
};

void hooks(wxButton *button, const wxButton *constant, std::unique_ptr<wxButton> &owner,
           const std::shared_ptr<wxButton> &shared, wxWeakRef<wxButton> &weak, wxButton &member,
           Incomplete *incomplete, Ticking *ticking, Secretive *secretive, Unrepeatable *single,
           int number) {
  GIVES(wxButton *, HOOK(button));
  GIVES(wxButton *, HOOK(HOOK(button)));
  GIVES(const wxButton *, HOOK(constant));
  GIVES(std::unique_ptr<wxButton> &, HOOK(owner));
  GIVES(std::unique_ptr<wxButton>, HOOK(std::move(owner)));
  GIVES(const std::shared_ptr<wxButton> &, HOOK(shared));
  GIVES(wxWeakRef<wxButton> &, HOOK(weak));
  GIVES(wxButton &, HOOK.object(member));
  GIVES(Incomplete *, HOOK(incomplete));
  GIVES(Ticking *, HOOK(ticking));
  GIVES(Secretive *, HOOK(secretive));
  GIVES(int &, HOOK(number));

  // A recipe that does not fit leaves the effect to refuse.
  GIVES(wxButton *, HOOK.twin(Recipe<Parent, guimut::WindowId, wxString>())(button));
  GIVES(const wxButton *, HOOK.twin(Recipe<Parent, guimut::WindowId>())(constant));
  GIVES(wxWeakRef<wxButton> &, HOOK.twin(Recipe<wxColour>())(weak));
  GIVES(Unrepeatable *, HOOK.twin(Recipe<Parent>())(single));

  GIVES(wxButton *, button | ::guimut::wx::Resource(SITE).named("a") |
                        ::guimut::wx::Resource(SITE).nth("wxButton", 1));
  GIVES(wxWeakRef<wxButton> &, ::guimut::wx::Link(SITE)(weak));
  GIVES(wxButton &, ::guimut::wx::Link(SITE).object(member));
}

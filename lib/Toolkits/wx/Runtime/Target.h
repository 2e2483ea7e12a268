// What wx's hooks hand to an effect.
#ifndef GUIMUT_RUNTIME_WX_TARGET_H
#define GUIMUT_RUNTIME_WX_TARGET_H

#include "../../../Protocol/Attribute.h"
#include "../../../Runtime/Switch.h"

#include <wx/event.h>

#if !wxUSE_GUI
class wxWindow;
#endif

namespace guimut {

template <class Text> struct Update;

namespace wx {

/// Says which object of a loaded resource is meant.
struct Query {
  enum Kind { Itself, ByName, ByClass, ByItemId };
  Kind kind;
  const char *text;
  int number;
};

/// An item that its bar draws. It is no wxObject, and does not know its bar.
struct DrawnHandle {
  enum Kind { AuiTool, RibbonButton, RibbonTool, GalleryItem };
  Kind kind;
  void *item;
};

/// Makes another widget of the original's class, or gives null if it is not of the expected class.
typedef wxWindow *(*TwinMaker)(const wxWindow &original, wxWindow *parent, int id);

/// An effect is called twice: when the hooked expression yields its object, and after the full
/// expression. By then a modal dialog may have come and gone, so the first call notes the object,
/// and the second takes it for a name only.
struct Target {
  wxObject *object;
  bool isExpressionOver;
  Query query;
  /// With no object, this may be what the expression yielded.
  DrawnHandle drawn;
  TwinMaker makeTwin;
  /// With no object, an event table's entry. With one, its newest listener before the expression.
  wxEventTableEntryBase *entry;
  /// The site binds a listener, so the object is only its handler.
  bool isListener;
  /// It is the earlier of a pair.
  bool isFirst;
  /// What a resource or a constructor has set on the object; or a call that is about to.
  Attribute attribute;
  Update<wxString> *update;
};

/// The part of a hook that calls the effect.
class Site {
public:
  Site(const char *id, Switch<Target>::Effect effect) : target(), choice(id, effect) {}
  Site(const char *key, Switch<Target>::EffectFinder find) : target(), choice(key, find) {}
  Site(const Site &) = delete;
  Site &operator=(const Site &) = delete;

  ~Site() {
    target.isExpressionOver = true;
    if (target.object)
      choice.apply(target);
  }

protected:
  void begin(const wxObject *object) {
    target.object = const_cast<wxObject *>(object);
    if (object || target.entry || target.drawn.item)
      choice.apply(target);
  }

  Target target;

private:
  Switch<Target> choice;
};

} // namespace wx
} // namespace guimut

#endif

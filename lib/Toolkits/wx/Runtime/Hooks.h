// What the scanner writes into a wx program. Every file of a schemata build compiles this, so it
// includes next to nothing, and it works in programs that link only wx's base library.
#ifndef GUIMUT_RUNTIME_WX_HOOKS_H
#define GUIMUT_RUNTIME_WX_HOOKS_H

#include "Entries.h"
#include "Target.h"

#include <memory>
#include <type_traits>
#include <typeinfo>

// A program without a GUI still has listeners.
#define GUIMUT_WX_HAS_WIDGETS wxUSE_GUI

class wxAuiToolBarItem;
class wxRibbonButtonBarButtonBase;
class wxRibbonGalleryItem;
class wxRibbonToolBarToolBase;

namespace guimut {
namespace wx {

/// A class may reach wxObject along several bases, so the way through wxWindow is tried first.
template <class T, class Base = typename std::conditional<
                       std::is_convertible<T *, const wxWindow *>::value, wxWindow, wxObject>::type>
typename std::enable_if<std::is_convertible<T *, const Base *>::value, const wxObject *>::type
objectAt(T *pointer, int) {
  return static_cast<const Base *>(pointer);
}
template <class T> const wxObject *objectAt(T *, long) { return nullptr; }

template <class Holder>
auto pointerIn(Holder &holder, int) -> decltype(holder ? &*holder : nullptr) {
  return holder ? &*holder : nullptr;
}
template <class Other> Other *pointerIn(Other &other, long) { return std::addressof(other); }

/// Without RTTI, a subclass that declares no class information passes for its base.
template <class Class, class Window> bool isExactly(const Window &window) {
#ifdef __GXX_RTTI
  return typeid(window) == typeid(Class);
#else
  return window.GetClassInfo() == wxCLASSINFO(Class);
#endif
}

template <class Type> struct Argument {
  static Type make(wxWindow *, int) { return Type(); }
};
template <> struct Argument<Parent> {
  static wxWindow *make(wxWindow *parent, int) { return parent; }
};
template <> struct Argument<WindowId> {
  static int make(wxWindow *, int id) { return id; }
};

template <class Class, class... Arguments> struct Constructor {
  template <class Window> static Window *make(const Window &original, Window *parent, int id) {
    (void)parent;
    (void)id;
    return isExactly<Class>(original) ? new Class(Argument<Arguments>::make(parent, id)...)
                                      : nullptr;
  }
};

template <class Class, class... Arguments>
auto twinMaker(const Class *, Recipe<Arguments...>, int) -> typename std::enable_if<
    std::is_convertible<decltype(new Class(Argument<Arguments>::make(nullptr, 0)...)),
                        wxWindow *>::value,
    TwinMaker>::type {
  return &Constructor<Class, Arguments...>::template make<wxWindow>;
}
template <class Steps> TwinMaker twinMaker(const volatile void *, Steps, long) { return nullptr; }

/// Passes a pointer, a smart pointer or a reference through unchanged, and shows it to `Self`.
template <class Self> class Wrapper {
  friend Self;
  Wrapper() {}

public:
  template <class T> T *operator()(T *pointer) {
    static_cast<Self *>(this)->note(pointer);
    return pointer;
  }

  template <class Holder> Holder operator()(Holder &&holder) {
    static_cast<Self *>(this)->note(pointerIn(holder, 0));
    return static_cast<Holder &&>(holder);
  }

  template <class T> T &&object(T &&value) {
    static_cast<Self *>(this)->note(std::addressof(value));
    return static_cast<T &&>(value);
  }
};

/// Wraps an expression that yields a window, a menu, a menu item, a tool or a box's sizer.
class Hook : public Site, public Wrapper<Hook> {
public:
  using Site::Site;

  template <class Steps> struct WithRecipe : Wrapper<WithRecipe<Steps>> {
    explicit WithRecipe(Hook &outer) : hook(outer) {}
    template <class T> void note(T *pointer) {
      hook.target.makeTwin = twinMaker(pointer, Steps(), 0);
      hook.note(pointer);
    }
    Hook &hook;
  };

  Hook &of(Attribute attribute) {
    target.attribute = attribute;
    return *this;
  }
  template <class Steps> WithRecipe<Steps> twin(Steps) { return WithRecipe<Steps>(*this); }
  template <class T> void note(T *pointer) { begin(objectAt(pointer, 0)); }
  void note(wxAuiToolBarItem *item) { noteDrawn(DrawnHandle::AuiTool, item); }
  void note(wxRibbonButtonBarButtonBase *item) { noteDrawn(DrawnHandle::RibbonButton, item); }
  void note(wxRibbonToolBarToolBase *item) { noteDrawn(DrawnHandle::RibbonTool, item); }
  void note(wxRibbonGalleryItem *item) { noteDrawn(DrawnHandle::GalleryItem, item); }

private:
  void noteDrawn(DrawnHandle::Kind kind, void *item) {
    target.drawn = DrawnHandle{kind, item};
    begin(nullptr);
  }
};

/// Wraps what an XRC resource was loaded into, or a sizer that wx has filled, and names one object
/// in it.
class Resource : public Site, public Wrapper<Resource> {
public:
  using Site::Site;

  Resource &of(Attribute attribute) {
    target.attribute = attribute;
    return *this;
  }
  Resource &root() { return *this; }
  Resource &named(const char *name) { return ask(Query::ByName, name, 0); }
  Resource &nth(const char *className, int index) { return ask(Query::ByClass, className, index); }
  Resource &item(int id) { return ask(Query::ByItemId, "", id); }
  template <class T> void note(T *pointer) { begin(objectAt(pointer, 0)); }

private:
  Resource &ask(Query::Kind kind, const char *text, int number) {
    target.query = Query{kind, text, number};
    return *this;
  }
};

/// A resource can have more sites than a compiler nests brackets, so they can be chained.
template <class T> T *operator|(T *loaded, Resource &resource) { return resource(loaded); }

/// Wraps the handler of a Bind or Connect call, or is added to an event table's entry.
class Link : public Site, public Wrapper<Link> {
public:
  using Site::Site;

  void note(const wxEvtHandler *handler) { beginListener(handler); }
  void note(const volatile void *) {}

  wxEventTableEntry operator+(const wxEventTableEntry &entry) {
    // The entry is a temporary, and its copy constructor takes its functor in the same way.
    target.entry = const_cast<wxEventTableEntry *>(&entry);
    beginListener(nullptr);
    return entry;
  }

private:
  void beginListener(const wxEvtHandler *handler) {
    target.isListener = true;
    begin(handler);
  }
};

} // namespace wx
} // namespace guimut

#endif

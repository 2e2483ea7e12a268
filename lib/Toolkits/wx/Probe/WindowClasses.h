// The classes of top-level windows. wx announces a window's end from the destructor of a base
// class, when C++ has forgotten the others. A window that never showed is in no earlier snapshot,
// so the classes are noted whenever an event passes.
#pragma once

#include <wx/window.h>

#include <string>
#include <typeinfo>
#include <unordered_map>

namespace guimut::probe {

/// Few programs declare their classes to wx, so C++'s name says more.
std::string classOf(const wxObject *object);

class WindowClasses {
public:
  void noteAll();
  void forget(const wxObject *window) { known.erase(window); }

  /// The most derived class that the window has been seen with.
  std::string nameOf(const wxWindow *window);

private:
  struct Class {
    /// Null without RTTI.
    const std::type_info *type;
    std::string name;
  };

  void note(const wxWindow *window);

  std::unordered_map<const wxObject *, Class> known;
};

} // namespace guimut::probe

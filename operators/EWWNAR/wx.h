// EWWNAR and RWWNAR for wx: the window is larger or smaller and its widgets stay as they were.
#ifndef GUIMUT_OPERATORS_EWWNAR_WX_H
#define GUIMUT_OPERATORS_EWWNAR_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/FrozenWindow.h"

namespace guimut {
namespace wx {

template <bool expands> class RigidWindow : public FrozenWindow {
  wxSize sizeFor(const wxSize &own) override {
    return scaled(own, expands ? expansion : reduction);
  }
};

inline void ewwnar(const Mutation &mutation, Target &target) {
  startEffect<RigidWindow<true>>(mutation, target);
}

inline void rwwnar(const Mutation &mutation, Target &target) {
  startEffect<RigidWindow<false>>(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif

// REL for wx: the listener is never called.
#ifndef GUIMUT_OPERATORS_REL_WX_H
#define GUIMUT_OPERATORS_REL_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/Listener.h"

namespace guimut {
namespace wx {

class SkippedListener : public ListenerProxy {
public:
  using ListenerProxy::ListenerProxy;

  void operator()(wxEvtHandler *, wxEvent &event) override {
    mutation.exercised();
    event.Skip();
  }
};

inline void rel(const Mutation &mutation, Target &target) {
  insertProxy<SkippedListener>(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif

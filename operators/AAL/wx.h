// AAL for wx: the listener runs twice per event. A second entry would not do, because wx stops at
// the first listener that does not call Skip.
#ifndef GUIMUT_OPERATORS_AAL_WX_H
#define GUIMUT_OPERATORS_AAL_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/Listener.h"

#include <wx/weakref.h>

namespace guimut {
namespace wx {

class DoubledListener : public ListenerProxy, public wxTrackable {
public:
  using ListenerProxy::ListenerProxy;

  void operator()(wxEvtHandler *handler, wxEvent &event) override {
    mutation.exercised();
    // The first call may unbind the listener or delete its object.
    const wxWeakRef<DoubledListener> stillBound(this);
    const wxEvtHandlerRef stillThere(handler);
    callOriginal(handler, event);
    if (!stillBound || !stillThere)
      return;
    event.Skip(false);
    callOriginal(handler, event);
  }
};

inline void aal(const Mutation &mutation, Target &target) {
  insertProxy<DoubledListener>(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif

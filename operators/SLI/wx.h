// Each of two controls calls the other's listener.
#ifndef GUIMUT_OPERATORS_SLI_WX_H
#define GUIMUT_OPERATORS_SLI_WX_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/Listener.h"

#include <map>
#include <string>

namespace guimut {
namespace wx {

class SwappedListener : public ListenerProxy {
public:
  SwappedListener(const Mutation &which, wxEventFunctor *listener, wxEvtHandler *boundTo)
      : ListenerProxy(which, listener), owner(boundTo) {}
  ~SwappedListener() override {
    if (partner)
      partner->partner = nullptr;
    if (waitingFor(mutation) == this)
      waitingFor(mutation) = nullptr;
  }

  void operator()(wxEvtHandler *handler, wxEvent &event) override {
    if (!partner)
      return callOriginal(handler, event);
    mutation.exercised();
    // As in wx, a method is called on the object that was given with it, and else on the control.
    wxEvtHandler *sink = partner->GetEvtHandler();
    partner->callOriginal(sink ? sink : partner->owner ? partner->owner : handler, event);
  }

  void pairWith(SwappedListener &other) {
    partner = &other;
    other.partner = this;
  }

  /// The first of a pair, until the second comes. Never freed, as event tables outlive statics.
  static SwappedListener *&waitingFor(const Mutation &which) {
    static auto &waiting = *new std::map<std::string, SwappedListener *>;
    return waiting[which.id()];
  }

private:
  /// Null in an event table, whose entries all have the same.
  wxEvtHandler *owner;
  SwappedListener *partner = nullptr;
};

inline void sli(const Mutation &mutation, Target &target) {
  wxEventTableEntryBase *entry = boundEntry(mutation, target);
  if (!entry)
    return;
  SwappedListener *own =
      new SwappedListener(mutation, entry->m_fn, static_cast<wxEvtHandler *>(target.object));
  entry->m_fn = own;
  SwappedListener *&first = SwappedListener::waitingFor(mutation);
  if (!target.isFirst && !first)
    return mutation.refused("there are not two controls with a listener each");
  if (!target.isFirst) {
    own->pairWith(*first);
    mutation.applied();
  }
  first = target.isFirst ? own : nullptr;
}

} // namespace wx
} // namespace guimut

#endif

// Puts a proxy between wx and one listener. The listener keeps its entry in the handler's table,
// so its turn among the others, Unbind and the death of its sink all work as before.
#ifndef GUIMUT_RUNTIME_WX_LISTENER_H
#define GUIMUT_RUNTIME_WX_LISTENER_H

#include "Hooks.h"

#include <wx/app.h>

namespace guimut {
namespace wx {

class ListenerProxy : public wxEventFunctor {
public:
  ListenerProxy(const Mutation &which, wxEventFunctor *listener)
      : mutation(which), original(listener) {}
  ListenerProxy(const ListenerProxy &) = delete;
  ListenerProxy &operator=(const ListenerProxy &) = delete;
  ~ListenerProxy() override { delete original; }

  bool IsMatching(const wxEventFunctor &other) const override {
    return original->IsMatching(other);
  }
  wxEvtHandler *GetEvtHandler() const override { return original->GetEvtHandler(); }
  // GetEvtMethod stays null: wx would call that method itself and pass the proxy by.

#ifdef wxNO_RTTI
  wxTypeIdentifier GetWxTypeId() const override { return original->GetWxTypeId(); }
#endif

protected:
  void callOriginal(wxEvtHandler *handler, wxEvent &event) const {
#if wxUSE_EXCEPTIONS
    // An application may override HandleEvent to wrap its listeners.
    if (const wxAppConsole *application = wxAppConsole::GetInstance())
      return application->CallEventHandler(handler, *original, event);
#endif
    (*original)(handler, event);
  }

  Mutation mutation;

private:
  wxEventFunctor *original;
};

/// The entry that was bound next after `previous`, which is null for a handler that had none.
inline wxEventTableEntryBase *entryAfter(const wxEvtHandler &handler,
                                         const wxEventTableEntryBase *previous) {
  wxEventTableEntryBase *later = nullptr;
  size_t cookie = 0;
  for (wxDynamicEventTableEntry *entry = handler.GetFirstDynamicEntry(cookie); entry != previous;
       entry = handler.GetNextDynamicEntry(cookie)) {
    if (!entry)
      return nullptr;
    later = entry;
  }
  return later;
}

/// Null until the listener is bound, and if none was.
inline wxEventTableEntryBase *boundEntry(const Mutation &mutation, Target &target) {
  wxEventTableEntryBase *entry = target.entry;
  if (const wxEvtHandler *handler = static_cast<wxEvtHandler *>(target.object)) {
    if (!target.isExpressionOver) {
      size_t cookie = 0;
      target.entry = handler->GetFirstDynamicEntry(cookie);
      return nullptr;
    }
    entry = entryAfter(*handler, entry);
  }
  if (entry && entry->m_fn)
    return entry;
  mutation.refused("no listener was bound");
  return nullptr;
}

template <class Proxy> void insertProxy(const Mutation &mutation, Target &target) {
  if (wxEventTableEntryBase *entry = boundEntry(mutation, target)) {
    entry->m_fn = new Proxy(mutation, entry->m_fn);
    mutation.applied();
  }
}

} // namespace wx
} // namespace guimut

#endif

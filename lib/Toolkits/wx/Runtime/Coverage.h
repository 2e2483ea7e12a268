// The effect that changes nothing, and logs what the test does with a site's widget or listener.
#ifndef GUIMUT_RUNTIME_WX_COVERAGE_H
#define GUIMUT_RUNTIME_WX_COVERAGE_H

#include "Hooks.h"
#include "Listener.h"

#if GUIMUT_WX_HAS_WIDGETS
#include "CoverageRecorder.h"
#endif

namespace guimut {
namespace wx {

/// Stands where a mutant's proxy would, so it gets the same calls.
class FollowedListener : public ListenerProxy {
public:
  using ListenerProxy::ListenerProxy;

  void operator()(wxEvtHandler *handler, wxEvent &event) override {
    mutation.exercised();
    callOriginal(handler, event);
  }
};

/// Static, because it differs between the files of one program.
static inline void recordCoverage(const Mutation &site, Target &target) {
  if (target.isListener)
    return insertProxy<FollowedListener>(site, target);
#if GUIMUT_WX_HAS_WIDGETS
  // A call may be on an event or a sizer too.
  if (target.update)
    site.applied();
  if (target.update && !wxDynamicCast(target.object, wxWindow))
    return;
  if (wxIsMainThread())
    return CoverageRecorder::shared().follow(site, target);
#endif
  site.refused("the site gave no widget of the main thread");
}

} // namespace wx
} // namespace guimut

#endif

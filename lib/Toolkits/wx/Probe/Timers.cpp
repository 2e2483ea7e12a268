#include "Toolkits/wx/Probe/Timers.h"

#include "Probe/Core/Text.h"
#include "Probe/Core/VirtualTables.h"
#include "Protocol/Probe.h"
#include "Protocol/RemoteControl.h"
#include "Toolkits/wx/Probe/Entry.h"

#include <wx/thread.h>

#include <climits>

namespace guimut::probe {

WxTimers &WxTimers::ofProcess() {
  static WxTimers &only = *new WxTimers;
  return only;
}

static GSource *sourceWithId(guint id) { return g_main_context_find_source_by_id(nullptr, id); }

guint WxTimers::add(guint interval, GSourceFunc callback, gpointer data) {
  const auto fire = [](gpointer pending) -> gboolean {
    auto *source = static_cast<Source *>(pending);
    source->isHeld = ofProcess().controls && ofProcess().holds(source->timer);
    if (source->isHeld)
      return G_SOURCE_CONTINUE;
    source->timer.repeats = true;
    return source->callback(source->data);
  };
  const auto forget = [](gpointer pending) {
    auto *source = static_cast<Source *>(pending);
    ofProcess().sources.erase(source->id);
    delete source;
  };
  auto *source = new Source{{static_cast<int>(interval)}, callback, data};
  source->id = g_timeout_add_full(G_PRIORITY_DEFAULT, interval, fire, source, forget);
  sources[source->id] = source;
  return source->id;
}

std::vector<guint> WxTimers::liveIds() {
  std::vector<guint> ids;
  // GLib forgets a stopped timer only when its handler has returned, which may be in a dialog.
  for (const auto &[id, source] : sources)
    if (sourceWithId(id))
      ids.push_back(id);
  return ids;
}

std::vector<Timer> WxTimers::running() {
  std::vector<Timer> timers;
  for (const guint id : liveIds())
    timers.push_back(sources[id]->timer);
  return timers;
}

void WxTimers::release() {
  for (const guint id : liveIds())
    if (Source *source = sources[id]; source->isHeld && !holds(source->timer)) {
      source->isHeld = false;
      g_source_set_ready_time(sourceWithId(id), 0);
    }
}

void WxTimers::tick() {
  for (const guint id : liveIds())
    if (const Source *source = sourceWithId(id) ? sources[id] : nullptr;
        source && source->timer.repeats && source->timer.interval <= remote::shortTimer)
      source->callback(source->data);
}

int WxTimers::timeUntilNext() {
  constexpr gint64 microseconds = 1000;
  gint64 next = INT_MAX;
  for (const guint id : liveIds())
    next =
        std::min(next, sources[id]->isHeld
                           ? 0
                           : (g_source_get_ready_time(sourceWithId(id)) - g_get_monotonic_time()) /
                                 microseconds);
  return static_cast<int>(std::max<gint64>(next, 0));
}

} // namespace guimut::probe

unsigned guimutAddTimeout(unsigned interval, int (*callback)(void *), void *data) {
  using namespace guimut::probe;
  static const bool mayBeDriven = !variable(socketVariable).empty();
  return mayBeDriven && wxIsMainThread() &&
                 fileHolding(reinterpret_cast<void *>(callback)).starts_with("libwx")
             ? WxTimers::ofProcess().add(interval, callback, data)
             : 0;
}

#pragma once

#include "Probe/Core/Timers.h"

#include <glib.h>

#include <map>

namespace guimut::probe {

/// Each wxTimer is a time-out of GLib's, whose callback these take the place of.
class WxTimers : public Timers {
public:
  /// A program may start timers before it has a window, and so before guimut drives it.
  static WxTimers &ofProcess();

  /// As g_timeout_add.
  guint add(guint interval, GSourceFunc callback, gpointer data);
  void startControlling() { controls = true; }

  void tick() override;
  int timeUntilNext() override;

private:
  struct Source {
    Timer timer;
    GSourceFunc callback;
    gpointer data;
    guint id = 0;
    bool isHeld = false;
  };

  std::vector<Timer> running() override;
  void release() override;
  /// Those that have not been stopped, oldest first.
  std::vector<guint> liveIds();

  bool controls = false;
  std::map<guint, Source *> sources;
};

} // namespace guimut::probe

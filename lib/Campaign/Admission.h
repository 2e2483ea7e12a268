// GUI tests spend much of their time waiting: for a timer, an animation, or a timeout. So a large
// campaign has more executors than cores, and lets a further run begin while a core is idle.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>

namespace guimut {

class Admission {
public:
  /// `idleSeconds` is idleCoreSeconds, unless a test stands in for that.
  Admission(size_t cores, std::function<double()> idleSeconds)
      : cores(cores), idleSeconds(std::move(idleSeconds)) {}

  /// Waits until a run may begin. Callers get their turn in the order in which they came.
  void enter();
  void leave();

private:
  const size_t cores;
  const std::function<double()> idleSeconds;
  std::mutex mutex;
  std::condition_variable changed;
  size_t running = 0, arrived = 0, admitted = 0;
};

} // namespace guimut

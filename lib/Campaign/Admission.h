// GUI tests spend much of their time waiting: for a timer, an animation, or a timeout. So a large
// campaign has more executors than cores, and lets a further run begin while a core is idle.
//
// Waiting runs may all get busy at once, and a test that is starved may fail. So a core takes two
// runs, and up to four only if it stays idle for a second, as under a suite that waits for its
// animations. Runs that are overdue do not count, since those mostly hang.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <set>

namespace guimut {

class Admission {
public:
  /// Each takes a display, and so some memory.
  static size_t executorsFor(size_t cores) { return cores + std::max<size_t>(cores, 10); }

  /// When the run will be overdue.
  using Ticket = std::chrono::steady_clock::time_point;

  /// `idleSeconds` is idleCoreSeconds, unless a test stands in for that.
  Admission(size_t cores, std::function<double()> idleSeconds)
      : cores(cores), idleSeconds(std::move(idleSeconds)) {}

  /// Waits until a run may begin. Callers get their turn in the order in which they came.
  Ticket enter(std::optional<double> usualSeconds);
  void leave(Ticket ticket);

private:
  size_t runsOnTime() const;

  const size_t cores;
  const std::function<double()> idleSeconds;
  std::mutex mutex;
  std::condition_variable changed;
  std::multiset<Ticket> running;
  /// So many runs may be under way before the next has to wait for an idle core.
  size_t places = cores;
  size_t arrived = 0, admitted = 0;
};

} // namespace guimut

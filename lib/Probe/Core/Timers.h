// The timers of a driven program. One that is due is held back until guimut lets it fire, as if the
// person at the program were quicker than any timer. So a test finds the same on any machine. A
// toolkit tells which timers run, and asks `holds` before each fires.
#pragma once

#include <set>
#include <vector>

namespace guimut::probe {

struct Timer {
  /// In milliseconds.
  int interval = 0;
  /// It has fired, and goes on.
  bool repeats = false;
};

class Timers {
public:
  virtual ~Timers() = default;

  /// Timers of up to so many milliseconds fire from now on, and so do those of them that were held.
  void allow(int longestFirstFiring, int longestRepeat);
  bool holds(Timer timer) const;

  /// Whether a short timer has yet to fire for the first time.
  bool awaitsShortTimer();
  /// The short timers that run now start themselves again for ever. They are left to themselves.
  void giveUpOnShortTimers();
  /// Those that are held when they are due.
  std::vector<Timer> controlled();

  /// Fires each short timer that repeats, once.
  virtual void tick() = 0;
  /// In milliseconds, of any timer, also one of the toolkit's.
  virtual int timeUntilNext() = 0;
  /// The durations of the animations that run and will end, in milliseconds.
  virtual std::vector<int> animations() { return {}; }
  /// Takes short animations to their end at once, as a very slow machine would.
  virtual void endShortAnimations() {}

private:
  virtual std::vector<Timer> running() = 0;
  /// Fires, from the event loop, the held timers that `holds` now lets through.
  virtual void release() = 0;

  int longestFirstFiring = 0, longestRepeat = 0;
  std::set<int> endlessIntervals;
};

} // namespace guimut::probe

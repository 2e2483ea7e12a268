#include "Probe/Core/Timers.h"

#include "Protocol/RemoteControl.h"

#include <algorithm>

namespace guimut::probe {

static bool isShortFirstFiring(Timer timer) {
  return !timer.repeats && timer.interval <= remote::shortTimer;
}

void Timers::allow(int longestFirstFiring, int longestRepeat) {
  this->longestFirstFiring = longestFirstFiring;
  this->longestRepeat = longestRepeat;
  release();
}

bool Timers::holds(Timer timer) const {
  return timer.repeats
             ? timer.interval > longestRepeat
             : timer.interval > longestFirstFiring && !endlessIntervals.contains(timer.interval);
}

std::vector<Timer> Timers::controlled() {
  std::vector<Timer> timers = running();
  std::erase_if(timers, [this](Timer timer) {
    return timer.interval == 0 || (!timer.repeats && endlessIntervals.contains(timer.interval));
  });
  return timers;
}

bool Timers::awaitsShortTimer() { return std::ranges::any_of(controlled(), isShortFirstFiring); }

void Timers::giveUpOnShortTimers() {
  for (const Timer timer : running())
    if (isShortFirstFiring(timer))
      endlessIntervals.insert(timer.interval);
}

} // namespace guimut::probe

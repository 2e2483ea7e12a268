#include "Campaign/Admission.h"

namespace guimut {

size_t Admission::runsOnTime() const {
  return std::distance(running.upper_bound(std::chrono::steady_clock::now()), running.end());
}

Admission::Ticket Admission::enter(std::optional<double> usualSeconds) {
  std::unique_lock lock(mutex);
  const size_t place = arrived++;
  changed.wait(lock, [&] { return admitted == place; });
  while (running.size() >= places) {
    const std::chrono::duration<double> moment(runsOnTime() < 2 * cores ? 0.2 : 1);
    const double before = idleSeconds();
    if (!changed.wait_for(lock, moment, [&] { return running.size() < places; }) &&
        idleSeconds() - before >= moment.count() / 2 && runsOnTime() < 4 * cores)
      break;
  }
  ++admitted;
  changed.notify_all();
  if (!usualSeconds)
    return *running.insert(Ticket::max());
  return *running.insert(std::chrono::steady_clock::now() +
                         std::chrono::milliseconds(static_cast<int64_t>(2000 * *usualSeconds)));
}

void Admission::leave(Ticket ticket) {
  const std::lock_guard guard(mutex);
  running.erase(running.find(ticket));
  // Looking for an idle core takes about as long as a short run, so its core is handed on at once.
  const bool freesCore = ticket > std::chrono::steady_clock::now() && runsOnTime() < cores;
  places = std::max(cores, running.size() + freesCore);
  changed.notify_all();
}

} // namespace guimut

#include "Campaign/Admission.h"

namespace guimut {

void Admission::enter() {
  constexpr std::chrono::duration<double> moment(0.2);
  std::unique_lock lock(mutex);
  const size_t place = arrived++;
  changed.wait(lock, [&] { return admitted == place; });
  while (running >= cores) {
    const double before = idleSeconds();
    if (!changed.wait_for(lock, moment, [&] { return running < cores; }) &&
        idleSeconds() - before >= moment.count() / 2)
      break;
  }
  ++running;
  ++admitted;
  changed.notify_all();
}

void Admission::leave() {
  const std::lock_guard guard(mutex);
  --running;
  changed.notify_all();
}

} // namespace guimut

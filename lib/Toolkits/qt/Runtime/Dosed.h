// A functor that passes each event on to another as often as its dose says.
#ifndef GUIMUT_RUNTIME_QT_DOSED_H
#define GUIMUT_RUNTIME_QT_DOSED_H

#include "Target.h"

#include <utility>

namespace guimut {
namespace qt {

/// Counts the calls for one event. With no dose there is exactly one.
class Delivery {
public:
  explicit Delivery(const Dose *given) : dose(given) {}

  __attribute__((noinline)) bool next() {
    if (!dose)
      return made++ == 0;
    if (made == 0) {
      dose->mutation.exercised();
      // A queued or single-shot call arrives after its connection has ended.
      wasConnected = dose->connection;
      hadContext = !dose->context.isNull();
    } else if ((wasConnected && !dose->connection) || (hadContext && !dose->context)) {
      // The first call disconnected the listener or deleted what it works on.
      return false;
    }
    return made++ < dose->calls;
  }

private:
  const Dose *dose;
  int made = 0;
  bool wasConnected = false;
  bool hadContext = false;
};

template <class Functor> struct Dosed {
  Functor functor;
  QExplicitlySharedDataPointer<Dose> dose;

  /// Accepts just what the functor does, which is how Qt finds the number of arguments.
  template <class... Arguments>
  auto operator()(Arguments &&...arguments)
      -> decltype(static_cast<void>(std::declval<Functor &>()(std::declval<Arguments>()...))) {
    for (Delivery delivery(dose.data()); delivery.next();)
      static_cast<void>(functor(arguments...));
  }
};

} // namespace qt
} // namespace guimut

#endif

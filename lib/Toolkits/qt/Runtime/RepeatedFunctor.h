// A functor that passes each event on to another as often as a Repetition says.
#ifndef GUIMUT_RUNTIME_QT_REPEATED_FUNCTOR_H
#define GUIMUT_RUNTIME_QT_REPEATED_FUNCTOR_H

#include "Target.h"

#include <utility>

namespace guimut {
namespace qt {

/// Counts the calls for one event. With no repetition there is exactly one.
class CallLoop {
public:
  explicit CallLoop(const Repetition *given) : repetition(given) {}

  __attribute__((noinline)) bool next() {
    if (!repetition)
      return made++ == 0;
    if (made == 0) {
      repetition->mutation.exercised();
      // A queued or single-shot call arrives after its connection has ended.
      wasConnected = repetition->connection;
      hadContext = !repetition->context.isNull();
    } else if ((wasConnected && !repetition->connection) || (hadContext && !repetition->context)) {
      // The first call disconnected the listener or deleted what it works on.
      return false;
    }
    return made++ < repetition->calls;
  }

private:
  const Repetition *repetition;
  int made = 0;
  bool wasConnected = false;
  bool hadContext = false;
};

template <class Functor> struct RepeatedFunctor {
  Functor functor;
  QExplicitlySharedDataPointer<Repetition> repetition;

  /// Accepts just what the functor does, which is how Qt finds the number of arguments.
  template <class... Arguments>
  auto operator()(Arguments &&...arguments)
      -> decltype(static_cast<void>(std::declval<Functor &>()(std::declval<Arguments>()...))) {
    for (CallLoop loop(repetition.data()); loop.next();)
      static_cast<void>(functor(arguments...));
  }
};

} // namespace qt
} // namespace guimut

#endif

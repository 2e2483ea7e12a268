// Stands in for two connections whose listeners may change places. The second sender need not exist
// when the first is connected, so each connection is handed to the effect as a function of a
// sender.
#ifndef GUIMUT_RUNTIME_QT_SWAP_H
#define GUIMUT_RUNTIME_QT_SWAP_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "Link.h"

#include <QtCore/qtimer.h>

#include <functional>

namespace guimut {
namespace qt {

struct MovableListener {
  bool isFirst;
  const QObject *sender;
  /// Connects the listener to that sender, through a Link with this id and effect.
  std::function<QMetaObject::Connection(const QObject *, const char *, Effect)> connect;
};

class Swap {
public:
  Swap(const char *id, Effect effect) : choice(id, effect) {}
  Swap(const char *key, EffectFinder find) : choice(key, find) {}

  /// Whether the mutant is on. To record coverage, the program's own connection stays as it is, and
  /// a second listener notes the signal.
  bool swaps(const QObject *sender, const char *signal) {
    if (choice.recordsCoverage() && sender) {
      // A functor cannot be connected by a signal's name, but another signal can.
      QTimer *relay = new QTimer;
      QObject::connect(sender, signal, relay, SIGNAL(timeout()));
      QObject::connect(sender, &QObject::destroyed, relay, &QObject::deleteLater);
      swaps(relay, &QTimer::timeout);
    }
    return choice.isOn() && !choice.recordsCoverage();
  }
  template <class Signal, class Sender>
  bool swaps(typename NotDeduced<Sender>::Pointer sender, Signal Sender::*signal) {
    if (choice.recordsCoverage() && sender)
      apply<Sender>(sender, signal, [] {});
    return choice.isOn() && !choice.recordsCoverage();
  }

  Swap &first() {
    isFirst = true;
    return *this;
  }
  Swap &second() { return *this; }

  /// These take the arguments of `connect`.
  template <class... Rest>
  void operator()(const QObject *sender, const char *signal, Rest... rest) {
    apply<QObject>(sender, signal, rest...);
  }
  template <class Signal, class Sender, class... Rest>
  void operator()(typename NotDeduced<Sender>::Pointer sender, Signal Sender::*signal,
                  Rest... rest) {
    apply<Sender>(sender, signal, rest...);
  }

  /// Takes over a connection that Qt or uic has just made with these arguments.
  template <class Sender, class Signal, class Receiver, class Slot>
  void redo(const Sender &sender, Signal signal, const Receiver &receiver, Slot slot) {
    if (swaps(sender, signal) && sender && receiver &&
        QObject::disconnect(sender, signal, receiver, slot))
      (*this)(sender, signal, receiver, slot);
  }

  /// Takes over the connection that `addAction(text, receiver, slot)` made.
  template <class Action>
  Action *triggers(Action *action, const QObject *receiver, const char *slot) {
    redo(action, SIGNAL(triggered(bool)), receiver, slot);
    return action;
  }
  template <class Action, class Slot, class Receiver>
  Action *triggers(Action *action, typename NotDeduced<Receiver>::Pointer receiver,
                   Slot Receiver::*slot) {
    redo(action, &Action::triggered, receiver, slot);
    return action;
  }

private:
  template <class Sender, class... Arguments>
  static QMetaObject::Connection connect(const QObject *sender, const char *id, Effect effect,
                                         const Arguments &...arguments) {
    return Link(id, effect)(static_cast<const Sender *>(sender), arguments...);
  }

  template <class Sender, class... Arguments>
  void apply(const Sender *sender, Arguments... arguments) {
    MovableListener listener{isFirst, sender,
                             [=](const QObject *to, const char *id, Effect effect) {
                               return connect<Sender>(to, id, effect, arguments...);
                             }};
    Target target = Target();
    target.movable = &listener;
    choice.apply(target);
  }

  Switch<Target> choice;
  bool isFirst = false;
};

} // namespace qt
} // namespace guimut

#endif

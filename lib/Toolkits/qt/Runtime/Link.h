// Stands in for the calls that attach a listener: connect, addAction, QShortcut and event filters.
#ifndef GUIMUT_RUNTIME_QT_LINK_H
#define GUIMUT_RUNTIME_QT_LINK_H

#include "RepeatedFunctor.h"

#include <type_traits>

namespace guimut {
namespace qt {

/// As in Qt, the member pointer decides the class, so that smart pointers convert.
template <class Class> struct NotDeduced {
  typedef const Class *Pointer;
};

class Link {
  typedef QMetaObject::Connection Connection;

public:
  __attribute__((noinline)) Link(const char *id, Effect effect) : choice(id, effect) {}
  __attribute__((noinline)) Link(const char *key, EffectFinder find) : choice(key, find) {}

  __attribute__((noinline)) Connection operator()(const QObject *sender, const char *signal,
                                                  const QObject *receiver, const char *slot,
                                                  Qt::ConnectionType type = Qt::AutoConnection) {
    ConnectionSpec spec = between(sender, receiver, type);
    spec.signalName = signal;
    spec.slotName = slot;
    return mutate(spec, QObject::connect(sender, signal, receiver, slot, type));
  }

  Connection operator()(const QObject *sender, const QMetaMethod &signal, const QObject *receiver,
                        const QMetaMethod &slot, Qt::ConnectionType type = Qt::AutoConnection) {
    ConnectionSpec spec = between(sender, receiver, type);
    spec.signalMethod = &signal;
    spec.slotMethod = &slot;
    return mutate(spec, QObject::connect(sender, signal, receiver, slot, type));
  }

  template <class Signal, class Sender, class Slot, class Receiver>
  Connection operator()(typename NotDeduced<Sender>::Pointer sender, Signal Sender::*signal,
                        typename NotDeduced<Receiver>::Pointer receiver, Slot Receiver::*slot,
                        Qt::ConnectionType type = Qt::AutoConnection) {
    return linkMembers(between(sender, receiver, type), &signal, &slot, &Sender::staticMetaObject,
                       connectMembers<Signal, Sender, Slot, Receiver>);
  }

  template <class Signal, class Sender, class Functor>
  typename std::enable_if<!std::is_member_pointer<Functor>::value, Connection>::type
  operator()(typename NotDeduced<Sender>::Pointer sender, Signal Sender::*signal,
             const QObject *context, Functor functor,
             Qt::ConnectionType type = Qt::AutoConnection) {
    return mutate(context, QObject::connect(sender, signal, context,
                                            RepeatedFunctor<Functor>{
                                                static_cast<Functor &&>(functor), newRepetition()},
                                            type));
  }

  template <class Signal, class Sender, class Functor>
  Connection operator()(typename NotDeduced<Sender>::Pointer sender, Signal Sender::*signal,
                        Functor functor) {
    return mutate(sender, QObject::connect(sender, signal, sender,
                                           RepeatedFunctor<Functor>{
                                               static_cast<Functor &&>(functor), newRepetition()},
                                           Qt::DirectConnection));
  }

  /// The non-static `receiver->connect(sender, signal, slot)`.
  struct To {
    Link &link;
    const QObject *receiver;
    Connection operator()(const QObject *sender, const char *signal, const char *slot,
                          Qt::ConnectionType type = Qt::AutoConnection) const {
      return link(sender, signal, receiver, slot, type);
    }
  };
  template <class Handle> To to(Handle &&receiver) { return To{*this, objectBehind(receiver, 0)}; }

  /// Takes over a connection that Qt or uic has just made with these arguments.
  __attribute__((noinline)) void redo(const QObject *sender, const char *signal,
                                      const QObject *receiver, const char *slot,
                                      Qt::ConnectionType type = Qt::AutoConnection) {
    if (!choice.isOn())
      return;
    // To `disconnect`, null means any.
    if (sender && receiver && slot && QObject::disconnect(sender, signal, receiver, slot))
      (*this)(sender, signal, receiver, slot, type);
    else
      mutate(ConnectionSpec(), Connection());
  }

  template <class Signal, class Sender, class Slot, class Receiver>
  void redo(typename NotDeduced<Sender>::Pointer sender, Signal Sender::*signal,
            typename NotDeduced<Receiver>::Pointer receiver, Slot Receiver::*slot,
            Qt::ConnectionType type = Qt::AutoConnection) {
    if (!choice.isOn())
      return;
    if (sender && receiver && QObject::disconnect(sender, signal, receiver, slot))
      (*this)(sender, signal, receiver, slot, type);
    else
      mutate(ConnectionSpec(), Connection());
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

  /// Takes over the connection that `new QShortcut(key, ..., receiver, slot)` made.
  template <class Shortcut>
  Shortcut *activates(Shortcut *shortcut, const QObject *receiver, const char *slot) {
    redo(shortcut, SIGNAL(activated()), receiver, slot);
    return shortcut;
  }
  template <class Shortcut, class Slot, class Receiver>
  Shortcut *activates(Shortcut *shortcut, typename NotDeduced<Receiver>::Pointer receiver,
                      Slot Receiver::*slot) {
    redo(shortcut, &Shortcut::activated, receiver, slot);
    return shortcut;
  }

  /// Wraps a functor that Qt will connect.
  template <class Functor> RepeatedFunctor<Functor> listener(Functor functor) {
    RepeatedFunctor<Functor> repeated{static_cast<Functor &&>(functor), newRepetition()};
    Target target = Target();
    target.repetition = repetition.data();
    choice.apply(target);
    return repeated;
  }

  /// `watched->installEventFilter(filter)`.
  struct Filter {
    Link &link;
    QObject *watched;
    void operator()(QObject *filter) const {
      watched->installEventFilter(filter);
      Target target = Target();
      target.object = watched;
      target.filter = filter;
      link.choice.apply(target);
    }
  };
  template <class Handle> Filter filter(Handle &&watched) {
    return Filter{*this, objectBehind(watched, 0)};
  }

private:
  static ConnectionSpec between(const QObject *sender, const QObject *receiver,
                                Qt::ConnectionType type) {
    ConnectionSpec spec = ConnectionSpec();
    spec.sender = sender;
    spec.receiver = receiver;
    spec.type = type;
    return spec;
  }

  template <class Signal, class Sender, class Slot, class Receiver>
  static Connection connectMembers(const ConnectionSpec &spec) {
    Signal Sender::*signal;
    Slot Receiver::*slot;
    memcpy(&signal, &spec.signalMember, sizeof signal);
    memcpy(&slot, &spec.slotMember, sizeof slot);
    return QObject::connect(static_cast<const Sender *>(spec.sender), signal,
                            static_cast<const Receiver *>(spec.receiver), slot, spec.type);
  }

  __attribute__((noinline)) Connection linkMembers(ConnectionSpec spec, const void *signal,
                                                   const void *slot, const QMetaObject *signalClass,
                                                   Connection (*connect)(const ConnectionSpec &)) {
    memcpy(&spec.signalMember, signal, sizeof spec.signalMember);
    memcpy(&spec.slotMember, slot, sizeof spec.slotMember);
    spec.signalClass = signalClass;
    spec.connectMembers = connect;
    return mutate(spec, connect(spec));
  }

  __attribute__((noinline)) QExplicitlySharedDataPointer<Repetition> newRepetition() {
    if (choice.isOn())
      repetition = new Repetition;
    return repetition;
  }

  __attribute__((noinline)) Connection mutate(const ConnectionSpec &spec, Connection connection) {
    Target target = Target();
    target.spec = &spec;
    target.connection = &connection;
    choice.apply(target);
    return connection;
  }

  __attribute__((noinline)) Connection mutate(const QObject *context, Connection connection) {
    if (repetition) {
      repetition->connection = connection;
      repetition->context = asObject(context);
      Target target = Target();
      target.repetition = repetition.data();
      target.connection = &connection;
      choice.apply(target);
    }
    return connection;
  }

  Switch<Target> choice;
  QExplicitlySharedDataPointer<Repetition> repetition;
};

} // namespace qt
} // namespace guimut

#endif

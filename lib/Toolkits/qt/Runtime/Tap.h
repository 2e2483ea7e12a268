// Silences or doubles a connection to a member function. The real connection stays, so that every
// form of `disconnect`, UniqueConnection, queueing and `sender()` work as before.
#ifndef GUIMUT_RUNTIME_QT_TAP_H
#define GUIMUT_RUNTIME_QT_TAP_H

#include "Target.h"

#include <QtCore/qmetaobject.h>
#include <QtCore/qsharedpointer.h>

#include <mutex>

namespace guimut {
namespace qt {

/// Listens to the signal just before the real connection. To silence that, it makes it anew at
/// each emission, since Qt does not call a connection made during one. To double it, a second
/// connection follows for as long as the first lives.
class Tap : public QObject {
  typedef QMetaObject::Connection Connection;

public:
  /// Replaces `handle`, the program's connection along `wire`. False if the signal is unknown.
  static bool attach(const Mutation &mutation, const Wire &wire, int calls, Connection &handle) {
    Tap *tap = new Tap(mutation, wire, calls);
    if (!tap->signal.isValid() || (!wire.connectMembers && !tap->slot.isValid())) {
      delete tap;
      return false;
    }
    disconnect(handle);
    handle = tap->start();
    return true;
  }

  ~Tap() override { end(); }

  int qt_metacall(QMetaObject::Call call, int id, void **arguments) override {
    id = QObject::qt_metacall(call, id, arguments);
    if (id < 0 || call != QMetaObject::InvokeMetaMethod)
      return id;
    const std::lock_guard<std::recursive_mutex> lock(mutex);
    // A sender may emit from connectNotify.
    if (renewing)
      return -1;
    if (!first)
      end();
    else if (id == BeforeFirst)
      beginEmission();
    return -1;
  }

private:
  enum Position { BeforeFirst, BeforeSecond };

  /// The flag is Qt::SingleShotConnection, which Qt 5 lacks.
  bool isSingleShot() const { return (wire.type & 0x100) != 0; }

  /// Ends the tap when the program disconnects its handle, which releases the handle's functor.
  struct Fuse {
    QPointer<Tap> tap;
    ~Fuse() {
      if (tap)
        tap->end();
    }
  };

  Tap(const Mutation &given, const Wire &original, int count)
      : mutation(given), wire(original), calls(count) {
    // The program's own connection has passed the test for uniqueness.
    wire.type = static_cast<Qt::ConnectionType>(wire.type & ~Qt::UniqueConnection);
    if (wire.connectMembers) {
      signal = signalOfMember();
    } else if (wire.signalMethod) {
      signal = *wire.signalMethod;
      slot = *wire.slotMethod;
    } else {
      signal = methodNamed(wire.sender, wire.signalName);
      slot = methodNamed(wire.receiver, wire.slotName);
    }
  }

  /// SIGNAL() and SLOT() put a digit before the signature.
  static QMetaMethod methodNamed(const QObject *object, const char *coded) {
    const QMetaObject *type = object->metaObject();
    return type->method(
        type->indexOfMethod(QMetaObject::normalizedSignature(coded + 1).constData()));
  }

  /// QMetaMethod::fromSignal, for a member pointer whose type is gone.
  QMetaMethod signalOfMember() {
    for (const QMetaObject *type = wire.signalClass; type; type = type->superClass()) {
      int index = -1;
      void *arguments[] = {&index, &wire.signalMember};
      type->static_metacall(QMetaObject::IndexOfMethod, 0, arguments);
      if (index >= 0)
        return type->method(type->methodOffset() + index);
    }
    return QMetaMethod();
  }

  Connection start() {
    const std::lock_guard<std::recursive_mutex> lock(mutex);
    spies[BeforeFirst] = spy(BeforeFirst);
    first = connectListener();
    if (calls > 1) {
      // The listener may disconnect itself in its first call; a single shot always has.
      if (!isSingleShot())
        spies[BeforeSecond] = spy(BeforeSecond);
      second = connectListener();
    }
    connect(wire.receiver, &QObject::destroyed, this, [this] { end(); }, Qt::DirectConnection);
    connect(wire.sender, &QObject::destroyed, this, [this] { delete this; }, Qt::DirectConnection);
    const QSharedPointer<Fuse> fuse(new Fuse{this});
    handle = connect(this, &QObject::objectNameChanged, [fuse] {});
    return handle;
  }

  Connection spy(Position position) {
    return QMetaObject::connect(wire.sender, signal.methodIndex(), this,
                                staticMetaObject.methodCount() + position, Qt::DirectConnection);
  }

  Connection connectListener() const {
    return wire.connectMembers ? wire.connectMembers(wire)
                               : connect(wire.sender, signal, wire.receiver, slot, wire.type);
  }

  void beginEmission() {
    mutation.exercised();
    if (calls > 0)
      return;
    renewing = true;
    runMarked(mutation, [this] {
      if (disconnect(first) && !isSingleShot())
        first = connectListener();
    });
    renewing = false;
  }

  void end() {
    const std::lock_guard<std::recursive_mutex> lock(mutex);
    // Dropping the handle calls this again, so each is taken out before it is disconnected.
    for (Connection *member : {&first, &second, &spies[0], &spies[1], &handle}) {
      const Connection connection = *member;
      *member = Connection();
      disconnect(connection);
    }
  }

  Mutation mutation;
  Wire wire;
  int calls;
  QMetaMethod signal, slot;
  Connection first, second, spies[2], handle;
  /// Signals may come from any thread.
  std::recursive_mutex mutex;
  bool renewing = false;
};

} // namespace qt
} // namespace guimut

#endif

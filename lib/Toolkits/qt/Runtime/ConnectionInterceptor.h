// Silences or doubles a connection to a member function. The real connection stays, so that every
// form of `disconnect`, UniqueConnection, queueing and `sender()` work as before.
#ifndef GUIMUT_RUNTIME_QT_CONNECTION_INTERCEPTOR_H
#define GUIMUT_RUNTIME_QT_CONNECTION_INTERCEPTOR_H

#include "Target.h"

#include <QtCore/qmetaobject.h>
#include <QtCore/qsharedpointer.h>

#include <mutex>

namespace guimut {
namespace qt {

/// Listens to the signal just before the real connection. To silence that, it makes it anew at
/// each emission, since Qt does not call a connection made during one. To double it, a second
/// connection follows for as long as the first lives.
class ConnectionInterceptor : public QObject {
  typedef QMetaObject::Connection Connection;

public:
  /// Replaces `handle`, the program's connection that `spec` describes. False if the signal is
  /// unknown.
  static bool attach(const Mutation &mutation, const ConnectionSpec &spec, int calls,
                     Connection &handle) {
    ConnectionInterceptor *interceptor = new ConnectionInterceptor(mutation, spec, calls);
    if (!interceptor->signal.isValid() || (!spec.connectMembers && !interceptor->slot.isValid())) {
      delete interceptor;
      return false;
    }
    disconnect(handle);
    handle = interceptor->start();
    return true;
  }

  ~ConnectionInterceptor() override { end(); }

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
  bool isSingleShot() const { return (spec.type & 0x100) != 0; }

  /// Ends the interception when the program disconnects its handle, which releases the handle's
  /// functor.
  struct DisconnectGuard {
    QPointer<ConnectionInterceptor> interceptor;
    ~DisconnectGuard() {
      if (interceptor)
        interceptor->end();
    }
  };

  ConnectionInterceptor(const Mutation &given, const ConnectionSpec &original, int count)
      : mutation(given), spec(original), calls(count) {
    // The program's own connection has passed the test for uniqueness.
    spec.type = static_cast<Qt::ConnectionType>(spec.type & ~Qt::UniqueConnection);
    if (spec.connectMembers) {
      signal = signalOfMember();
    } else if (spec.signalMethod) {
      signal = *spec.signalMethod;
      slot = *spec.slotMethod;
    } else {
      signal = methodNamed(spec.sender, spec.signalName);
      slot = methodNamed(spec.receiver, spec.slotName);
    }
  }

  /// SIGNAL() and SLOT() put a digit before the signature. It matters where a class has a slot
  /// with the name of a signal that it inherits.
  static QMetaMethod methodNamed(const QObject *object, const char *coded) {
    const QMetaObject *type = object->metaObject();
    const QByteArray signature = QMetaObject::normalizedSignature(coded + 1);
    return type->method(coded[0] - '0' == QSIGNAL_CODE ? type->indexOfSignal(signature.constData())
                                                       : type->indexOfSlot(signature.constData()));
  }

  /// QMetaMethod::fromSignal, for a member pointer whose type is gone.
  QMetaMethod signalOfMember() {
    for (const QMetaObject *type = spec.signalClass; type; type = type->superClass()) {
      int index = -1;
      void *arguments[] = {&index, &spec.signalMember};
      type->static_metacall(QMetaObject::IndexOfMethod, 0, arguments);
      if (index >= 0)
        return type->method(type->methodOffset() + index);
    }
    return QMetaMethod();
  }

  Connection start() {
    const std::lock_guard<std::recursive_mutex> lock(mutex);
    observers[BeforeFirst] = observe(BeforeFirst);
    first = connectListener();
    if (calls > 1) {
      // The listener may disconnect itself in its first call; a single shot always has.
      if (!isSingleShot())
        observers[BeforeSecond] = observe(BeforeSecond);
      second = connectListener();
    }
    connect(spec.receiver, &QObject::destroyed, this, [this] { end(); }, Qt::DirectConnection);
    connect(spec.sender, &QObject::destroyed, this, [this] { delete this; }, Qt::DirectConnection);
    const QSharedPointer<DisconnectGuard> guard(new DisconnectGuard{this});
    handle = connect(this, &QObject::objectNameChanged, this, [guard] {});
    return handle;
  }

  Connection observe(Position position) {
    return QMetaObject::connect(spec.sender, signal.methodIndex(), this,
                                staticMetaObject.methodCount() + position, Qt::DirectConnection);
  }

  Connection connectListener() const {
    return spec.connectMembers ? spec.connectMembers(spec)
                               : connect(spec.sender, signal, spec.receiver, slot, spec.type);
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
    for (Connection *member : {&first, &second, &observers[0], &observers[1], &handle}) {
      Connection connection = *member;
      *member = Connection();
      disconnect(connection);
    }
  }

  Mutation mutation;
  ConnectionSpec spec;
  int calls;
  QMetaMethod signal, slot;
  Connection first, second, observers[2], handle;
  /// Signals may come from any thread.
  std::recursive_mutex mutex;
  bool renewing = false;
};

} // namespace qt
} // namespace guimut

#endif

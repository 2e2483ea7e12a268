// Each of two senders calls the other's listener.
#ifndef GUIMUT_OPERATORS_SLI_QT_H
#define GUIMUT_OPERATORS_SLI_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/Listener.h"
#include "../../lib/Toolkits/qt/Runtime/Swap.h"

#include <QtCore/qmap.h>

namespace guimut {
namespace qt {

/// One of a pair, which is connected as it was written until the other comes.
struct WaitingListener {
  MovableListener listener;
  QPointer<QObject> sender;
  QMetaObject::Connection connection;
};

inline void sli(const Mutation &mutation, Target &target) {
  // Never freed, since a site may run while the program exits.
  static auto &waiting = *new QMap<QByteArray, WaitingListener>;
  const MovableListener &own = *target.movable;
  const auto connectAsWritten = [&] {
    return own.connect(own.sender, mutation.id(), [](const Mutation &, Target &) {});
  };
  WaitingListener other = waiting.take(QByteArray(mutation.id()));
  if (!other.listener.connect || other.listener.isFirst == own.isFirst) {
    waiting[QByteArray(mutation.id())] = {own, asObject(own.sender), connectAsWritten()};
    return;
  }
  if (!other.sender || !own.sender || other.sender == own.sender ||
      !QObject::disconnect(other.connection)) {
    connectAsWritten();
    return mutation.refused("there are not two senders with a listener each");
  }
  other.listener.connect(own.sender, mutation.id(), followListener);
  own.connect(other.sender, mutation.id(), followListener);
}

} // namespace qt
} // namespace guimut

#endif

// Changes how often a listener of any kind runs for each event.
#ifndef GUIMUT_RUNTIME_QT_LISTENER_H
#define GUIMUT_RUNTIME_QT_LISTENER_H

#include "ConnectionInterceptor.h"
#include "Link.h"
#include "Marks.h"

namespace guimut {
namespace qt {

/// Runs just before an event filter, or in its place.
class FilterProxy : public QObject {
public:
  static void attach(const Mutation &mutation, QObject *watched, QObject *filter, int calls) {
    if (calls == 0)
      watched->removeEventFilter(filter);
    // Installing a filter again only moves it to the front, and the same goes for its proxy.
    const QByteArray mark = markFor(mutation, watched);
    QObject *proxy = filter->property(mark.constData()).value<QObject *>();
    if (!proxy)
      proxy = new FilterProxy(mutation, watched, filter, calls, mark);
    watched->installEventFilter(proxy);
  }

  bool eventFilter(QObject *watched, QEvent *event) override {
    mutation.exercised();
    if (calls < 2)
      return false;
    const QPointer<QObject> alive(watched);
    filter->eventFilter(watched, event);
    return !alive;
  }

private:
  FilterProxy(const Mutation &given, QObject *watched, QObject *original, int count,
              const QByteArray &mark)
      : mutation(given), filter(original), calls(count) {
    filter->setProperty(mark.constData(), QVariant::fromValue<QObject *>(this));
    // Qt skips a filter that lives in another thread than the object it watches.
    moveToThread(watched->thread());
    connect(filter, &QObject::destroyed, this, [this] { delete this; }, Qt::DirectConnection);
    const auto forget = [this, mark] {
      filter->setProperty(mark.constData(), QVariant());
      delete this;
    };
    connect(watched, &QObject::destroyed, this, forget, Qt::DirectConnection);
  }

  Mutation mutation;
  QObject *filter;
  int calls;
};

inline void setCallsPerEvent(const Mutation &mutation, Target &target, int calls) {
  if (target.connection && !*target.connection)
    return mutation.refused("the program's own connection was not made");
  if (target.repetition) {
    target.repetition->mutation = mutation;
    target.repetition->calls = calls;
  } else if (target.spec) {
    if (!ConnectionInterceptor::attach(mutation, *target.spec, calls, *target.connection))
      return mutation.refused("the signal or slot is unknown to the meta-object system");
  } else if (target.filter) {
    FilterProxy::attach(mutation, target.object, target.filter, calls);
  } else {
    return mutation.refused("there is no listener");
  }
  mutation.applied();
}

/// Leaves the listener as it is, and logs when its event fires.
inline void followListener(const Mutation &mutation, Target &target) {
  setCallsPerEvent(mutation, target, 1);
}

} // namespace qt
} // namespace guimut

#endif

#include "Toolkits/qt/Probe/SignalCounter.h"

namespace guimut::probe {

static int methodsOfAnyObject() { return QObject::staticMetaObject.methodCount(); }

bool isAmong(const QMetaMethod &signal, std::string_view names) {
  return (" " + std::string(names) + " ").find(" " + signal.name().toStdString() + " ") !=
         std::string::npos;
}

std::vector<QMetaMethod> signalsOf(const QObject *object) {
  std::vector<QMetaMethod> all;
  const QMetaObject *type = object->metaObject();
  for (int index = methodsOfAnyObject(); index < type->methodCount(); ++index)
    if (const QMetaMethod method = type->method(index); method.methodType() == QMetaMethod::Signal)
      all.push_back(method);
  return all;
}

std::vector<SignalCounter::Count> SignalCounter::countsOf(QObject *object) {
  Followed &known = followed[object];
  if (known.object)
    return {counts.data() + known.first, counts.data() + known.end};
  known = {object, counts.size()};
  for (const QMetaMethod &method : signalsOf(object))
    if (!(method.attributes() & QMetaMethod::Cloned)) {
      QMetaObject::connect(object, method.methodIndex(), this,
                           methodsOfAnyObject() + static_cast<int>(counts.size()));
      counts.push_back({method});
    }
  known.end = counts.size();
  return {};
}

void SignalCounter::restart() {
  for (Count &one : counts)
    one.count = 0;
}

bool SignalCounter::isHeard(QObject *object, const QMetaMethod &signal) const {
  struct Receivers : QObject {
    using QObject::isSignalConnected;
    using QObject::receivers;
  };
  if (!(object->*&Receivers::isSignalConnected)(signal))
    return false;
  const auto known = followed.find(object);
  const int own = known != followed.end() && known->second.object ? 1 : 0;
  const QByteArray name = QByteArray::number(QSIGNAL_CODE) + signal.methodSignature();
  return (object->*&Receivers::receivers)(name.constData()) > own;
}

int SignalCounter::qt_metacall(QMetaObject::Call call, int id, void **arguments) {
  id = QObject::qt_metacall(call, id, arguments);
  if (id < 0 || call != QMetaObject::InvokeMetaMethod)
    return id;
  ++counts[static_cast<size_t>(id)].count;
  return -1;
}

} // namespace guimut::probe

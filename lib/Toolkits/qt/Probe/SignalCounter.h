#pragma once

#include <QMetaMethod>
#include <QPointer>

#include <map>
#include <string_view>
#include <vector>

namespace guimut::probe {

/// Without those that every QObject has.
std::vector<QMetaMethod> signalsOf(const QObject *object);
/// The names are between spaces.
bool isAmong(const QMetaMethod &signal, std::string_view names);

/// Counts the signals of some objects as QSignalSpy does: with a slot that only qt_metacall knows.
class SignalCounter : public QObject {
public:
  struct Count {
    QMetaMethod signal;
    int count = 0;
  };

  /// Nothing for an object that it is asked about for the first time.
  std::vector<Count> countsOf(QObject *object);
  void restart();
  /// Whether the program listens to the signal.
  bool isHeard(QObject *object, const QMetaMethod &signal) const;

  int qt_metacall(QMetaObject::Call call, int id, void **arguments) override;

private:
  struct Followed {
    QPointer<QObject> object;
    size_t first = 0, end = 0;
  };

  std::map<QObject *, Followed> followed;
  std::vector<Count> counts;
};

} // namespace guimut::probe

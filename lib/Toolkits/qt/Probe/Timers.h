#pragma once

#include "Probe/Core/Timers.h"

#include <QObject>
#include <QPointer>

#include <chrono>
#include <mutex>
#include <unordered_map>

namespace guimut::probe {

/// Follows QTimer and its kin, QML's Timer, pressed buttons, and animations. A timer from
/// QObject::startTimer is mostly one of Qt's own, so it is held only if it is long, and never
/// waited for.
class QtTimers : public Timers {
public:
  /// Null unless guimut drives the program.
  static QtTimers *ofProcess;

  /// The timers of `exempt`, which are the probe's, are never held.
  explicit QtTimers(const QObject *exempt);

  /// If so, the event must not be delivered.
  bool holdsEvent(QObject *receiver, QEvent *event);

  void tick() override;
  int timeUntilNext() override;
  std::vector<int> animations() override;
  void endShortAnimations() override;

private:
  using Clock = std::chrono::steady_clock;

  struct Followed {
    unsigned long serial = 0;
    /// The id under which it last fired, while it runs on.
    int firedId = 0;
  };
  struct Held {
    QPointer<QObject> receiver;
    /// For QML's Timer, which has none: the type of its event, negated.
    int id;
    Timer timer;
    /// It is another if the timer has been started anew.
    Clock::time_point nextDue;
  };
  struct Running {
    QPointer<QObject> object;
    int id;
    Timer timer;
  };

  std::vector<Timer> running() override;
  void release() override;
  void sortNewObjects();
  bool holdsTimer(QObject *receiver, int timerId);
  bool holdsQmlTimer(QObject *receiver, int eventType);
  /// Those on the GUI's thread, oldest first.
  std::vector<QObject *> inOrder(const std::unordered_map<QObject *, Followed> &objects);
  std::vector<Running> runningTimers();

  const QObject *const exempt;
  /// Objects are made and destroyed on any thread.
  std::recursive_mutex mutex;
  /// An object's class is not yet known when Qt tells of it.
  std::unordered_map<QObject *, Followed> newObjects, timerObjects, animationObjects;
  unsigned long objectCount = 0;
  std::vector<Held> held;
  const QObject *ticked = nullptr;
};

} // namespace guimut::probe

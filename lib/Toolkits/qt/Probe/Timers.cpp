#include "Toolkits/qt/Probe/Timers.h"

#include "Protocol/RemoteControl.h"

#include <QAbstractAnimation>
#include <QAbstractButton>
#include <QAbstractEventDispatcher>
#include <QCoreApplication>
#include <QThread>
#include <QTimeLine>
#include <QTimer>
#include <QVariant>

#include <algorithm>
#include <bit>
#include <climits>

// From Qt's private qhooks_p.h, which it keeps for debugging tools.
QT_BEGIN_NAMESPACE
extern Q_DECL_IMPORT quintptr qtHookData[];
QT_END_NAMESPACE

namespace guimut::probe {

QtTimers *QtTimers::ofProcess = nullptr;

QtTimers::QtTimers(const QObject *exempt) : exempt(exempt) {
  using Hook = void (*)(QObject *);
  constexpr int addObject = 3, removeObject = 4;
  ofProcess = this;
  static const auto earlierAdd = std::bit_cast<Hook>(qtHookData[addObject]);
  static const auto earlierRemove = std::bit_cast<Hook>(qtHookData[removeObject]);
  qtHookData[addObject] = reinterpret_cast<quintptr>(+[](QObject *object) {
    if (earlierAdd)
      earlierAdd(object);
    const std::lock_guard guard(ofProcess->mutex);
    ofProcess->newObjects[object] = {++ofProcess->objectCount};
  });
  qtHookData[removeObject] = reinterpret_cast<quintptr>(+[](QObject *object) {
    if (earlierRemove)
      earlierRemove(object);
    const std::lock_guard guard(ofProcess->mutex);
    ofProcess->newObjects.erase(object);
    ofProcess->timerObjects.erase(object);
    ofProcess->animationObjects.erase(object);
  });
}

static bool isOnThisThread(const QObject *object) {
  return object->thread() == QThread::currentThread();
}

/// A button that a shortcut or `animateClick` has pressed is clicked by a timer of its own. At any
/// other time its timers are like those of other widgets.
static bool isButtonAtRest(const QObject *object) {
  const auto *button = qobject_cast<const QAbstractButton *>(object);
  return button && !button->isDown();
}

/// It runs as an animation, and posts an event to itself when it is due.
static bool isQmlTimer(const QObject *object) { return object->inherits("QQmlTimer"); }

void QtTimers::sortNewObjects() {
  const std::lock_guard guard(mutex);
  for (const auto &[object, followed] : std::exchange(newObjects, {})) {
    if (!isOnThisThread(object))
      continue;
    if (qobject_cast<QTimer *>(object) || qobject_cast<QAbstractButton *>(object) ||
        object->inherits("QSingleShotTimer") || object->inherits("QChronoTimer") ||
        isQmlTimer(object))
      timerObjects[object] = followed;
    else if (qobject_cast<QAbstractAnimation *>(object) || qobject_cast<QTimeLine *>(object))
      animationObjects[object] = followed;
  }
}

std::vector<QObject *> QtTimers::inOrder(const std::unordered_map<QObject *, Followed> &objects) {
  const std::lock_guard guard(mutex);
  sortNewObjects();
  std::vector<QObject *> ordered;
  for (const auto &[object, followed] : objects)
    if (isOnThisThread(object) && !isButtonAtRest(object))
      ordered.push_back(object);
  std::ranges::sort(ordered, {}, [&](QObject *object) { return objects.at(object).serial; });
  return ordered;
}

std::vector<QtTimers::Running> QtTimers::runningTimers() {
  const std::lock_guard guard(mutex);
  std::vector<Running> all;
  for (QObject *object : inOrder(timerObjects)) {
    int &firedId = timerObjects[object].firedId;
    const auto registered = QAbstractEventDispatcher::instance()->registeredTimers(object);
    if (isQmlTimer(object) && object->property("running").toBool())
      all.push_back({object, -1, {object->property("interval").toInt(), firedId != 0}});
    else if (registered.isEmpty())
      firedId = 0;
    else
      all.push_back({object,
                     registered.front().timerId,
                     {registered.front().interval, registered.front().timerId == firedId}});
  }
  return all;
}

std::vector<Timer> QtTimers::running() {
  std::vector<Timer> timers;
  for (const Running &one : runningTimers())
    timers.push_back(one.timer);
  return timers;
}

static std::chrono::steady_clock::time_point nextDueOf(int timerId) {
  return std::chrono::steady_clock::now() +
         std::chrono::milliseconds(QAbstractEventDispatcher::instance()->remainingTime(timerId));
}

bool QtTimers::holdsEvent(QObject *receiver, QEvent *event) {
  if (event->type() == QEvent::Timer)
    return holdsTimer(receiver, static_cast<QTimerEvent *>(event)->timerId());
  return event->type() > QEvent::User && isQmlTimer(receiver) &&
         holdsQmlTimer(receiver, event->type());
}

bool QtTimers::holdsQmlTimer(QObject *receiver, int eventType) {
  const std::lock_guard guard(mutex);
  sortNewObjects();
  int &firedId = timerObjects[receiver].firedId;
  const Timer timer{receiver->property("interval").toInt(), firedId != 0};
  std::erase_if(held, [=](const Held &one) { return one.receiver == receiver; });
  if (holds(timer))
    held.push_back({receiver, -eventType, timer, {}});
  else
    firedId = receiver->property("repeat").toBool();
  return holds(timer);
}

bool QtTimers::holdsTimer(QObject *receiver, int timerId) {
  const std::lock_guard guard(mutex);
  // That one only wakes QML's timers, which are held by themselves.
  if (std::exchange(ticked, nullptr) == receiver || receiver == exempt ||
      receiver->inherits("QUnifiedTimer"))
    return false;
  std::erase_if(held, [=](const Held &one) { return one.id == timerId; });
  Timer timer{0, /*repeats=*/true};
  for (const auto &registered : QAbstractEventDispatcher::instance()->registeredTimers(receiver))
    if (registered.timerId == timerId)
      timer.interval = registered.interval;
  sortNewObjects();
  const auto followed = isButtonAtRest(receiver) ? timerObjects.end() : timerObjects.find(receiver);
  if (followed != timerObjects.end())
    timer.repeats = followed->second.firedId == timerId;
  else if (timer.interval <= remote::shortTimer)
    return false;
  if (holds(timer)) {
    held.push_back({receiver, timerId, timer, nextDueOf(timerId)});
    return true;
  }
  const QVariant firesOnce = receiver->property("singleShot");
  if (followed != timerObjects.end() && firesOnce.isValid() && !firesOnce.toBool())
    followed->second.firedId = timerId;
  return false;
}

void QtTimers::release() {
  std::erase_if(held, [this](const Held &one) {
    if (holds(one.timer))
      return false;
    constexpr std::chrono::milliseconds rounding(3);
    if (one.receiver && one.id < 0)
      QCoreApplication::postEvent(one.receiver, new QEvent(static_cast<QEvent::Type>(-one.id)));
    else if (one.receiver && std::chrono::abs(nextDueOf(one.id) - one.nextDue) <= rounding)
      QCoreApplication::postEvent(one.receiver, new QTimerEvent(one.id));
    return true;
  });
}

void QtTimers::tick() {
  for (const Running &one : runningTimers())
    if (one.object && one.timer.repeats && one.timer.interval <= remote::shortTimer) {
      if (one.id < 0) {
        QMetaObject::invokeMethod(one.object, "triggered");
        continue;
      }
      ticked = one.object;
      QTimerEvent event(one.id);
      QCoreApplication::sendEvent(one.object, &event);
    }
}

int QtTimers::timeUntilNext() {
  // Qt hands out the lowest ids again, and has no list of all timers.
  constexpr int highestId = 512;
  int next = INT_MAX;
  for (int id = 1; id <= highestId; ++id)
    if (const int left = QAbstractEventDispatcher::instance()->remainingTime(id); left >= 0)
      next = std::min(next, left);
  return held.empty() ? next : 0;
}

/// In milliseconds; 0 unless the animation runs, and will end.
static int durationOf(const QObject *object) {
  if (const auto *line = qobject_cast<const QTimeLine *>(object))
    return line->state() == QTimeLine::Running && line->loopCount() == 1 ? line->duration() : 0;
  const auto *animation = qobject_cast<const QAbstractAnimation *>(object);
  return animation && animation->state() == QAbstractAnimation::Running && !animation->group()
             ? std::max(animation->totalDuration(), 0)
             : 0;
}

std::vector<int> QtTimers::animations() {
  std::vector<int> durations;
  for (const QObject *object : inOrder(animationObjects))
    if (const int whole = durationOf(object); whole > 0)
      durations.push_back(whole);
  return durations;
}

static void takeToItsEnd(QObject *object) {
  const int whole = durationOf(object);
  if (whole == 0)
    return;
  if (auto *line = qobject_cast<QTimeLine *>(object))
    line->setCurrentTime(line->direction() == QTimeLine::Forward ? whole : 0);
  else if (auto *animation = qobject_cast<QAbstractAnimation *>(object))
    animation->setCurrentTime(animation->direction() == QAbstractAnimation::Forward ? whole : 0);
}

void QtTimers::endShortAnimations() {
  for (QObject *object : inOrder(animationObjects))
    // From the event loop, since what follows the animation may open a dialog.
    if (const int whole = durationOf(object); whole > 0 && whole <= remote::shortTimer)
      QMetaObject::invokeMethod(object, [object] { takeToItsEnd(object); }, Qt::QueuedConnection);
}

} // namespace guimut::probe

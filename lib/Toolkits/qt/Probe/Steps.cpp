// Finds the steps of a Qt program. Qt Test hands its events straight to QApplication::notify, and
// a step ends only when that returns, so the probe takes notify's place in the virtual table.
#include "Probe/Core/AtScopeEnd.h"
#include "Probe/Core/PasswordFields.h"
#include "Probe/Core/VirtualTables.h"
#include "Probe/Problems.h"
#include "Protocol/Verbs.h"
#include "Toolkits/qt/Probe/Entry.h"
#include "Toolkits/qt/Probe/Extension.h"
#include "Toolkits/qt/Probe/Timers.h"
#include "Toolkits/qt/Probe/WidgetReader.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QMetaMethod>
#include <QMouseEvent>
#include <QPointer>
#include <QThread>

#include <cerrno>
#include <pthread.h>

// From Qt's private qobject_p.h, unchanged since 5.14. Declaring it here keeps the probe loadable
// into later releases than it was built with.
QT_BEGIN_NAMESPACE
struct QSignalSpyCallbackSet {
  void (*signalBegins)(QObject *sender, int signal, void **arguments);
  void (*slotBegins)(QObject *receiver, int slot, void **arguments);
  void (*signalEnds)(QObject *sender, int signal);
  void (*slotEnds)(QObject *receiver, int slot);
};
extern Q_DECL_IMPORT QBasicAtomicPointer<QSignalSpyCallbackSet> qt_signal_spy_callback_set;
QT_END_NAMESPACE

namespace guimut::probe {
namespace {

using Notify = bool (*)(QCoreApplication *, QObject *, QEvent *);

/// An input event or an activation that is being handled. What it sets off belongs to its step,
/// unless that happens in an event loop of its own, as in a modal dialog.
struct Activity {
  int loopLevel;
  /// The sender of an activation. Qt does not report the end of a signal whose sender died.
  QPointer<QObject> sender;
  bool isActivation;
};

struct StepTracker {
  QtWidgetReader reader;
  Recorder recorder{Extension::ofProcess ? "quick" QT_STRINGIFY(QT_VERSION_MAJOR)
                                         : "qt" QT_STRINGIFY(QT_VERSION_MAJOR),
                    reader};
  pthread_t thread = {};
  bool attached = false;
  /// Other threads read these, so they never move.
  std::pair<void **, Notify> originals[16] = {};
  size_t originalCount = 0;
  std::vector<Activity> activities;
  unsigned long widgetCount = 0;
};

} // namespace

static StepTracker *tracker;

static bool isTracking() {
  return tracker && pthread_equal(pthread_self(), tracker->thread) && tracker->attached;
}

static int loopLevel() { return QThread::currentThread()->loopLevel(); }

static bool isOutermost() {
  auto &activities = tracker->activities;
  while (!activities.empty() && activities.back().isActivation && !activities.back().sender)
    activities.pop_back();
  return activities.empty() || activities.back().loopLevel != loopLevel();
}

/// The verb of an event that ends an input, "" for one that is only part of it, or null.
static const char *inputVerb(const QEvent *event) {
  switch (event->type()) {
  case QEvent::MouseButtonRelease:
    return verb::click;
  case QEvent::MouseButtonDblClick:
    return verb::doubleClick;
  case QEvent::KeyPress:
    return verb::key;
  case QEvent::Shortcut:
    return verb::shortcut;
  case QEvent::Wheel:
    return verb::wheel;
  case QEvent::ContextMenu:
    return verb::contextMenu;
  case QEvent::Drop:
    return verb::drop;
  case QEvent::MouseButtonPress:
  case QEvent::InputMethod:
    return "";
  default:
    return nullptr;
  }
}

static const QKeyEvent *keyInPassword(QObject *receiver, const QEvent *event) {
  const bool isOne = event->type() == QEvent::KeyPress &&
                     (receiver->isWidgetType() ? isPasswordField(static_cast<QWidget *>(receiver))
                                               : PasswordFields::ofProcess().contains(receiver));
  return isOne ? static_cast<const QKeyEvent *>(event) : nullptr;
}

/// A scene's window hands the event on to `target`.
static bool deliverInput(const char *verb, QObject *receiver, QObject *target, QEvent *event,
                         Notify notify) {
  if (const QKeyEvent *key = keyInPassword(target, event)) {
    // As steps, these would tell where a password has its capitals.
    if (key->key() == Qt::Key_Shift || key->key() == Qt::Key_AltGr ||
        key->key() == Qt::Key_CapsLock)
      verb = "";
    else if (!key->text().isEmpty() && key->text().front().isPrint())
      PasswordFields::ofProcess().noteKey();
  }
  // A handler that waits by calling processEvents gets real input within its own.
  const bool isStep = *verb && (isOutermost() || event->spontaneous());
  const Step step{verb, ReadLevel::Models, target, receiver->metaObject()->className()};
  bool handled = false;
  {
    const size_t depth = tracker->activities.size();
    tracker->activities.push_back({loopLevel(), nullptr, false});
    const AtScopeEnd end{
        [depth] { tracker->activities.resize(std::min(depth, tracker->activities.size())); }};
    handled = notify(qApp, receiver, event);
  }
  if (isStep && tracker->attached)
    tracker->recorder.record(step);
  return handled;
}

static void recordWindowStep(const char *verb, QWidget *window) {
  if (!isRecorded(window))
    return;
  tracker->reader.closingWindow = window;
  tracker->recorder.record({verb, ReadLevel::Toolkit, window, window->metaObject()->className()});
  tracker->reader.closingWindow = nullptr;
}

static bool deliverToWidget(QWidget *widget, QEvent *event, Notify notify) {
  QtWidgetReader &reader = tracker->reader;
  const QEvent::Type type = event->type();
  if (type == QEvent::Paint) {
    ++reader.paintDepth;
    const AtScopeEnd end{[&reader] { --reader.paintDepth; }};
    reader.widgetInfo[widget->window()].painted = true;
    return notify(qApp, widget, event);
  }
  if (!widget->isWindow() || (type != QEvent::ShowToParent && type != QEvent::Hide))
    return notify(qApp, widget, event);

  if (type == QEvent::Hide) {
    reader.widgetInfo[widget].painted = false;
    // Afterwards the window may be gone. A spontaneous hide is the window manager's doing.
    if (!event->spontaneous())
      recordWindowStep(verb::close, widget);
    return notify(qApp, widget, event);
  }
  const QPointer<QWidget> alive(widget);
  const bool handled = notify(qApp, widget, event);
  if (alive)
    recordWindowStep(verb::show, widget);
  return handled;
}

static bool notifyAndRecord(QCoreApplication *application, QObject *receiver, QEvent *event) {
  void **table = virtualTable(application);
  const Notify notify =
      std::find_if(tracker->originals, std::end(tracker->originals), [&](auto &known) {
        return known.first == table;
      })->second;
  if (!isTracking() || !receiver)
    return notify(application, receiver, event);
  QtWidgetReader &reader = tracker->reader;
  const QEvent::Type type = event->type();
  if (reader.renderingLevel && type == QEvent::Paint && receiver->isWidgetType()) {
    paintForProbe(static_cast<QWidget *>(receiver), static_cast<QPaintEvent *>(event),
                  *reader.renderingLevel);
    return true;
  }
  if (ProbeScope::isActive())
    return notify(application, receiver, event);
  if (QtTimers::ofProcess && QtTimers::ofProcess->holdsEvent(receiver, event))
    return true;
  ++reader.eventCount;
  Extension *extension = Extension::ofProcess;
  if (const char *verb = inputVerb(event)) {
    QObject *inScene = extension ? extension->targetOf(receiver, event) : nullptr;
    if (inScene || !receiver->isWindowType())
      return deliverInput(verb, receiver, inScene ? inScene : receiver, event, notify);
  }
  if (extension && extension->watches(receiver, event))
    return extension->watch(
        receiver, event, [&] { return notify(application, receiver, event); }, tracker->recorder);

  const bool handled = receiver->isWidgetType()
                           ? deliverToWidget(static_cast<QWidget *>(receiver), event, notify)
                           : notify(application, receiver, event);
  // A window's image is trusted once nothing is posted to it, and a layout may come last.
  const bool mayBePainted =
      type == QEvent::UpdateRequest || type == QEvent::Expose || type == QEvent::LayoutRequest;
  if (mayBePainted && tracker->attached && reader.hasFinishedPainting() && isOutermost()) {
    reader.unpaintedWindows.clear();
    tracker->recorder.addLatePixels();
  }
  return handled;
}

int signalNumber(const QMetaObject &type, const char *signature) {
  int number = 0;
  for (int method = type.indexOfSignal(signature); method-- > 0;)
    number += type.method(method).methodType() == QMetaMethod::Signal;
  return number;
}

static const char *activationVerb(QObject *sender, int signal) {
  static const int clicked = signalNumber(QAbstractButton::staticMetaObject, "clicked(bool)");
  static const int triggered = signalNumber(QAction::staticMetaObject, "triggered(bool)");
  if (signal == clicked && qobject_cast<QAbstractButton *>(sender))
    return verb::click;
  return signal == triggered && qobject_cast<QAction *>(sender) ? verb::trigger : nullptr;
}

static void signalBegins(QObject *sender, int signal, void **) {
  if (!isTracking())
    return;
  if (Extension::ofProcess)
    Extension::ofProcess->noteSignal(sender, signal);
  static const int textChanged = signalNumber(QLineEdit::staticMetaObject, "textChanged(QString)");
  if (const auto *edit = signal == textChanged ? qobject_cast<QLineEdit *>(sender) : nullptr) {
    const ProbeScope scope;
    noteIfPassword(edit);
  } else if (activationVerb(sender, signal)) {
    isOutermost();
    tracker->activities.push_back({loopLevel(), sender, true});
  }
}

static void signalEnds(QObject *sender, int signal) {
  if (!isTracking())
    return;
  static const int aboutToQuit = signalNumber(QCoreApplication::staticMetaObject, "aboutToQuit()");
  if (sender == qApp && signal == aboutToQuit)
    tracker->recorder.record({verb::quit});
  const char *verb = activationVerb(sender, signal);
  if (!verb)
    return;
  isOutermost();
  if (tracker->activities.empty() || tracker->activities.back().sender != sender)
    return;
  tracker->activities.pop_back();
  if (isOutermost())
    tracker->recorder.record({verb, ReadLevel::Toolkit, sender, sender->metaObject()->className()});
}

/// A subclass of QApplication gets its own table only after the probe has attached, and Qt Test
/// clears the signal spy, so both hooks are looked at again before each event.
static void renewHooks() {
  void *&entry = virtualEntry<QCoreApplication>(qApp, &QCoreApplication::notify);
  void *hook = reinterpret_cast<void *>(&notifyAndRecord);
  if (entry != hook && tracker->originalCount < std::size(tracker->originals)) {
    tracker->originals[tracker->originalCount++] = {virtualTable(qApp),
                                                    reinterpret_cast<Notify>(entry)};
    if (!replaceVirtualEntry(entry, hook))
      reportProblem("cannot watch QApplication::notify", strerror(errno));
  }
  static QSignalSpyCallbackSet spy{signalBegins, nullptr, signalEnds, nullptr};
  if (!qt_signal_spy_callback_set.loadRelaxed())
    qt_signal_spy_callback_set.storeRelease(&spy);
}

static bool beforeEvent(void **arguments) {
  if (!isTracking())
    return false;
  renewHooks();
  auto *receiver = static_cast<QObject *>(arguments[0]);
  const QEvent::Type type = static_cast<QEvent *>(arguments[1])->type();
  if (type == QEvent::Create && receiver->isWidgetType()) {
    tracker->reader.widgetInfo[static_cast<QWidget *>(receiver)] = {++tracker->widgetCount};
  } else if (type == QEvent::Destroy) {
    tracker->reader.widgetInfo.erase(static_cast<QWidget *>(receiver));
    PasswordFields::ofProcess().forget(receiver);
  }
  return false;
}

static void detach() {
  tracker->recorder.record({verb::last});
  tracker->attached = false;
  tracker->reader.widgetInfo.clear();
  tracker->activities.clear();
}

} // namespace guimut::probe

void guimutAttach() {
  using namespace guimut::probe;
  const ProbeScope scope;
  if (!tracker) {
    tracker = new StepTracker;
    QInternal::registerCallback(QInternal::EventNotifyCallback, beforeEvent);
  }
  tracker->thread = pthread_self();
  tracker->attached = true;
  renewHooks();
  qAddPostRoutine(detach);
  startRemoteControl(tracker->reader, tracker->recorder);
}

void guimutEchoMode(void *edit) {
  using namespace guimut::probe;
  if (!isTracking())
    return;
  const ProbeScope scope;
  noteIfPassword(static_cast<QLineEdit *>(edit));
}

void guimutCheck(const char *file, int line) {
  using namespace guimut::probe;
  if (isTracking() && (!tracker->reader.widgetInfo.empty() ||
                       (Extension::ofProcess && Extension::ofProcess->hasWindows())))
    tracker->recorder.record({guimut::verb::check, ReadLevel::Models, nullptr, "",
                              (file ? file : "") + (':' + std::to_string(line))});
}

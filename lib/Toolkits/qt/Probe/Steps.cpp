// Finds the steps of a Qt program. Qt Test hands its events straight to QApplication::notify, and
// a step ends only when that returns, so the probe takes notify's place in the virtual table.
#include "Probe/Core/AtScopeEnd.h"
#include "Probe/Core/PasswordFields.h"
#include "Probe/Core/Virtuals.h"
#include "Probe/Entry.h"
#include "Probe/Problems.h"
#include "Toolkits/qt/Probe/QtSide.h"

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
struct QSignalSpyCallbackSet {
  void (*signalBegins)(QObject *sender, int signal, void **arguments);
  void (*slotBegins)(QObject *receiver, int slot, void **arguments);
  void (*signalEnds)(QObject *sender, int signal);
  void (*slotEnds)(QObject *receiver, int slot);
};
extern Q_DECL_IMPORT QBasicAtomicPointer<QSignalSpyCallbackSet> qt_signal_spy_callback_set;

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

struct Watch {
  QtSide side;
  Recorder recorder{QT_VERSION_MAJOR == 5 ? "qt5" : "qt6", side};
  pthread_t thread = {};
  bool attached = false;
  /// Other threads read these, so they never move.
  std::pair<void **, Notify> originals[16] = {};
  size_t originalCount = 0;
  std::vector<Activity> activities;
  unsigned long widgetCount = 0;
};

} // namespace

static Watch *watch;

static bool isWatching() {
  return watch && pthread_equal(pthread_self(), watch->thread) && watch->attached;
}

static int loopLevel() { return QThread::currentThread()->loopLevel(); }

static bool isOutermost() {
  auto &activities = watch->activities;
  while (!activities.empty() && activities.back().isActivation && !activities.back().sender)
    activities.pop_back();
  return activities.empty() || activities.back().loopLevel != loopLevel();
}

/// The verb of an event that ends an input, "" for one that is only part of it, or null.
static const char *inputVerb(const QEvent *event) {
  switch (event->type()) {
  case QEvent::MouseButtonRelease:
    return "click";
  case QEvent::MouseButtonDblClick:
    return "double-click";
  case QEvent::KeyPress:
    return "key";
  case QEvent::Shortcut:
    return "shortcut";
  case QEvent::Wheel:
    return "wheel";
  case QEvent::ContextMenu:
    return "context-menu";
  case QEvent::Drop:
    return "drop";
  case QEvent::MouseButtonPress:
  case QEvent::InputMethod:
    return "";
  default:
    return nullptr;
  }
}

static const QKeyEvent *keyInPassword(QObject *receiver, const QEvent *event) {
  const bool isOne = event->type() == QEvent::KeyPress && receiver->isWidgetType() &&
                     isPasswordField(static_cast<QWidget *>(receiver));
  return isOne ? static_cast<const QKeyEvent *>(event) : nullptr;
}

static bool deliverInput(const char *verb, QObject *receiver, QEvent *event, Notify notify) {
  if (const QKeyEvent *key = keyInPassword(receiver, event)) {
    // As steps, these would tell where a password has its capitals.
    if (key->key() == Qt::Key_Shift || key->key() == Qt::Key_AltGr ||
        key->key() == Qt::Key_CapsLock)
      verb = "";
    else if (!key->text().isEmpty() && key->text().front().isPrint())
      PasswordFields::ofProcess().noteKey();
  }
  // A handler that waits by calling processEvents gets real input within its own.
  const bool isStep = *verb && (isOutermost() || event->spontaneous());
  const Step step{verb, Reach::Models, receiver, receiver->metaObject()->className()};
  bool handled = false;
  {
    const size_t depth = watch->activities.size();
    watch->activities.push_back({loopLevel(), nullptr, false});
    const AtScopeEnd end{
        [depth] { watch->activities.resize(std::min(depth, watch->activities.size())); }};
    handled = notify(qApp, receiver, event);
  }
  if (isStep && watch->attached)
    watch->recorder.record(step);
  return handled;
}

static void recordWindowStep(const char *verb, QWidget *window) {
  if (!isRecorded(window))
    return;
  watch->side.closingWindow = window;
  watch->recorder.record({verb, Reach::Toolkit, window, window->metaObject()->className()});
  watch->side.closingWindow = nullptr;
}

static bool deliverToWidget(QWidget *widget, QEvent *event, Notify notify) {
  QtSide &side = watch->side;
  const QEvent::Type type = event->type();
  if (type == QEvent::Paint) {
    ++side.paintDepth;
    const AtScopeEnd end{[&side] { --side.paintDepth; }};
    side.biographies[widget->window()].painted = true;
    return notify(qApp, widget, event);
  }
  if (!widget->isWindow() || (type != QEvent::ShowToParent && type != QEvent::Hide))
    return notify(qApp, widget, event);

  if (type == QEvent::Hide) {
    side.biographies[widget].painted = false;
    // Afterwards the window may be gone. A spontaneous hide is the window manager's doing.
    if (!event->spontaneous())
      recordWindowStep("close", widget);
    return notify(qApp, widget, event);
  }
  const QPointer<QWidget> alive(widget);
  const bool handled = notify(qApp, widget, event);
  if (alive)
    recordWindowStep("show", widget);
  return handled;
}

static bool notifyAndRecord(QCoreApplication *application, QObject *receiver, QEvent *event) {
  void **table = virtualTable(application);
  const Notify notify =
      std::find_if(watch->originals, std::end(watch->originals), [&](auto &known) {
        return known.first == table;
      })->second;
  if (!isWatching() || !receiver)
    return notify(application, receiver, event);
  QtSide &side = watch->side;
  const QEvent::Type type = event->type();
  if (side.renderingReach && type == QEvent::Paint && receiver->isWidgetType()) {
    paintForProbe(static_cast<QWidget *>(receiver), static_cast<QPaintEvent *>(event),
                  *side.renderingReach);
    return true;
  }
  if (Unobtrusive::isActive())
    return notify(application, receiver, event);
  ++side.eventCount;
  if (const char *verb = inputVerb(event); verb && !receiver->isWindowType())
    return deliverInput(verb, receiver, event, notify);

  const bool handled = receiver->isWidgetType()
                           ? deliverToWidget(static_cast<QWidget *>(receiver), event, notify)
                           : notify(application, receiver, event);
  // A window's image is trusted once nothing is posted to it, and a layout may come last.
  const bool mayBePainted =
      type == QEvent::UpdateRequest || type == QEvent::Expose || type == QEvent::LayoutRequest;
  if (mayBePainted && watch->attached && side.hasFinishedPainting() && isOutermost()) {
    side.unpaintedWindows.clear();
    watch->recorder.addLatePixels();
  }
  return handled;
}

/// The spy numbers signals among signals, not among all methods.
static int signalNumber(const QMetaObject &type, const char *signature) {
  int number = 0;
  for (int method = type.indexOfSignal(signature); method-- > 0;)
    number += type.method(method).methodType() == QMetaMethod::Signal;
  return number;
}

static const char *activationVerb(QObject *sender, int signal) {
  static const int clicked = signalNumber(QAbstractButton::staticMetaObject, "clicked(bool)");
  static const int triggered = signalNumber(QAction::staticMetaObject, "triggered(bool)");
  if (signal == clicked && qobject_cast<QAbstractButton *>(sender))
    return "click";
  return signal == triggered && qobject_cast<QAction *>(sender) ? "trigger" : nullptr;
}

static void signalBegins(QObject *sender, int signal, void **) {
  if (!isWatching())
    return;
  static const int textChanged = signalNumber(QLineEdit::staticMetaObject, "textChanged(QString)");
  if (const auto *edit = signal == textChanged ? qobject_cast<QLineEdit *>(sender) : nullptr) {
    const Unobtrusive unobtrusive;
    noteIfPassword(edit);
  } else if (activationVerb(sender, signal)) {
    isOutermost();
    watch->activities.push_back({loopLevel(), sender, true});
  }
}

static void signalEnds(QObject *sender, int signal) {
  if (!isWatching())
    return;
  static const int aboutToQuit = signalNumber(QCoreApplication::staticMetaObject, "aboutToQuit()");
  if (sender == qApp && signal == aboutToQuit)
    watch->recorder.record({"quit"});
  const char *verb = activationVerb(sender, signal);
  if (!verb)
    return;
  isOutermost();
  if (watch->activities.empty() || watch->activities.back().sender != sender)
    return;
  watch->activities.pop_back();
  if (isOutermost())
    watch->recorder.record({verb, Reach::Toolkit, sender, sender->metaObject()->className()});
}

/// A subclass of QApplication gets its own table only after the probe has attached, and Qt Test
/// clears the signal spy, so both hooks are looked at again before each event.
static void renewHooks() {
  void *&entry = virtualEntry<QCoreApplication>(qApp, &QCoreApplication::notify);
  void *hook = reinterpret_cast<void *>(&notifyAndRecord);
  if (entry != hook && watch->originalCount < std::size(watch->originals)) {
    watch->originals[watch->originalCount++] = {virtualTable(qApp),
                                                reinterpret_cast<Notify>(entry)};
    if (!replaceVirtualEntry(entry, hook))
      reportProblem("cannot watch QApplication::notify", strerror(errno));
  }
  static QSignalSpyCallbackSet spy{signalBegins, nullptr, signalEnds, nullptr};
  if (!qt_signal_spy_callback_set.loadRelaxed())
    qt_signal_spy_callback_set.storeRelease(&spy);
}

static bool beforeEvent(void **arguments) {
  if (!isWatching())
    return false;
  renewHooks();
  auto *receiver = static_cast<QObject *>(arguments[0]);
  const QEvent::Type type = static_cast<QEvent *>(arguments[1])->type();
  if (type == QEvent::Create && receiver->isWidgetType()) {
    watch->side.biographies[static_cast<QWidget *>(receiver)] = {++watch->widgetCount};
  } else if (type == QEvent::Destroy) {
    watch->side.biographies.erase(static_cast<QWidget *>(receiver));
    PasswordFields::ofProcess().forget(receiver);
  }
  return false;
}

static void detach() {
  watch->recorder.record({"final"});
  watch->attached = false;
  watch->side.biographies.clear();
  watch->activities.clear();
}

} // namespace guimut::probe

void guimutAttach() {
  using namespace guimut::probe;
  const Unobtrusive unobtrusive;
  if (!watch) {
    watch = new Watch;
    QInternal::registerCallback(QInternal::EventNotifyCallback, beforeEvent);
  }
  watch->thread = pthread_self();
  watch->attached = true;
  renewHooks();
  qAddPostRoutine(detach);
  offerControl(watch->side, watch->recorder);
}

void guimutEchoMode(void *edit) {
  using namespace guimut::probe;
  if (!isWatching())
    return;
  const Unobtrusive unobtrusive;
  noteIfPassword(static_cast<QLineEdit *>(edit));
}

void guimutCheck(const char *file, int line) {
  using namespace guimut::probe;
  if (isWatching() && !watch->side.biographies.empty())
    watch->recorder.record(
        {"check", Reach::Models, nullptr, "", (file ? file : "") + (':' + std::to_string(line))});
}

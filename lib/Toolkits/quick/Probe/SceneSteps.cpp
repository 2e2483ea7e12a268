// What happens in a scene between steps: its input, its frames and its animations.
#include "Protocol/Verbs.h"
#include "Toolkits/qt/Probe/Symbols.h"
#include "Toolkits/qt/Probe/WidgetReader.h"
#include "Toolkits/quick/Probe/SceneInput.h"
#include "Toolkits/quick/Probe/SceneReader.h"

#include <QMouseEvent>

#include <dlfcn.h>

namespace guimut::probe {

QObject *SceneReader::targetOf(QObject *receiver, const QEvent *event) {
  auto *window = receiver->isWindowType() ? qobject_cast<QQuickWindow *>(receiver) : nullptr;
  if (!window)
    return nullptr;
  QQuickItem *target = window->activeFocusItem();
  if (event->type() >= QEvent::MouseButtonPress && event->type() <= QEvent::MouseButtonDblClick)
    target = takerAt(window, static_cast<const QMouseEvent *>(event)->pos());
  return target && target->parentItem() ? static_cast<QObject *>(target) : window;
}

bool SceneReader::watches(const QObject *receiver, const QEvent *event) {
  return receiver->isWindowType()
             ? receiver->inherits("QQuickWindow")
             : event->type() == QEvent::Timer && qobject_cast<const QAnimationDriver *>(receiver);
}

bool SceneReader::watch(QObject *receiver, QEvent *event, const std::function<bool()> &deliver,
                        Recorder &recorder) {
  if (auto *driver = qobject_cast<QAnimationDriver *>(receiver)) {
    animationDriver = driver;
    changedByTick.clear();
    const bool wasTicking = std::exchange(isTicking, true), handled = deliver();
    isTicking = wasTicking;
    return handled;
  }
  const QEvent::Type type = event->type();
  const QPointer<QQuickWindow> window = static_cast<QQuickWindow *>(receiver);
  // A window that is destroyed is hidden when its items have gone.
  if (type == QEvent::Close)
    recorder.record({verb::close, ReadLevel::Toolkit, receiver});
  const bool handled = deliver();
  if (!window || isRenderedByWidget(window))
    return handled;
  if (type == QEvent::Hide)
    everDrawn.erase(receiver);
  if ((type != QEvent::Expose && type != QEvent::UpdateRequest) || !window->isExposed())
    return handled;
  // A window shows while its file is still being completed, so its step waits for the first frame.
  justDrawn = receiver;
  if (everDrawn.insert(receiver).second)
    recorder.record({verb::show, ReadLevel::Toolkit, receiver});
  else if (awaited.erase(receiver))
    recorder.addLatePixels();
  justDrawn = nullptr;
  return handled;
}

void SceneReader::noteSignal(QObject *sender, int signal) {
  if (isTicking)
    changedByTick.insert(sender);
  // The program may show, move or clear a password before the next step.
  static const QMetaObject *editor = nullptr;
  static int textChanged = -1, echoModeChanged = -1;
  if (!editor) {
    editor = static_cast<const QMetaObject *>(
        dlsym(RTLD_DEFAULT, QtSymbol("15QQuickTextInput16staticMetaObjectE").name));
    editor = editor ? editor : &QQuickItem::staticMetaObject;
    textChanged = signalNumber(*editor, "textChanged()");
    echoModeChanged = signalNumber(*editor, "echoModeChanged(QQuickTextInput::EchoMode)");
  }
  if ((signal == textChanged || signal == echoModeChanged) && sender->inherits("QQuickTextInput")) {
    const ProbeScope scope;
    noteIfSecret(sender);
  }
}

} // namespace guimut::probe

// Plays a scene, and has the probe take a snapshot at each stage of it.
#pragma once

#include <QtWidgets>

#include <functional>

inline void require(bool condition, const char *what) {
  if (!condition)
    qFatal("not true: %s", what);
}

template <class Object>
Object *named(Object *object, const char *name) {
  object->setObjectName(name);
  return object;
}

inline QPushButton *button(const char *name, QWidget *parent = nullptr) {
  return named(new QPushButton(name, parent), name);
}

inline QTextEdit *editor(const char *name) {
  return named(new QTextEdit, name);
}

// A window that is never shown. Its properties tell what the probe does not record by itself.
extern QWidget *notes;

/// Whether a click on some part of the widget would go to a sibling.
inline bool isCovered(const QWidget *widget) {
  const QWidget *parent = widget->parentWidget();
  for (const QWidget *other : parent->findChildren<QWidget *>(QString(), Qt::FindDirectChildrenOnly)) {
    const QRect shared = other->geometry() & widget->geometry();
    if (other != widget && !other->inherits("QSplitterHandle") && !shared.isEmpty()) {
      const QWidget *hit = parent->childAt(shared.center());
      if (hit && other->isAncestorOf(hit))
        return true;
    }
  }
  return false;
}

/// Puts the stage in the runtime's log, which then tells what had been logged by that time.
inline void logStage(const QString &scene, const char *stage) {
  QFile log(QString("%1/%2.log").arg(qEnvironmentVariable("GUIMUT_LOG")).arg(QCoreApplication::applicationPid()));
  if (log.exists() && log.open(QFile::Append))
    log.write(QString("stage %1 %2\n").arg(scene, stage).toUtf8());
}

inline void snapshot(const QWidget &window, const char *stage) {
  logStage(window.objectName(), stage);
  QStringList stack;
  const QObject *subject = window.findChild<QObject *>("subject");
  for (const QObject *sibling : subject ? subject->parent()->children() : QObjectList())
    stack << sibling->objectName();
  notes->setProperty("scene", window.objectName());
  notes->setProperty("stage", stage);
  notes->setProperty("found", int(window.findChildren<QObject *>("subject").size()));
  notes->setProperty("stack", stack.join(' '));
  notes->setProperty("covered", subject && subject->isWidgetType() && isCovered(static_cast<const QWidget *>(subject)));
  for (const QWidget *other : QApplication::topLevelWidgets())
    require(!other->property("guimut.scaffolding").isValid(), "no scaffolding is a window");
  QAction(nullptr).trigger();
}

inline void spin() {
  for (int round = 0; round < 6; ++round) {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  }
}

// An effect that keeps the event loop busy for ever would look like a slow program.
inline void requireRest() {
  struct Counter : QObject {
    int events = 0;
    bool eventFilter(QObject *, QEvent *event) override {
      events += event->type() == QEvent::LayoutRequest || event->type() == QEvent::Paint;
      return false;
    }
  } counter;
  qApp->installEventFilter(&counter);
  for (int round = 0; round < 20; ++round) {
    counter.events = 0;
    spin();
    if (counter.events == 0)
      return;
  }
  require(false, "the window comes to rest");
}

inline void awaitExposure(const QWidget &window) {
  const QDeadlineTimer deadline(60000);
  while (window.isVisible() && !window.isMinimized() && !window.windowHandle()->isExposed()) {
    require(!deadline.hasExpired(), "the window is exposed");
    QCoreApplication::processEvents();
    QThread::msleep(1);
  }
}

// `reveal` is what the program does after show() to bring the subject on screen.
inline void play(QWidget &window, const char *scene, const std::function<void()> &reveal = [] {}) {
  window.setObjectName(scene);
  snapshot(window, "built");
  window.show();
  reveal();
  snapshot(window, "shown");
  awaitExposure(window);
  requireRest();
  snapshot(window, "painted");

  window.hide();
  window.show();
  for (QLayout *layout : window.findChildren<QLayout *>()) {
    layout->invalidate();
    layout->activate();
  }
  requireRest();
  snapshot(window, "reshown");
}

inline void playAndResize(QWidget &window, const char *scene, const std::function<void()> &reveal = [] {}) {
  play(window, scene, reveal);
  window.resize(window.size() + QSize(60, 40));
  requireRest();
  snapshot(window, "resized");
}

struct Scene {
  static QMap<QString, void (*)()> &all() {
    static QMap<QString, void (*)()> scenes;
    return scenes;
  }
  Scene(const char *name, void (*run)()) { all().insert(name, run); }
};

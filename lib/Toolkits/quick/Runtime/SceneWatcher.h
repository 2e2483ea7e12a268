// Tells when an item may have come on screen, and when its window has laid everything out.
#pragma once

#include "Objects.h"

#include <QPointer>

namespace guimut::quick {

class SceneWatcher : public QObject {
protected:
  explicit SceneWatcher(QObject *object) : watched(object), table(virtualTableOf(object)) {}

  /// An item's destructor sends the signals of a new parent.
  bool isAlive() const { return watched && virtualTableOf(watched) == table; }

  virtual void onChange() = 0;
  /// Layouts do their work just before a frame, so only now is the geometry to be trusted.
  virtual void onFrame() = 0;

  /// In place of the item that was watched before.
  void watch(QQuickItem *item) {
    QQuickWindow *window = item ? item->window() : nullptr;
    if (item == watchedItem && window == watchedWindow)
      return;
    for (const QMetaObject::Connection &connection : std::exchange(connections, {}))
      disconnect(connection);
    watchedItem = item;
    watchedWindow = window;
    if (item)
      connections << connect(item, &QQuickItem::visibleChanged, this, &SceneWatcher::changed)
                  << connect(item, &QQuickItem::parentChanged, this, &SceneWatcher::changed)
                  << connect(item, &QQuickItem::windowChanged, this, &SceneWatcher::changedSoon);
    if (window)
      connections << connect(window, &QWindow::visibleChanged, this, &SceneWatcher::changed)
                  << connect(window, &QQuickWindow::afterAnimating, this, &SceneWatcher::framed);
  }

private:
  static const void *virtualTableOf(const QObject *object) {
    return *reinterpret_cast<const void *const *>(object);
  }

  void changed() {
    if (isAlive())
      onChange();
  }

  void framed() {
    if (isAlive())
      onFrame();
  }

  /// Qt is in the middle of moving a whole tree, which must not be changed meanwhile.
  void changedSoon() {
    if (isAlive())
      watch(watchedItem);
    QMetaObject::invokeMethod(this, [this] { changed(); }, Qt::QueuedConnection);
  }

  const QPointer<QObject> watched;
  const void *const table;
  QPointer<QQuickItem> watchedItem;
  QPointer<QQuickWindow> watchedWindow;
  QList<QMetaObject::Connection> connections;
};

} // namespace guimut::quick

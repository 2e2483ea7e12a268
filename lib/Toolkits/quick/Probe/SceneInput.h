// What the mouse and the keyboard do in a scene. They go to its window as the platform's events
// would, so whatever lies on top gets them.
#pragma once

#include "Probe/Core/InputDriver.h"
#include "Toolkits/quick/Probe/Scene.h"

#include <QPointer>

#include <optional>

namespace guimut::probe {

std::vector<QQuickItem *> childrenInPaintOrder(const QQuickItem *parent);
/// The topmost item that would take a click at this point of the scene, or null.
QQuickItem *takerAt(QQuickWindow *window, QPointF point);
/// A point of the scene at which a click would reach the item, once that has been scrolled to.
std::optional<QPoint> reachablePointOf(QQuickItem *item);
/// The window that has the scene's input, which is a widget's if that renders it.
QWindow *inputWindowOf(QQuickWindow *scene, QPoint *offset = nullptr);

/// A handler may delete its item.
using GuardedItem = QPointer<QQuickItem>;

void clickItem(const GuardedItem &item, Qt::MouseButton button, int times = 1);
void focusItem(const GuardedItem &item);
void pressKeyIn(const GuardedItem &item, int key, const QString &text = {},
                Qt::KeyboardModifiers modifiers = {});
/// Hovering, scrolling and dragging, which any item takes.
void addSceneGestures(QQuickItem *item, std::vector<Action> &actions);

/// Its input handler of this class, such as "QQuickTapHandler", if that is enabled.
QObject *handlerOf(const QQuickItem *item, const char *className);

/// `explores` is as in InputDriver::actionsOf.
std::vector<Action> actionsInScene(QObject *object, bool explores);

} // namespace guimut::probe

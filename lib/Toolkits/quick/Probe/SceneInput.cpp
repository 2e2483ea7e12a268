#include "Toolkits/quick/Probe/SceneInput.h"

#include "Protocol/Verbs.h"

#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QQuickRenderControl>
#include <QWheelEvent>

#include <ranges>

// Qt Test's headers declare them, for the same purpose.
QT_BEGIN_NAMESPACE
Q_DECL_IMPORT void qt_handleMouseEvent(QWindow *window, const QPointF &local, const QPointF &global,
                                       Qt::MouseButtons state, Qt::MouseButton button,
                                       QEvent::Type type, Qt::KeyboardModifiers modifiers,
                                       int timestamp);
Q_DECL_IMPORT void qt_handleKeyEvent(QWindow *window, QEvent::Type type, int key,
                                     Qt::KeyboardModifiers modifiers, const QString &text,
                                     bool repeats, ushort count);
QT_END_NAMESPACE

namespace guimut::probe {

QObject *handlerOf(const QQuickItem *item, const char *className) {
  for (QObject *child : item->children())
    if (child && child->inherits(className) && child->property("enabled").toBool())
      return child;
  return nullptr;
}

std::vector<QQuickItem *> childrenInPaintOrder(const QQuickItem *parent) {
  std::vector<QQuickItem *> children;
  for (QQuickItem *child : parent->childItems())
    children.insert(std::ranges::upper_bound(children, child->z(), {}, &QQuickItem::z), child);
  return children;
}

static QQuickItem *takerIn(QQuickItem *item, QPointF point) {
  const bool isInside = item->contains(item->mapFromScene(point));
  if (!item->isVisible() || !item->isEnabled() || (item->clip() && !isInside))
    return nullptr;
  const std::vector<QQuickItem *> children = childrenInPaintOrder(item);
  for (QQuickItem *child : std::views::reverse(children))
    if (QQuickItem *taker = takerIn(child, point))
      return taker;
  // The overlay is offered every click, and keeps only those that a modal pop-up blocks. A text
  // takes only those on its links.
  const bool takes =
      isInside && item->acceptedMouseButtons() && !isAny(item, {"QQuickOverlay", "QQuickText"});
  return takes || (isInside && handlerOf(item, "QQuickTapHandler")) ? item : nullptr;
}

QQuickItem *takerAt(QQuickWindow *window, QPointF point) {
  return takerIn(window->contentItem(), point);
}

/// The nearest flickable that hides a part of the item.
static QQuickItem *flickableHiding(const QQuickItem *item) {
  for (QQuickItem *above = item->parentItem(); above; above = above->parentItem())
    if (above->inherits("QQuickFlickable") &&
        !sceneRectOf(above).contains(sceneRectOf(item).center()))
      return above;
  return nullptr;
}

std::optional<QPoint> reachablePointOf(QQuickItem *item) {
  if (QQuickItem *flickable = flickableHiding(item))
    return reachablePointOf(flickable);
  const QRect rect = visibleRectOf(item);
  for (const int y : {3, 1, 5})
    for (const int x : {3, 1, 5}) {
      const QPoint point = rect.topLeft() + QPoint(rect.width() * x / 6, rect.height() * y / 6);
      const QQuickItem *taker = rect.isEmpty() ? nullptr : takerAt(item->window(), point);
      const bool isOwn = taker == item || item->isAncestorOf(taker) ||
                         (!item->acceptedMouseButtons() && (!taker || taker->isAncestorOf(item)));
      if (!rect.isEmpty() && isOwn)
        return point;
    }
  return std::nullopt;
}

QWindow *inputWindowOf(QQuickWindow *scene, QPoint *offset) {
  QWindow *host = QQuickRenderControl::renderWindowFor(scene, offset);
  return host ? host : scene;
}

/// Keys go to the active window, and only the display can make one so.
static void bringIntoReach(const GuardedItem &item) {
  while (QQuickItem *flickable = item ? flickableHiding(item) : nullptr) {
    const QPointF offset = sceneRectOf(item).center() - sceneRectOf(flickable).center();
    for (const auto &[name, by] :
         {std::pair("contentX", offset.x()), std::pair("contentY", offset.y())})
      flickable->setProperty(name, flickable->property(name).toReal() + by);
    QMetaObject::invokeMethod(flickable, "returnToBounds");
    if (item && flickableHiding(item) == flickable)
      break;
  }
  const QPointer<QWindow> window = item && item->window() ? inputWindowOf(item->window()) : nullptr;
  if (window && !window->isActive())
    window->requestActivate();
  for (const QDeadlineTimer deadline(1000);
       window && !window->isActive() && !deadline.hasExpired();)
    QCoreApplication::processEvents();
}

static void sendToScene(QQuickWindow *scene, QEvent::Type type, QPoint point,
                        Qt::MouseButton button) {
  // Clicks that are far enough apart in time make no double click.
  static int timestamp = 0;
  QPoint offset;
  QWindow *window = inputWindowOf(scene, &offset);
  qt_handleMouseEvent(window, point + offset, window->mapToGlobal(point + offset),
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : button,
                      type == QEvent::MouseMove ? Qt::NoButton : button, type, {},
                      timestamp += type == QEvent::MouseMove && button == Qt::NoButton ? 1000 : 10);
}

/// Moves the pointer to the item, and gives its scene, or null if it has gone.
static QPointer<QQuickWindow> pointAt(const GuardedItem &item, QPoint &point) {
  bringIntoReach(item);
  const QPointer<QQuickWindow> scene = item ? item->window() : nullptr;
  if (scene) {
    point = reachablePointOf(item).value_or(sceneRectOf(item).center().toPoint());
    sendToScene(scene, QEvent::MouseMove, point, Qt::NoButton);
  }
  return scene;
}

void clickItem(const GuardedItem &item, Qt::MouseButton button, int times) {
  QPoint point;
  const QPointer<QQuickWindow> scene = pointAt(item, point);
  for (int done = 0; done < times; ++done)
    for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease})
      if (scene)
        sendToScene(scene, type, point, button);
}

void focusItem(const GuardedItem &item) {
  bringIntoReach(item);
  // A widget that shows the scene takes the focus only by a click.
  if (item && item->window() && isRenderedByWidget(item->window()) && isTextEditor(item))
    clickItem(item, Qt::LeftButton);
  if (item && item->parentItem() && !item->inherits("QQuickPopupItem"))
    item->forceActiveFocus(Qt::MouseFocusReason);
}

void pressKeyIn(const GuardedItem &item, int key, const QString &text,
                Qt::KeyboardModifiers modifiers) {
  const QPointer<QWindow> window = item && item->window() ? inputWindowOf(item->window()) : nullptr;
  for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
    if (window)
      qt_handleKeyEvent(window, type, key, modifiers, text, /*repeats=*/false, 1);
}

static void dragItem(const GuardedItem &item, Point by) {
  constexpr int moves = 8;
  QPoint from;
  const QPointer<QQuickWindow> scene = pointAt(item, from);
  for (int turn = 0; scene && turn <= moves + 1; ++turn)
    sendToScene(scene,
                turn == 0       ? QEvent::MouseButtonPress
                : turn <= moves ? QEvent::MouseMove
                                : QEvent::MouseButtonRelease,
                from + QPoint(by.x, by.y) * std::min(turn, moves) / moves, Qt::LeftButton);
}

static void turnWheelOn(const GuardedItem &item, int notches) {
  constexpr int eighthsOfDegree = 120;
  QPoint point;
  const QPointer<QQuickWindow> scene = pointAt(item, point);
  for (int turned = 0; scene && turned < std::abs(notches); ++turned) {
    QWheelEvent event(point, scene->mapToGlobal(point), {},
                      {0, notches > 0 ? -eighthsOfDegree : eighthsOfDegree}, Qt::NoButton, {},
                      Qt::NoScrollPhase, /*inverted=*/false);
    QCoreApplication::sendEvent(scene, &event);
  }
}

void addSceneGestures(QQuickItem *item, std::vector<Action> &actions) {
  const auto add = [&actions](const Action &action, bool isExplored) {
    actions.push_back(isExplored ? action : notExplored(action));
  };
  const bool isArea = item->inherits("QQuickMouseArea");
  const auto hover = [item] {
    QPoint point;
    pointAt(item, point);
  };
  add(plainAction(verb::hover, hover),
      handlerOf(item, "QQuickHoverHandler") || (isArea && item->acceptHoverEvents()));
  add({verb::scroll, [=](const std::string &value) { turnWheelOn(item, std::stoi(value)); }, {"1"}},
      handlerOf(item, "QQuickWheelHandler"));
  add({verb::drag,
       [=](const std::string &value) { dragItem(item, offsetOf(value)); },
       {sampleDrag}},
      handlerOf(item, "QQuickDragHandler") ||
          (item->acceptedMouseButtons() && item->inherits("QQuickPaintedItem")));
}

} // namespace guimut::probe

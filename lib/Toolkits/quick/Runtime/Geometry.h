// Where items are in their scene, and how to keep one elsewhere against anchors, layouts,
// positioners and bindings.
#pragma once

#include "Objects.h"

#include <QMatrix4x4>
#include <QPointer>
#include <QtMath>

#include <cmath>
#include <optional>

namespace guimut::quick {

inline QRectF sceneRect(const QQuickItem *item) {
  return item->mapRectToScene({0, 0, item->width(), item->height()});
}

/// Layouts leave fractions of a pixel.
inline bool overlap(const QRectF &one, const QRectF &other) {
  const QRectF shared = one & other;
  return shared.width() >= 1 && shared.height() >= 1;
}

inline bool encloses(const QRectF &outer, const QRectF &inner) {
  return outer.adjusted(-1, -1, 1, 1).contains(inner);
}

/// A spacer, or the highlight of a view that has none, does not count.
inline bool takesRoom(const QQuickItem *item) {
  const bool isEmpty =
      item->metaObject() == &QQuickItem::staticMetaObject && item->childItems().isEmpty();
  return item->isVisible() && !isEmpty && hasArea(item) &&
         !isAny(item, {"QQuickRepeater", "QQuickOverlay"});
}

/// What a user reads or works, as against the panels and backgrounds around it.
inline void listContents(QQuickItem *item, const QRectF &scene, QList<QQuickItem *> &contents) {
  if (!item->isVisible() || item->opacity() == 0 || item->inherits("QQuickOverlay"))
    return;
  const QRectF rect = sceneRect(item);
  const bool isSmallDrawing = item->flags().testFlag(QQuickItem::ItemHasContents) &&
                              item->childItems().isEmpty() &&
                              rect.width() * rect.height() * 4 < scene.width() * scene.height() &&
                              item != itemAt(item->parentItem(), "background");
  if (item->inherits("QQuickText") && item->property("text").toString().isEmpty())
    return;
  if (isSmallDrawing || isAny(item, {"QQuickText", "QQuickTextInput", "QQuickTextEdit",
                                     "QQuickAbstractButton", "QQuickComboBox", "QQuickSpinBox",
                                     "QQuickSlider", "QQuickDial", "QQuickProgressBar"})) {
    if (takesRoom(item))
      contents.append(item);
    return;
  }
  for (QQuickItem *child : item->childItems())
    listContents(child, scene, contents);
}

inline QList<QQuickItem *> contentsOf(QQuickItem *root) {
  QList<QQuickItem *> contents;
  listContents(root, sceneRect(root), contents);
  return contents;
}

/// The item of the pop-up or else the window that holds this one.
inline QQuickItem *rootAbove(QQuickItem *item) {
  while (item->parentItem() && !item->inherits("QQuickPopupItem"))
    item = item->parentItem();
  return item;
}

/// The root item of a view may have no size of its own.
inline QRectF areaOf(const QQuickItem *root) {
  return root->parentItem() ? sceneRect(root) : QRectF(QPointF(), root->window()->size());
}

/// The place nearest to the item at which something of this size covers no contents.
inline std::optional<QPointF> findFreeSpot(QQuickItem *item, QSizeF size,
                                           const QQuickItem *placed) {
  QQuickItem *root = rootAbove(item);
  const QRectF own = sceneRect(item), area = areaOf(root);
  QList<QRectF> taken = {own};
  for (QQuickItem *other : contentsOf(root))
    if (other != placed && !placed->isAncestorOf(other))
      taken.append(sceneRect(other));
  constexpr qreal gap = 2;
  std::optional<QPointF> best;
  const auto distance = [&](QPointF spot) { return (spot - own.topLeft()).manhattanLength(); };
  for (const QRectF &rect : taken)
    for (const QPointF spot :
         {rect.topRight() + QPointF(gap, 0), rect.bottomLeft() + QPointF(0, gap),
          rect.topLeft() - QPointF(size.width() + gap, 0),
          rect.topLeft() - QPointF(0, size.height() + gap)})
      if (area.contains(QRectF(spot, size)) && (!best || distance(spot) < distance(*best)) &&
          std::ranges::none_of(taken, [&](auto &other) { return overlap({spot, size}, other); }))
        best = spot;
  return best;
}

/// Draws an item elsewhere or at another scale, and leads input there. Its own geometry stays.
class Transform : public QQuickTransform {
public:
  Transform(QQuickItem *item, QObject *owner) : QQuickTransform(owner) { prependToItem(item); }

  void set(QPointF newOffset, QSizeF newFactors = {1, 1}) {
    if (newOffset == offset && newFactors == factors)
      return;
    offset = newOffset;
    factors = newFactors;
    update();
  }

  void applyTo(QMatrix4x4 *matrix) const override {
    matrix->translate(QVector3D(offset));
    matrix->scale(static_cast<float>(factors.width()), static_cast<float>(factors.height()));
  }

  QPointF offset;
  QSizeF factors = {1, 1};
};

/// Puts an item back as soon as anything changes its geometry.
class Pin : public QObject {
public:
  enum Kept { Position = 1, Size = 2, Both = Position | Size };

  Pin(QQuickItem *pinned, Kept what, QObject *owner)
      : QObject(owner), item(pinned), kept(what), rect(pinned->position(), pinned->size()) {
    // Anchors would put it back in turn, and then give up with a warning.
    if (QObject *anchors = objectAt(item, "anchors"))
      for (const char *name : {"fill", "centerIn", "right", "bottom", "horizontalCenter",
                               "verticalCenter", "baseline", "left", "top"})
        if (kept != Size || (strcmp(name, "left") != 0 && strcmp(name, "top") != 0))
          anchors->metaObject()
              ->property(anchors->metaObject()->indexOfProperty(name))
              .reset(anchors);
    for (const auto signal : {&QQuickItem::xChanged, &QQuickItem::yChanged,
                              &QQuickItem::widthChanged, &QQuickItem::heightChanged})
      connect(item, signal, this, &Pin::restore);
    restore();
  }

  void moveTo(QPointF position) {
    rect.moveTo(position);
    restore();
  }

  void resize(QSizeF size) {
    rect.setSize(size);
    restore();
  }

  const QRectF &geometry() const { return rect; }

private:
  void restore() {
    if (!item || std::exchange(isRestoring, true))
      return;
    if (kept & Size)
      item->setSize(rect.size());
    if (kept & Position)
      item->setPosition(rect.topLeft());
    isRestoring = false;
  }

  const QPointer<QQuickItem> item;
  const Kept kept;
  QRectF rect;
  bool isRestoring = false;
};

/// Moves an item to a place in its scene, and keeps it there.
class Mover {
public:
  void moveBy(QQuickItem *item, QPointF inScene, QObject *owner) {
    const QQuickItem *parent = item->parentItem();
    const QPointF offset = parent->mapFromScene(inScene) - parent->mapFromScene({});
    // A view works out the places of its other delegates from this one's.
    if (isAny(parent->parentItem(), {"QQuickItemView", "QQuickTableView"}) ||
        parent->inherits("QQuickPathView")) {
      transform = transform ? transform : new Transform(item, owner);
      return transform->set(transform->offset + offset);
    }
    pin = pin ? pin : new Pin(item, Pin::Both, owner);
    pin->moveTo(pin->geometry().topLeft() + offset);
  }

  bool hasMoved() const { return pin || transform; }

private:
  Pin *pin = nullptr;
  Transform *transform = nullptr;
};

/// From the near to the far.
inline QList<QQuickItem *> siblingsOf(const QQuickItem *item) {
  QMultiMap<qreal, QQuickItem *> siblings;
  const QPointF centre = sceneRect(item).center();
  for (QQuickItem *other : item->parentItem()->childItems())
    if (other != item && takesRoom(other))
      siblings.insert((sceneRect(other).center() - centre).manhattanLength(), other);
  return siblings.values();
}

} // namespace guimut::quick

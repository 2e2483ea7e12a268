// A small item of another type, which takes no input, is beside the item.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/Building.h"
#include "../../lib/Toolkits/quick/Runtime/ObjectEffect.h"

namespace guimut::quick {

class AddedItem : public GeometryEffect {
public:
  using GeometryEffect::GeometryEffect;
  ~AddedItem() override { delete added; }

private:
  CheckResult change(QQuickItem *item) override {
    if (!added)
      return add(item);
    if (isEntry)
      return CheckResult::holds();
    if (added->parentItem() != item->parentItem() || !isLine(item->parentItem()))
      return placeFreely(item);
    // The row or column has made room by now, which must not have cost the window anything.
    const QRectF area = areaOf(rootAbove(item));
    const bool isHarmless = std::ranges::all_of(inView, [&](QQuickItem *other) {
      return !other || !other->isVisible() || encloses(area, sceneRect(other));
    });
    inView.clear();
    if (isHarmless)
      return CheckResult::holds();
    added->setParentItem(rootAbove(item));
    return CheckResult::begun();
  }

  CheckResult add(QQuickItem *item) {
    const char *code = item->inherits("QQuickText")
                           ? "Rectangle { implicitWidth: 10; implicitHeight: 10; color: 'gray' }"
                           : "Text { text: 'i'; color: 'gray' }";
    QQuickItem *root = rootAbove(item);
    // Anywhere else, one more child could change its parent's size, or count as a page or a tab.
    const Entry entry = entryOf(subject);
    const bool joinsLine = isLine(item->parentItem()) && !entry.container;
    isEntry = isAny(entry.container, {"QQuickMenu"});
    for (QQuickItem *other : joinsLine ? contentsOf(root) : QList<QQuickItem *>())
      if (encloses(areaOf(root), sceneRect(other)))
        inView.append(other);
    added = qobject_cast<QQuickItem *>(
        makeBeside(subject, QString("import QtQuick 2.15\n") + code, [&](QObject *made) {
          if (!isEntry)
            static_cast<QQuickItem *>(made)->setParentItem(joinsLine ? item->parentItem() : root);
        }));
    if (!added)
      return CheckResult::refused("its context is gone");
    added->setObjectName("addedWidget");
    markAsMutated(added, mutation);
    if (isEntry) {
      added->setEnabled(false);
      addToContainer(entry, added);
      return CheckResult::holds();
    }
    connect(item, &QQuickItem::visibleChanged, added,
            [item, own = added.data()] { own->setVisible(item->isVisible()); });
    if (!joinsLine)
      return placeFreely(item);
    added->stackAfter(item);
    item->window()->update();
    return CheckResult::begun();
  }

  CheckResult placeFreely(QQuickItem *item) {
    if (sceneRect(item) != placedBeside) {
      placedBeside = sceneRect(item);
      const std::optional<QPointF> spot = findFreeSpot(item, added->size(), added);
      added->setOpacity(spot ? 1 : 0);
      added->setPosition(added->parentItem()->mapFromScene(spot.value_or(QPointF())));
    }
    return added->opacity() > 0 ? CheckResult::holds() : CheckResult::refused("there is no room");
  }

  QPointer<QQuickItem> added;
  QList<QPointer<QQuickItem>> inView;
  QRectF placedBeside;
  bool isEntry = false;
};

inline void adw(const Mutation &mutation, Target &target) {
  ObjectEffect::start<AddedItem>(mutation, target);
}

} // namespace guimut::quick

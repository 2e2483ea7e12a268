// The item covers part of a sibling. An only child covers a sibling of what it is in.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/Geometry.h"
#include "../../lib/Toolkits/quick/Runtime/ObjectEffect.h"

namespace guimut::quick {

class OverlappingItem : public GeometryEffect {
public:
  using GeometryEffect::GeometryEffect;

private:
  CheckResult change(QQuickItem *item) override {
    if (!covered) {
      // One site may make a whole row, whose members must not move after each other.
      if (item->property(coveredMark()).isValid())
        return CheckResult::waits();
      covered = findNeighbour(item);
      if (!covered)
        return CheckResult::refused("nothing is beside it");
      covered->setProperty(coveredMark(), true);
      const QRectF own = sceneRect(item), other = sceneRect(covered);
      const QPointF start(startOfOverlap(qRound(own.x()), qCeil(own.width()), qRound(other.x()),
                                         qCeil(other.width())),
                          startOfOverlap(qRound(own.y()), qCeil(own.height()), qRound(other.y()),
                                         qCeil(other.height())));
      mover.moveBy(item, start - own.topLeft(), this);
      // It may be anchored to the item.
      if (const QPointF back = other.topLeft() - sceneRect(covered).topLeft(); !back.isNull())
        returner.moveBy(covered, back, this);
      item->setZ(std::max(item->z(), covered->z() + 1));
    }
    return covered->isVisible() && overlap(sceneRect(item), sceneRect(covered))
               ? CheckResult::holds()
               : CheckResult::begun();
  }

  QByteArray coveredMark() const {
    return runtime::markPrefix + QByteArray(mutation.id()) + ".covered";
  }

  QQuickItem *findNeighbour(QQuickItem *item) const {
    const QRectF own = sceneRect(item);
    for (QQuickItem *inner = item; inner != rootAbove(item); inner = inner->parentItem())
      for (QQuickItem *sibling : siblingsOf(inner))
        if (!overlap(own, sceneRect(sibling)) && !contentsOf(sibling, item).isEmpty() &&
            sibling->property(runtime::mutatedMark).toString() != mutation.id())
          return sibling;
    return nullptr;
  }

  static QList<QQuickItem *> contentsOf(QQuickItem *sibling, QQuickItem *item) {
    QList<QQuickItem *> contents;
    listContents(sibling, areaOf(rootAbove(item)), contents);
    if (sibling->flags().testFlag(QQuickItem::ItemHasContents) && sibling->opacity() > 0)
      contents.append(sibling);
    return contents;
  }

  QPointer<QQuickItem> covered;
  Mover mover, returner;
};

inline void mlwo(const Mutation &mutation, Target &target) {
  ObjectEffect::start<OverlappingItem>(mutation, target);
}

} // namespace guimut::quick

// The item lies across the nearest edge of its window.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/Geometry.h"
#include "../../lib/Toolkits/quick/Runtime/ObjectEffect.h"

namespace guimut::quick {

class ItemAtEdge : public GeometryEffect {
public:
  using GeometryEffect::GeometryEffect;

private:
  CheckResult change(QQuickItem *item) override {
    const QRectF window(QPointF(), item->window()->size());
    const auto isAcross = [&] {
      return overlap(window, sceneRect(item)) && !encloses(window, sceneRect(item));
    };
    // One that is scrolled out of view is left alone until it comes in.
    if (!overlap(window, sceneRect(item)) && !mover.hasMoved())
      return CheckResult::waits();
    if (!mover.hasMoved() || encloses(window, sceneRect(item))) {
      const QPointF centre = sceneRect(item).center();
      const QPointF offsets[] = {{-centre.x(), 0},
                                 {window.width() - centre.x(), 0},
                                 {0, -centre.y()},
                                 {0, window.height() - centre.y()}};
      mover.moveBy(item,
                   std::ranges::min(offsets, {},
                                    [](QPointF offset) {
                                      return offset.manhattanLength() < 1
                                                 ? qInf()
                                                 : offset.manhattanLength();
                                    }),
                   this);
    }
    return isAcross() ? CheckResult::holds() : CheckResult::begun();
  }

  Mover mover;
};

inline void mlwe(const Mutation &mutation, Target &target) {
  ObjectEffect::start<ItemAtEdge>(mutation, target);
}

} // namespace guimut::quick

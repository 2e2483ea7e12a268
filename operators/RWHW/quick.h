// The window or pop-up is cut at the top or the left of an item, so that as much as possible
// remains.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/WindowEffect.h"

namespace guimut::quick {

class CutWindow : public WindowEffect {
public:
  using WindowEffect::WindowEffect;

private:
  QSizeF prepare(QSizeF before) override {
    constexpr qreal leastSide = 10;
    QSizeF best(0, 0);
    for (const QQuickItem *item : contentsOf(place)) {
      const QPointF corner = item->mapToItem(place, {});
      if (corner.x() >= before.width() || corner.y() >= before.height())
        continue;
      for (const QSizeF cut : {QSizeF(std::floor(corner.x()), before.height()),
                               QSizeF(before.width(), std::floor(corner.y()))})
        if (std::min(cut.width(), cut.height()) >= leastSide &&
            cut.width() * cut.height() > best.width() * best.height())
          best = cut;
    }
    if (best.isEmpty())
      refusal = "all its items start in its corner";
    else
      pinParts();
    return best;
  }
};

inline void rwhw(const Mutation &mutation, Target &target) {
  ObjectEffect::start<CutWindow>(mutation, target);
}

} // namespace guimut::quick

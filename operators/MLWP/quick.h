// The item and a sibling are drawn, and take their input, in each other's place. Their own geometry
// stays, so that the swap follows whatever their layout does later.
#pragma once

#include "../../lib/Toolkits/quick/Runtime/Geometry.h"
#include "../../lib/Toolkits/quick/Runtime/ObjectEffect.h"

namespace guimut::quick {

class SwappedItem : public GeometryEffect {
public:
  using GeometryEffect::GeometryEffect;

private:
  struct Offsets {
    QPointF own, other;
  };

  static QRectF rectOf(const QQuickItem *item) { return {item->position(), item->size()}; }

  /// Nothing if the two are not side by side, or would then cover what they did not.
  static std::optional<Offsets> offsetsFor(const QQuickItem *item, const QQuickItem *other) {
    const QRectF one = rectOf(item), two = rectOf(other), both = one | two;
    const bool isInRow = one.top() < two.bottom() && two.top() < one.bottom();
    const bool isInColumn = one.left() < two.right() && two.left() < one.right();
    if (isInRow == isInColumn || other->parentItem() != item->parentItem() || !takesRoom(other))
      return std::nullopt;
    const auto mirrored = [&](const QRectF &rect) {
      const QPointF offset = (both.center() - rect.center()) * 2;
      return isInRow ? QPointF(offset.x(), 0) : QPointF(0, offset.y());
    };
    for (const QQuickItem *third : siblingsOf(item))
      for (const QRectF &rect : {one, two})
        if (third != other &&
            overlap(rect.translated(mirrored(rect)), rectOf(third)) != overlap(rect, rectOf(third)))
          return std::nullopt;
    return Offsets{mirrored(one), mirrored(two)};
  }

  CheckResult change(QQuickItem *item) override {
    if (!partner && !findPartner(item))
      return isPaired(item) ? CheckResult::waits()
                            : CheckResult::refused("it has no sibling to change places with");
    const std::optional<Offsets> offsets = offsetsFor(item, partner);
    own->set(offsets ? offsets->own : QPointF());
    other->set(offsets ? offsets->other : QPointF());
    return offsets ? CheckResult::holds() : CheckResult::waits();
  }

  /// One site may make a whole row, whose members must not swap twice.
  bool isPaired(const QQuickItem *item) const {
    return item->property(runtime::markPrefix + QByteArray(mutation.id()) + ".paired").isValid();
  }

  bool findPartner(QQuickItem *item) {
    if (own)
      own->set({});
    for (QQuickItem *sibling : isPaired(item) ? QList<QQuickItem *>() : siblingsOf(item))
      if (!isPaired(sibling) && offsetsFor(item, sibling)) {
        partner = sibling;
        for (QQuickItem *member : {item, sibling})
          markOnce(member, mutation, ".paired");
        own = new Transform(item, this);
        other = new Transform(sibling, this);
        return true;
      }
    return false;
  }

  QPointer<QQuickItem> partner;
  Transform *own = nullptr, *other = nullptr;
};

inline void mlwp(const Mutation &mutation, Target &target) {
  ObjectEffect::start<SwappedItem>(mutation, target);
}

} // namespace guimut::quick

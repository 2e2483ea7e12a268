// The widget straddles the window's edge.
#ifndef GUIMUT_OPERATORS_MLWE_QT_H
#define GUIMUT_OPERATORS_MLWE_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/Foreground.h"
#include "../../lib/Toolkits/qt/Runtime/GeometryOverride.h"
#include "../../lib/Toolkits/qt/Runtime/WidgetEffect.h"

namespace guimut {
namespace qt {

/// The widget keeps its parent, since tests look for it there. A parent cuts off its children, so
/// containers that end well short of the edge are pushed up to it.
class StraddlingWidget : public WidgetEffect {
public:
  using WidgetEffect::WidgetEffect;

private:
  /// How far `rect` is from the window's edge in the direction `towards`; negative beyond it.
  int roomBefore(const QRect &rect, const QPoint &towards) const {
    const QRect window = widget->window()->rect();
    if (towards.x() != 0)
      return towards.x() > 0 ? window.right() - rect.right() : rect.left();
    return towards.y() > 0 ? window.bottom() - rect.bottom() : rect.top();
  }

  int lengthAlong(const QPoint &towards) const {
    return towards.x() != 0 ? widget->width() : widget->height();
  }

  /// Whether the parent would hide most of the half that stays inside the window.
  bool needsPush(const QPoint &towards) const {
    return roomBefore(uncutRect(intendedParent()), towards) > lengthAlong(towards) / 4;
  }

  void chooseEdge() {
    int leastCost = INT_MAX;
    for (const QPoint &towards : {QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)}) {
      const int push =
          needsPush(towards) ? 1000 + 10 * roomBefore(uncutRect(intendedParent()), towards) : 0;
      const int cost = push + qAbs(roomBefore(rectInWindow(widget), towards));
      if (lengthAlong(towards) >= 4 && cost < leastCost) {
        leastCost = cost;
        direction = towards;
      }
    }
    if (direction.isNull())
      return;
    placements.emplace_back(widget);
    if (needsPush(direction))
      for (QWidget *container = intendedParent(); !container->isWindow();
           container = container->parentWidget())
        placements.emplace(placements.begin(), container);
  }

  void restorePlacements() {
    for (GeometryOverride &placement : placements)
      placement.restore();
    placements.clear();
  }

  bool straddles() const {
    return !uncutRect(widget).isEmpty() && !widget->window()->rect().contains(rectInWindow(widget));
  }

  CheckResult change(Moment moment) override {
    if (moment != Moment::Settled)
      return CheckResult::waits();

    maintain();
    if (placements.empty() || !straddles()) {
      restorePlacements();
      chooseEdge();
      maintain();
    }
    if (placements.empty() || !straddles()) {
      restorePlacements();
      return giveUp("it cannot be brought to the window's edge");
    }
    foreground.keep(widget);
    return CheckResult::holds();
  }

  /// Outermost first, so that each knows where its parent has gone.
  void maintain() override {
    for (GeometryOverride &placement : placements) {
      const QWidget *part = placement.widget();
      if (!part || part->isWindow() || !part->isAncestorOf(widget))
        continue;
      const QRect requested = placement.requested();
      const QPoint origin = rectInWindow(part->parentWidget()).topLeft();
      const int room = roomBefore(requested.translated(origin), direction);
      const int way = part == widget ? room + lengthAlong(direction) / 2 : qMax(0, room);
      placement.apply(requested.translated(direction * way));
    }
  }

  QPoint direction;
  std::vector<GeometryOverride> placements;
  Foreground foreground;
};

inline void mlwe(const Mutation &mutation, Target &target) {
  startWidgetEffect<StraddlingWidget>(mutation, target.object);
}

} // namespace qt
} // namespace guimut

#endif

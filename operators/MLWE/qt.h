// The widget straddles the window's edge.
#ifndef GUIMUT_OPERATORS_MLWE_QT_H
#define GUIMUT_OPERATORS_MLWE_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/Foreground.h"
#include "../../lib/Toolkits/qt/Runtime/Pin.h"
#include "../../lib/Toolkits/qt/Runtime/WidgetKeeper.h"

namespace guimut {
namespace qt {

/// The widget keeps its parent, since tests look for it there. A parent cuts off its children, so
/// containers that end well short of the edge are pushed up to it.
class StraddlingWidget : public WidgetKeeper {
public:
  using WidgetKeeper::WidgetKeeper;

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
    return roomBefore(uncutRect(home()), towards) > lengthAlong(towards) / 4;
  }

  void chooseEdge() {
    int leastCost = INT_MAX;
    for (const QPoint &towards : {QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)}) {
      const int push = needsPush(towards) ? 1000 + 10 * roomBefore(uncutRect(home()), towards) : 0;
      const int cost = push + qAbs(roomBefore(rectInWindow(widget), towards));
      if (lengthAlong(towards) >= 4 && cost < leastCost) {
        leastCost = cost;
        direction = towards;
      }
    }
    if (direction.isNull())
      return;
    pins.emplace_back(widget);
    if (needsPush(direction))
      for (QWidget *container = home(); !container->isWindow();
           container = container->parentWidget())
        pins.emplace(pins.begin(), container);
  }

  void releaseAll() {
    for (Pin &pin : pins)
      pin.release();
    pins.clear();
  }

  bool straddles() const {
    return !uncutRect(widget).isEmpty() && !widget->window()->rect().contains(rectInWindow(widget));
  }

  void arrange() override {
    follow();
    if (pins.empty() || !straddles()) {
      releaseAll();
      chooseEdge();
      follow();
    }
    if (pins.empty() || !straddles()) {
      releaseAll();
      return giveUp("it cannot be brought to the window's edge");
    }
    foreground.keep(widget);
    holds(true);
  }

  /// Outermost first, so that each knows where its parent has gone.
  void follow() override {
    for (Pin &pin : pins) {
      const QWidget *part = pin.widget();
      if (!part || part->isWindow() || !part->isAncestorOf(widget))
        continue;
      const QRect given = pin.given();
      const QPoint origin = rectInWindow(part->parentWidget()).topLeft();
      const int room = roomBefore(given.translated(origin), direction);
      const int way = part == widget ? room + lengthAlong(direction) / 2 : qMax(0, room);
      pin.impose(given.translated(direction * way));
    }
  }

  QPoint direction;
  std::vector<Pin> pins;
  Foreground foreground;
};

inline void mlwe(const Mutation &mutation, Target &target) {
  keepWidget<StraddlingWidget>(mutation, target.object);
}

} // namespace qt
} // namespace guimut

#endif

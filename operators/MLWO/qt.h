// The widget covers part of a sibling.
#ifndef GUIMUT_OPERATORS_MLWO_QT_H
#define GUIMUT_OPERATORS_MLWO_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/Foreground.h"
#include "../../lib/Toolkits/qt/Runtime/GeometryOverride.h"
#include "../../lib/Toolkits/qt/Runtime/WidgetEffect.h"

#include <QtWidgets/qlabel.h>
#include <QtWidgets/qstyle.h>

namespace guimut {
namespace qt {

class OverlappingWidget : public WidgetEffect {
public:
  using WidgetEffect::WidgetEffect;

private:
  /// Nobody would notice that the blank end of a label is covered.
  static QRect drawnPart(const QWidget *sibling) {
    const QLabel *label = qobject_cast<const QLabel *>(sibling);
    if (!label || label->text().isEmpty())
      return sibling->geometry();
    return QStyle::alignedRect(label->layoutDirection(), label->alignment(),
                               label->sizeHint().boundedTo(label->size()), label->geometry());
  }

  bool hasSibling() const {
    return covered && covered->isVisible() && covered->parentWidget() == intendedParent();
  }

  /// A sibling that is below needs no hole.
  QWidget *chooseSibling() const {
    QWidget *above = nullptr;
    for (QWidget *sibling : siblingsOf(widget)) {
      if (sibling->geometry().intersects(widget->geometry()) ||
          (sibling != covered && isPaired(mutation, sibling)))
        continue;
      if (isAbove(widget, sibling))
        return sibling;
      above = above ? above : sibling;
    }
    return above;
  }

  CheckResult change(Moment moment) override {
    if (moment != Moment::Settled)
      return CheckResult::waits();

    if (!hasSibling() || !placement.widget()) {
      placement.restore();
      if (!covered && isPaired(mutation, widget))
        return CheckResult::waits();
      QWidget *sibling = chooseSibling();
      if (!sibling)
        return CheckResult::refused("it has no visible sibling to cover");
      covered = sibling;
      markAsPair(mutation, widget, covered);
      covered->installEventFilter(this);
      placement = GeometryOverride(widget);
    }
    maintain();
    foreground.keep(widget);
    return widget->geometry().intersects(covered->geometry()) ? CheckResult::holds()
                                                              : giveUp("the program moves it back");
  }

  void maintain() override {
    if (!hasSibling() || !placement.widget())
      return;
    QRect own = placement.requested();
    const QRect other = drawnPart(covered);
    own.moveTo(startOfOverlap(own.x(), own.width(), other.x(), other.width()),
               startOfOverlap(own.y(), own.height(), other.y(), other.height()));
    placement.apply(own);
  }

  QPointer<QWidget> covered;
  GeometryOverride placement;
  Foreground foreground;
};

inline void mlwo(const Mutation &mutation, Target &target) {
  startWidgetEffect<OverlappingWidget>(mutation, target.object);
}

} // namespace qt
} // namespace guimut

#endif

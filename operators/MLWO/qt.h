// The widget covers part of a sibling.
#ifndef GUIMUT_OPERATORS_MLWO_QT_H
#define GUIMUT_OPERATORS_MLWO_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/Foreground.h"
#include "../../lib/Toolkits/qt/Runtime/Pin.h"
#include "../../lib/Toolkits/qt/Runtime/WidgetKeeper.h"

#include <QtWidgets/qlabel.h>
#include <QtWidgets/qstyle.h>

namespace guimut {
namespace qt {

class OverlappingWidget : public WidgetKeeper {
public:
  using WidgetKeeper::WidgetKeeper;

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
    return covered && covered->isVisible() && covered->parentWidget() == home();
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

  void arrange() override {
    if (!hasSibling() || !pin.widget()) {
      pin.release();
      if (!covered && isPaired(mutation, widget))
        return;
      QWidget *sibling = chooseSibling();
      if (!sibling)
        return mutation.refused("it has no visible sibling to cover");
      covered = sibling;
      markAsPair(mutation, widget, covered);
      covered->installEventFilter(this);
      pin = Pin(widget);
    }
    follow();
    foreground.keep(widget);
    if (widget->geometry().intersects(covered->geometry()))
      holds(true);
    else
      giveUp("the program moves it back");
  }

  void follow() override {
    if (!hasSibling() || !pin.widget())
      return;
    QRect own = pin.given();
    const QRect other = drawnPart(covered);
    own.moveTo(startOfOverlap(own.x(), own.width(), other.x(), other.width()),
               startOfOverlap(own.y(), own.height(), other.y(), other.height()));
    pin.impose(own);
  }

  QPointer<QWidget> covered;
  Pin pin;
  Foreground foreground;
};

inline void mlwo(const Mutation &mutation, Target &target) {
  keepWidget<OverlappingWidget>(mutation, target.object);
}

} // namespace qt
} // namespace guimut

#endif

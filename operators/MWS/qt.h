// The widget's size clearly differs.
#ifndef GUIMUT_OPERATORS_MWS_QT_H
#define GUIMUT_OPERATORS_MWS_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/WidgetKeeper.h"

namespace guimut {
namespace qt {

class ResizedWidget : public WidgetKeeper {
public:
  using WidgetKeeper::WidgetKeeper;

private:
  /// Shrinking needs no room, but would leave nothing of a line or a dot.
  static int changed(int length) { return length >= 12 ? int(length * shrinkage) : length * 2 + 4; }

  void arrange() override {
    if (!size.isValid() && widget->size().isEmpty())
      return mutation.refused("it has no size");
    if (!size.isValid())
      size = QSize(changed(widget->width()), changed(widget->height()));
    follow();
    settle(home());
    if (widget->size() == size)
      holds(true);
    else
      giveUp("the program sets its size back");
  }

  void follow() override {
    if (!size.isValid() || (widget->minimumSize() == size && widget->maximumSize() == size))
      return;
    if (widget->layout())
      widget->layout()->setSizeConstraint(QLayout::SetNoConstraint);
    widget->setFixedSize(size);
  }

  QSize size;
};

inline void mws(const Mutation &mutation, Target &target) {
  keepWidget<ResizedWidget>(mutation, target.object);
}

} // namespace qt
} // namespace guimut

#endif

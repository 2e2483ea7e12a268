// The widget's size clearly differs.
#ifndef GUIMUT_OPERATORS_MWS_QT_H
#define GUIMUT_OPERATORS_MWS_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/WidgetEffect.h"

namespace guimut {
namespace qt {

class ResizedWidget : public WidgetEffect {
public:
  using WidgetEffect::WidgetEffect;

private:
  /// Shrinking needs no room, but would leave nothing of a line or a dot.
  static int changed(int length) { return length >= 12 ? int(length * shrinkage) : length * 2 + 4; }

  CheckResult change(Moment moment) override {
    if (moment != Moment::Settled)
      return CheckResult::waits();

    if (!size.isValid() && widget->size().isEmpty())
      return CheckResult::refused("it has no size");
    if (!size.isValid())
      size = QSize(changed(widget->width()), changed(widget->height()));
    maintain();
    finishLayouts(intendedParent());
    return widget->size() == size ? CheckResult::holds() : giveUp("the program sets its size back");
  }

  void maintain() override {
    if (!size.isValid() || (widget->minimumSize() == size && widget->maximumSize() == size))
      return;
    if (widget->layout())
      widget->layout()->setSizeConstraint(QLayout::SetNoConstraint);
    widget->setFixedSize(size);
  }

  QSize size;
};

inline void mws(const Mutation &mutation, Target &target) {
  startWidgetEffect<ResizedWidget>(mutation, target.object);
}

} // namespace qt
} // namespace guimut

#endif

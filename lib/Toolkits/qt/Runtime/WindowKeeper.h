// What the effects on a window's size share.
#ifndef GUIMUT_RUNTIME_QT_WINDOWKEEPER_H
#define GUIMUT_RUNTIME_QT_WINDOWKEEPER_H

#include "Geometry.h"
#include "WidgetKeeper.h"

namespace guimut {
namespace qt {

class WindowKeeper : public WidgetKeeper {
public:
  using WidgetKeeper::WidgetKeeper;

protected:
  bool suits() override {
    if (!widget->isWindow())
      mutation.refused("it is not a top-level window");
    return widget->isWindow();
  }

  /// Resizes past the window's limits and its layout's.
  void force(const QSize &size, bool fixed) {
    if (widget->layout())
      widget->layout()->setSizeConstraint(QLayout::SetNoConstraint);
    if (fixed) {
      widget->setFixedSize(size);
    } else {
      widget->setMinimumSize(widget->minimumSize().boundedTo(size));
      widget->setMaximumSize(widget->maximumSize().expandedTo(size));
      widget->resize(size);
    }
    settle(widget);
  }
};

} // namespace qt
} // namespace guimut

#endif

// What the effects on a window's size share.
#ifndef GUIMUT_RUNTIME_QT_WINDOW_EFFECT_H
#define GUIMUT_RUNTIME_QT_WINDOW_EFFECT_H

#include "Geometry.h"
#include "WidgetEffect.h"

namespace guimut {
namespace qt {

class WindowEffect : public WidgetEffect {
public:
  using WidgetEffect::WidgetEffect;

protected:
  CheckResult readiness() override {
    return widget->isWindow() ? CheckResult::holds()
                              : CheckResult::refused("it is not a top-level window");
  }

  /// Called when the window has shown and before it is first sized. Null, or why to give up.
  virtual const char *prepare() { return nullptr; }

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
    finishLayouts(widget);
  }
};

} // namespace qt
} // namespace guimut

#endif

// Keeps a widget off the screen and out of the widget tree, wherever the program puts it.
#ifndef GUIMUT_RUNTIME_QT_DETACHING_EFFECT_H
#define GUIMUT_RUNTIME_QT_DETACHING_EFFECT_H

#include "DetachedChild.h"
#include "WidgetEffect.h"

namespace guimut {
namespace qt {

class DetachingEffect : public WidgetEffect {
public:
  using WidgetEffect::WidgetEffect;

  bool eventFilter(QObject *watched, QEvent *event) override {
    // A main window fetches its docks back in every layout pass, even one that this effect runs.
    if (watched == widget && event->type() == QEvent::ParentChange && !canRunStep() &&
        !widget->isWindow())
      detach();
    return WidgetEffect::eventFilter(watched, event);
  }

protected:
  bool isDetached() const { return detached && detached->isDetached(); }

  CheckResult readiness() override {
    if (!widget->parentWidget())
      DetachedChild::forget(detached);
    // A detached dock that the program floats must not appear either.
    return isDetached() ? CheckResult::holds() : WidgetEffect::readiness();
  }

  void detach() {
    if (!isDetached() || widget->isWindow())
      DetachedChild::detach(detached, widget);
  }

  QWidget *intendedParent() const override {
    return isDetached() ? detached->oldParentWidget() : widget->parentWidget();
  }

  bool wouldBeSeen() const override {
    return intendedParent() && intendedParent()->isVisible() && !isHiddenOnPurpose(widget);
  }

  bool isGone() const { return isDetached() && !widget->isVisible() && !widget->isWindow(); }

private:
  QPointer<DetachedChild> detached;
};

} // namespace qt
} // namespace guimut

#endif

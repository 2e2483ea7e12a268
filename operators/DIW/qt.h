// The control or action is disabled, and stays so.
#ifndef GUIMUT_OPERATORS_DIW_QT_H
#define GUIMUT_OPERATORS_DIW_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/ItemEffect.h"
#include "../../lib/Toolkits/qt/Runtime/WidgetEffect.h"

namespace guimut {
namespace qt {

class DisabledWidget : public WidgetEffect {
public:
  using WidgetEffect::WidgetEffect;

private:
  bool needsGeometry() const override { return false; }
  CheckResult readiness() override { return CheckResult::holds(); }

  void onEvent(QObject *, QEvent::Type type) override {
    if (type == QEvent::EnabledChange)
      updateNow();
  }

  CheckResult change(Moment) override {
    if (widget->isEnabled()) {
      widget->setEnabled(false);
      // Without this attribute, Qt goes on noting whether the program wants the widget disabled.
      widget->setAttribute(Qt::WA_ForceDisabled, false);
    }
    return widget->isEnabled() ? CheckResult::refused("the program enables it again at once")
                               : CheckResult::holds();
  }

  bool wouldBeSeen() const override {
    return widget->isVisible() && !widget->testAttribute(Qt::WA_ForceDisabled) &&
           (!widget->parentWidget() || widget->parentWidget()->isEnabled());
  }
};

class DisabledItem : public ItemEffect {
public:
  using ItemEffect::ItemEffect;

private:
  /// It needs no container.
  CheckResult enforce(Moment moment) override { return change(moment); }
  void changed() override { check(Moment::Changing); }

  CheckResult change(Moment) override {
    // A hidden action is disabled anyway, and tells when it is shown.
    wanted = wanted || action->isEnabled();
    if (action->isEnabled())
      action->setEnabled(false);
    return action->isEnabled() ? CheckResult::refused("the program enables it again at once")
                               : CheckResult::holds();
  }

  bool wouldBeSeen() const override {
    const QList<QWidget *> containers = containersOf(action);
    return wanted && std::any_of(containers.begin(), containers.end(),
                                 [](const QWidget *widget) { return widget->isVisible(); });
  }

  bool wanted = false;
};

inline void diw(const Mutation &mutation, Target &target) {
  if (!startItemEffect<DisabledItem>(mutation, target))
    startWidgetEffect<DisabledWidget>(mutation, target.object);
}

} // namespace qt
} // namespace guimut

#endif

// The widget is in the tree but invisible, and stays so.
#ifndef GUIMUT_OPERATORS_SWI_QT_H
#define GUIMUT_OPERATORS_SWI_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/ItemEffect.h"
#include "../../lib/Toolkits/qt/Runtime/WidgetEffect.h"

#include <QtWidgets/qwidgetaction.h>

namespace guimut {
namespace qt {

class InvisibleWidget : public WidgetEffect {
public:
  InvisibleWidget(const Mutation &given, QWidget *object)
      : WidgetEffect(given, object), wanted(!isHiddenOnPurpose(object)) {}

private:
  void onEvent(QObject *watched, QEvent::Type type) override {
    const bool own = watched == widget;
    if (own && (type == QEvent::ShowToParent || type == QEvent::HideToParent))
      wanted = type == QEvent::ShowToParent;
    beingShown = own && type == QEvent::ShowToParent;
    // The widget may get more events before setParent returns; its ancestors do not.
    reparenting =
        own && type != QEvent::ShowToParent && (reparenting || type == QEvent::ParentChange);
    if (hiding && !reparenting)
      listenForHide();
  }

  CheckResult change(Moment moment) override {
    return moment == Moment::Settled ? hideAfterLayout() : hide();
  }

  CheckResult hide() {
    if (shownByLayout && wouldBeSeen()) {
      pretendShown();
      return CheckResult::waits();
    }
    // A tool bar shows its widgets in every layout pass, and hiding one asks for another pass.
    QAction *action = widgetAction();
    if (action && action->isVisible()) {
      wanted = true;
      action->setVisible(false);
    }
    // A subclass may override setVisible.
    if (!widget->isHidden())
      widget->QWidget::setVisible(false);
    widget->setAttribute(Qt::WA_WState_ExplicitShowHide);
    hiding = true;
    // setParent goes on to clear a hidden state that is not explicit.
    if (!reparenting)
      listenForHide();
    return widget->isHidden() ? CheckResult::holds()
                              : CheckResult::refused("the program shows the widget again at once");
  }

  CheckResult hideAfterLayout() {
    if (widget->isVisible()) {
      shownByLayout = true;
      pretendShown();
    }
    if (!beingShown)
      stopPretendingShown();
    return widget->isVisible() ? CheckResult::waits() : CheckResult::holds();
  }

  /// Hiding asks for a layout pass, and this layout shows hidden widgets in each, with a nested
  /// pass for each of them. So the widget claims to be shown until the passes are over.
  void pretendShown() {
    if (!widget->isVisible())
      return;
    widget->QWidget::setVisible(false);
    widget->setAttribute(Qt::WA_WState_Hidden, false);
    // Qt paints whatever is not hidden, but only after this event.
    QCoreApplication::postEvent(this, new QEvent(QEvent::MaxUser));
  }

  void customEvent(QEvent *) override {
    runStep([this] { stopPretendingShown(); });
  }

  void stopPretendingShown() {
    if (widget->isHidden())
      return;
    finishLayouts(intendedParent());
    widget->setAttribute(Qt::WA_WState_Hidden, !widget->isVisible());
    listenForHide();
  }

  /// Qt ignores hide() on a widget that is explicitly hidden. Without that attribute the call
  /// sends an event, which tells that the widget would not have been seen anyway.
  void listenForHide() {
    if (wanted && widget->isHidden())
      widget->setAttribute(Qt::WA_WState_ExplicitShowHide, false);
  }

  QAction *widgetAction() const {
    const QList<QAction *> actions = intendedParent()->actions();
    for (QAction *action : actions) {
      const QWidgetAction *holder = qobject_cast<QWidgetAction *>(action);
      if (holder && holder->defaultWidget() == widget)
        return action;
    }
    return nullptr;
  }

  bool wouldBeSeen() const override {
    return wanted && intendedParent() && intendedParent()->isVisible();
  }

  /// What the program last asked for.
  bool wanted;
  bool hiding = false;
  bool shownByLayout = false;
  /// The call that shows it may come from the middle of a layout pass.
  bool beingShown = false;
  bool reparenting = false;
};

class InvisibleItem : public ItemEffect {
public:
  using ItemEffect::ItemEffect;

private:
  /// It needs no container.
  CheckResult enforce(Moment moment) override { return change(moment); }
  void changed() override { check(Moment::Changing); }
  /// A menu is hidden already, and that starts to count when it joins a bar or another menu.
  void added(QObject *) override { check(Moment::Changing); }

  CheckResult change(Moment) override {
    wanted = wanted || action->isVisible();
    action->setVisible(false);
    if (action->isVisible())
      return CheckResult::refused("the program shows the action again at once");
    const QList<QWidget *> containers = containersOf(action);
    // A menu that is in no bar or menu opens whatever its action says.
    if (itemOf(action) != action &&
        std::none_of(containers.begin(), containers.end(), isRowOfItems))
      return CheckResult::refused("the menu is a top-level window");
    return CheckResult::holds();
  }

  bool wouldBeSeen() const override {
    const QList<QWidget *> containers = containersOf(action);
    return wanted && std::any_of(containers.begin(), containers.end(),
                                 [](const QWidget *widget) { return widget->isVisible(); });
  }

  bool wanted = false;
};

inline void swi(const Mutation &mutation, Target &target) {
  if (!startItemEffect<InvisibleItem>(mutation, target))
    startWidgetEffect<InvisibleWidget>(mutation, target.object);
}

} // namespace qt
} // namespace guimut

#endif

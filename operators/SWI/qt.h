// The widget is in the tree but invisible, and stays so.
#ifndef GUIMUT_OPERATORS_SWI_QT_H
#define GUIMUT_OPERATORS_SWI_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/ActionKeeper.h"
#include "../../lib/Toolkits/qt/Runtime/WidgetKeeper.h"

#include <QtWidgets/qwidgetaction.h>

namespace guimut {
namespace qt {

class InvisibleWidget : public WidgetKeeper {
public:
  InvisibleWidget(const Mutation &given, QWidget *kept)
      : WidgetKeeper(given, kept), wanted(!isHiddenOnPurpose(kept)) {}

private:
  void notice(QObject *watched, QEvent::Type type) override {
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

  void hold() override {
    if (shownByLayout && isOnScreen())
      return passForShown();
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
    if (widget->isHidden())
      holds(false);
    else
      mutation.refused("the program shows the widget again at once");
  }

  void arrange() override {
    if (widget->isVisible()) {
      shownByLayout = true;
      passForShown();
    }
    if (!beingShown)
      stopPassingForShown();
    if (!widget->isVisible())
      holds(true);
  }

  /// Hiding asks for a layout pass, and this layout shows hidden widgets in each, with a nested
  /// pass for each of them. So the widget passes for shown until the passes are over.
  void passForShown() {
    if (!widget->isVisible())
      return;
    widget->QWidget::setVisible(false);
    widget->setAttribute(Qt::WA_WState_Hidden, false);
    // Qt paints whatever is not hidden, but only after this event.
    QCoreApplication::postEvent(this, new QEvent(QEvent::MaxUser));
  }

  void customEvent(QEvent *) override {
    act([this] { stopPassingForShown(); });
  }

  void stopPassingForShown() {
    if (widget->isHidden())
      return;
    settle(home());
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
    const QList<QAction *> actions = home()->actions();
    for (QAction *action : actions) {
      const QWidgetAction *holder = qobject_cast<QWidgetAction *>(action);
      if (holder && holder->defaultWidget() == widget)
        return action;
    }
    return nullptr;
  }

  bool isOnScreen() const override { return wanted && home() && home()->isVisible(); }

  /// What the program last asked for.
  bool wanted;
  bool hiding = false;
  bool shownByLayout = false;
  /// The call that shows it may come from the middle of a layout pass.
  bool beingShown = false;
  bool reparenting = false;
};

class InvisibleAction : public ActionKeeper {
public:
  using ActionKeeper::ActionKeeper;

private:
  void enforce() override { hold(); }
  void changed() override { hold(); }
  /// A menu is hidden already, and that starts to count when it joins a bar or another menu.
  void added(QObject *) override { hold(); }

  void hold() override {
    wanted = wanted || action->isVisible();
    action->setVisible(false);
    if (action->isVisible())
      return mutation.refused("the program shows the action again at once");
    const QList<QWidget *> containers = containersOf(action);
    // A menu that is in no bar or menu opens whatever its action says.
    if (itemOf(action) != action &&
        std::none_of(containers.begin(), containers.end(), isRowOfItems))
      return mutation.refused("the menu is a top-level window");
    holds(wanted && std::any_of(containers.begin(), containers.end(),
                                [](const QWidget *widget) { return widget->isVisible(); }));
  }

  bool wanted = false;
};

inline void swi(const Mutation &mutation, Target &target) {
  if (!keepAction<InvisibleAction>(mutation, target))
    keepWidget<InvisibleWidget>(mutation, target.object);
}

} // namespace qt
} // namespace guimut

#endif

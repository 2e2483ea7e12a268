// The widget is gone from the screen and from the widget tree; pointers to it stay valid.
#ifndef GUIMUT_OPERATORS_REW_QT_H
#define GUIMUT_OPERATORS_REW_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/AbsentKeeper.h"
#include "../../lib/Toolkits/qt/Runtime/ActionKeeper.h"

#include <QtWidgets/qtoolbar.h>

namespace guimut {
namespace qt {

class RemovedWidget : public AbsentKeeper {
public:
  using AbsentKeeper::AbsentKeeper;

private:
  void hold() override {
    AbsentKeeper::hold();
    if (isGone())
      holds(isOnScreen());
    else
      mutation.refused("the program puts the widget back");
  }
};

/// Takes the action out of one container. It leaves the tree too, unless another shows it.
class RemovedAction : public ActionKeeper {
public:
  using ActionKeeper::ActionKeeper;

  ~RemovedAction() override { releaseButton(); }

private:
  void hold() override {
    if (container->actions().contains(action)) {
      remove();
      removed = true;
    }
    if (!removed)
      return mutation.refused("the action is not in its container");
    QObject *item = itemOf(action);
    if (containersOf(action).isEmpty() && item->parent() && !(absence && absence->isAway()))
      Absence::begin(absence, item);
    holds(isOnScreen());
  }

  void added(QObject *widget) override {
    if (absence && widget != container)
      absence->comeBack();
  }

  /// Programs use `widgetForAction` unchecked and keep the result, so a tool bar keeps the button
  /// on its books.
  void remove() {
    QToolBar *bar = qobject_cast<QToolBar *>(container);
    if (!bar)
      return container->removeAction(action);
    releaseButton();
    QWidget *button = bar->widgetForAction(action);
    {
      const Hush hush(bar);
      bar->removeAction(action);
    }
    hasButton = true;
    keepWidget<RemovedWidget>(mutation, button);
  }

  void releaseButton() {
    QActionEvent event(QEvent::ActionRemoved, action);
    if (hasButton && container)
      QCoreApplication::sendEvent(container, &event);
    hasButton = false;
  }

  QPointer<Absence> absence;
  bool removed = false;
  bool hasButton = false;
};

inline void rew(const Mutation &mutation, Target &target) {
  if (!keepAction<RemovedAction>(mutation, target))
    keepWidget<RemovedWidget>(mutation, target.object);
}

} // namespace qt
} // namespace guimut

#endif

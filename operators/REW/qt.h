// The widget is gone from the screen and from the widget tree; pointers to it stay valid.
#ifndef GUIMUT_OPERATORS_REW_QT_H
#define GUIMUT_OPERATORS_REW_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/DetachingEffect.h"
#include "../../lib/Toolkits/qt/Runtime/ItemEffect.h"
#include "../../lib/Toolkits/qt/Runtime/RemovedMenu.h"

#include <QtWidgets/qtoolbar.h>

namespace guimut {
namespace qt {

class RemovedWidget : public DetachingEffect {
public:
  using DetachingEffect::DetachingEffect;

private:
  bool needsGeometry() const override { return false; }

  CheckResult change(Moment) override {
    detach();
    return isGone() ? CheckResult::holds()
                    : CheckResult::refused("the program puts the widget back");
  }
};

/// Takes the action out of one container. It leaves the tree too, unless another shows it.
class RemovedItem : public ItemEffect {
public:
  using ItemEffect::ItemEffect;

  ~RemovedItem() override { releaseButton(); }

private:
  CheckResult change(Moment) override {
    if (container->actions().contains(action)) {
      remove();
      removed = true;
    }
    if (!removed)
      return CheckResult::refused("the action is not in its container");
    QObject *item = itemOf(action);
    if (containersOf(action).isEmpty() && item->parent() && !(detached && detached->isDetached()))
      DetachedChild::detach(detached, item);
    return CheckResult::holds();
  }

  void added(QObject *widget) override {
    if (detached && widget != container)
      detached->reattach();
  }

  /// Programs use `widgetForAction` unchecked and keep the result, so a tool bar goes on listing
  /// the button.
  void remove() {
    QToolBar *bar = qobject_cast<QToolBar *>(container);
    if (!bar)
      return container->removeAction(action);
    releaseButton();
    QWidget *button = bar->widgetForAction(action);
    {
      const ChildEventBlocker blocker(bar);
      bar->removeAction(action);
    }
    hasButton = true;
    startWidgetEffect<RemovedWidget>(mutation, button);
  }

  void releaseButton() {
    QActionEvent event(QEvent::ActionRemoved, action);
    if (hasButton && container)
      QCoreApplication::sendEvent(container, &event);
    hasButton = false;
  }

  QPointer<DetachedChild> detached;
  bool removed = false;
  bool hasButton = false;
};

inline void rew(const Mutation &mutation, Target &target) {
  if (!RemovedMenu::startFor(mutation, target) && !startItemEffect<RemovedItem>(mutation, target))
    startWidgetEffect<RemovedWidget>(mutation, target.object);
}

} // namespace qt
} // namespace guimut

#endif

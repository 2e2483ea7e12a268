// Keeps one more item after an action in its menu, menu bar or tool bar.
#ifndef GUIMUT_RUNTIME_QT_ADDEDACTION_H
#define GUIMUT_RUNTIME_QT_ADDEDACTION_H

#include "ActionKeeper.h"

namespace guimut {
namespace qt {

class AddedAction : public ActionKeeper {
public:
  using ActionKeeper::ActionKeeper;

  ~AddedAction() override {
    if (!item)
      return;
    // QMenu::clear may be walking a list that has the item in it.
    actionOf(item)->setVisible(false);
    item->setObjectName(QString());
    markAsScaffolding(item);
    item->deleteLater();
  }

protected:
  /// Makes an action or a menu.
  virtual QObject *make() = 0;
  /// Brings the item up to date with the action.
  virtual void imitate() {}

  QPointer<QObject> item;

private:
  void changed() override {
    if (!item)
      return;
    imitate();
    actionOf(item)->setVisible(action->isVisible());
  }

  void hold() override {
    if (!requireRowOfItems())
      return;
    const QList<QAction *> actions = container->actions();
    if (!actions.contains(action)) {
      if (item)
        container->removeAction(actionOf(item));
      return;
    }
    if (!item)
      item = make();
    changed();
    if (!actions.contains(actionOf(item)))
      container->insertAction(actions.value(actions.indexOf(action) + 1), actionOf(item));
    if (container->actions().contains(actionOf(item)))
      holds(isOnScreen());
    else
      mutation.refused("the program removes the added item");
  }
};

} // namespace qt
} // namespace guimut

#endif

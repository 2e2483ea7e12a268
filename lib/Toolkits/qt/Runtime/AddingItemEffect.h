// Keeps one more item after an action in its menu, menu bar or tool bar.
#ifndef GUIMUT_RUNTIME_QT_ADDING_ITEM_EFFECT_H
#define GUIMUT_RUNTIME_QT_ADDING_ITEM_EFFECT_H

#include "ItemEffect.h"

namespace guimut {
namespace qt {

class AddingItemEffect : public ItemEffect {
public:
  using ItemEffect::ItemEffect;

  ~AddingItemEffect() override {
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
  virtual void copyFromOriginal() {}

  QPointer<QObject> item;

private:
  void changed() override {
    if (!item)
      return;
    copyFromOriginal();
    actionOf(item)->setVisible(action->isVisible());
  }

  CheckResult change(Moment) override {
    if (!isRowOfItems(container))
      return notInRowOfItems();
    const QList<QAction *> actions = container->actions();
    if (!actions.contains(action)) {
      if (item)
        container->removeAction(actionOf(item));
      return CheckResult::waits();
    }
    if (!item)
      item = make();
    changed();
    if (!actions.contains(actionOf(item)))
      container->insertAction(actions.value(actions.indexOf(action) + 1), actionOf(item));
    return container->actions().contains(actionOf(item))
               ? CheckResult::holds()
               : CheckResult::refused("the program removes the added item");
  }
};

} // namespace qt
} // namespace guimut

#endif

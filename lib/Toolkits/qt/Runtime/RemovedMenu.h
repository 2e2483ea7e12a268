// Takes a menu from the button, action or tray icon that opens it.
#ifndef GUIMUT_RUNTIME_QT_REMOVED_MENU_H
#define GUIMUT_RUNTIME_QT_REMOVED_MENU_H

#include "DetachedChild.h"
#include "ItemEffect.h"

#include <QtWidgets/qpushbutton.h>
#include <QtWidgets/qsystemtrayicon.h>
#include <QtWidgets/qtoolbutton.h>

#include <algorithm>

namespace guimut {
namespace qt {

/// Null unless the object is one that opens a menu, and has one.
inline QMenu *menuOpenedBy(QObject *opener) {
  if (QPushButton *button = qobject_cast<QPushButton *>(opener))
    return button->menu();
  if (QToolButton *button = qobject_cast<QToolButton *>(opener))
    return button->menu();
  if (QAction *action = qobject_cast<QAction *>(opener))
    return action->menu();
  QSystemTrayIcon *icon = qobject_cast<QSystemTrayIcon *>(opener);
  return icon ? icon->contextMenu() : nullptr;
}

inline void takeMenuFrom(QObject *opener) {
  QMenu *const none = nullptr;
  if (QPushButton *button = qobject_cast<QPushButton *>(opener))
    button->setMenu(none);
  else if (QToolButton *toolButton = qobject_cast<QToolButton *>(opener))
    toolButton->setMenu(none);
  else if (QAction *action = qobject_cast<QAction *>(opener))
    action->setMenu(none);
  else if (QSystemTrayIcon *icon = qobject_cast<QSystemTrayIcon *>(opener))
    icon->setContextMenu(none);
}

/// The menu leaves the tree too, unless another widget shows it.
class RemovedMenu : public ItemEffect {
public:
  /// False unless the target is a menu with its opener.
  static bool startFor(const Mutation &given, const Target &target) {
    QMenu *menu = qobject_cast<QMenu *>(target.object);
    if (!menu || menuOpenedBy(target.container) != menu)
      return false;
    // First, because a menu passes the action that opens it off as its own.
    takeMenuFrom(target.container);
    start<RemovedMenu>(markFor(given, target.container), given, menu->menuAction(), menu,
                       target.container);
    return true;
  }

  RemovedMenu(const Mutation &given, QAction *own, QMenu *removed, QObject *from)
      : ItemEffect(given, own, qobject_cast<QWidget *>(from)), menu(removed), opener(from) {
    // A tray icon is no widget, and shows without an event.
    updateSoon();
  }

private:
  /// It needs no container.
  CheckResult enforce(Moment moment) override { return change(moment); }

  CheckResult change(Moment) override {
    if (!menu || !opener)
      return CheckResult::waits();
    if (menuOpenedBy(opener) == menu)
      return CheckResult::refused("the program sets the menu again");
    if (!detached && containersOf(action).isEmpty() && menu->menuAction() == action &&
        menu->parent())
      DetachedChild::detach(detached, menu);
    return CheckResult::holds();
  }

  void added(QObject *widget) override {
    if (detached && widget != container)
      detached->reattach();
  }

  bool wouldBeSeen() const override {
    if (const QAction *entry = qobject_cast<QAction *>(opener)) {
      const QList<QWidget *> rows = containersOf(entry);
      return entry->isVisible() && std::any_of(rows.begin(), rows.end(),
                                               [](const QWidget *row) { return row->isVisible(); });
    }
    return opener && opener->property("visible").toBool();
  }

  QPointer<QMenu> menu;
  QPointer<QObject> opener;
  QPointer<DetachedChild> detached;
};

} // namespace qt
} // namespace guimut

#endif

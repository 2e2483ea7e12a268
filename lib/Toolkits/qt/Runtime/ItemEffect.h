// A persistent effect on an action, or on the action that stands for a menu. It watches the action
// and the widget that shows it.
#ifndef GUIMUT_RUNTIME_QT_ITEM_EFFECT_H
#define GUIMUT_RUNTIME_QT_ITEM_EFFECT_H

#include "ObjectEffect.h"

#include <QtGui/qevent.h>
#include <QtWidgets/qmenu.h>

namespace guimut {
namespace qt {

inline QAction *actionOf(QObject *object) {
  QMenu *menu = qobject_cast<QMenu *>(object);
  return menu ? menu->menuAction() : qobject_cast<QAction *>(object);
}

/// The menu, if the action stands for one, and otherwise the action.
inline QObject *itemOf(QAction *action) {
  return actionOf(action->parent()) == action ? action->parent() : action;
}

/// The widgets that the program put the action in, oldest first.
inline QList<QWidget *> containersOf(const QAction *action) {
#if QT_VERSION_MAJOR < 6
  const QList<QWidget *> users = action->associatedWidgets();
#else
  const QList<QObject *> users = action->associatedObjects();
#endif
  QList<QWidget *> containers;
  for (QObject *user : users) {
    // Tool bars and line edits make a button for each of their actions.
    QWidget *widget = qobject_cast<QWidget *>(user);
    const bool madeByQt =
        widget && widget->inherits("QToolButton") && widget->parent() &&
        (widget->parent()->inherits("QToolBar") || widget->parent()->inherits("QLineEdit") ||
         isScaffolding(widget->parent()));
    if (widget && !madeByQt)
      containers.append(widget);
  }
  return containers;
}

/// Other widgets take actions only for their shortcuts, a context menu or a button's menu.
inline bool isRowOfItems(const QWidget *widget) {
  return widget->inherits("QMenu") || widget->inherits("QMenuBar") || widget->inherits("QToolBar");
}

class ItemEffect : public ObjectEffect {
public:
  ItemEffect(const Mutation &given, QAction *object, QWidget *place)
      : ObjectEffect(given, object), action(object), container(place), placed(place != nullptr) {
    // Only the application hears of every widget that the action may be put in.
    QCoreApplication::instance()->installEventFilter(this);
    connect(action, &QAction::changed, this, [this] { runStep([this] { changed(); }); });
  }

  bool eventFilter(QObject *watched, QEvent *event) override {
    if (event->type() == QEvent::ActionAdded || event->type() == QEvent::ActionRemoved) {
      const bool own = static_cast<QActionEvent *>(event)->action() == action;
      if (own && event->type() == QEvent::ActionAdded)
        runStep([this, watched] { added(watched); });
      if (own || watched == container)
        updateSoon();
    } else if (event->type() == QEvent::Show) {
      if (watched == container || (watched->isWidgetType() && isWindowOrContainer(watched)))
        updateNow();
    }
    return false;
  }

protected:
  /// As enforce, for an action that has a container.
  virtual CheckResult change(Moment moment) = 0;
  /// The action is being added to a widget, which has not dealt with that yet.
  virtual void added(QObject *) {}
  virtual void changed() {}

  CheckResult enforce(Moment moment) override {
    if (!placed && !containersOf(action).isEmpty()) {
      container = containersOf(action).first();
      placed = true;
    }
    return container ? change(moment) : CheckResult::waits();
  }

  static CheckResult notInRowOfItems() {
    return CheckResult::refused("the action is in no menu, menu bar or tool bar");
  }

  bool wouldBeSeen() const override { return container->isVisible() && action->isVisible(); }
  /// An item has no geometry to wait for.
  bool isExercised(Moment) const override { return wouldBeSeen(); }

  QAction *const action;
  QPointer<QWidget> container;

private:
  bool isWindowOrContainer(QObject *shown) const {
    QWidget *widget = static_cast<QWidget *>(shown);
    return widget->isWindow() || widget->actions().contains(action);
  }

  bool placed;
};

/// The widget that the site put the action in, if any.
inline QWidget *containerAtSite(const Target &target, const QAction *action) {
  if (QWidget *named = qobject_cast<QWidget *>(target.container))
    return named;
  const QList<QWidget *> containers = containersOf(action);
  const QObjectList actionReceivers =
      target.actionReceivers ? *target.actionReceivers : QObjectList();
  for (const QObject *receiver : actionReceivers)
    for (QWidget *container : containers)
      if (container == receiver)
        return container;
  // The call that made the action has placed it too.
  return containers.value(0);
}

/// Starts an effect of this kind if the target is an action or a menu.
template <class Kind, class... Arguments>
bool startItemEffect(const Mutation &mutation, const Target &target,
                     const Arguments &...arguments) {
  QAction *action = actionOf(target.object);
  if (!action)
    return false;
  QWidget *container = containerAtSite(target, action);
  ObjectEffect::start<Kind>(markFor(mutation, container), mutation, action, container,
                            arguments...);
  return true;
}

} // namespace qt
} // namespace guimut

#endif

// Takes an object out of its parent without telling the parent.
#ifndef GUIMUT_RUNTIME_QT_DETACHED_CHILD_H
#define GUIMUT_RUNTIME_QT_DETACHED_CHILD_H

#include "ChildEventBlocker.h"
#include "Marks.h"
#include "UnlistedWindow.h"

#include <QtWidgets/qlayout.h>
#include <QtWidgets/qwidget.h>

namespace guimut {
namespace qt {

/// Layouts, tabs, stacks and splitters go on listing a detached widget and keep its place empty, so
/// indices, `labelForField` and casts of `currentWidget()` hold, and nothing changes under a loop
/// of Qt's. This takes the object's place among the children of its old parent, and deletes the
/// object just when that parent would have.
class DetachedChild : public QObject {
public:
  /// Moves `object` to where nothing finds it. `detached` is that of an earlier call, or null.
  static void detach(QPointer<DetachedChild> &detached, QObject *object) {
    if (detached && !detached->isDetached() && detached->parent() != object->parent())
      forget(detached);
    if (!detached)
      detached = new DetachedChild(object);
    detached->reparent(detached->holder);
  }

  /// The program has given the object another parent: its old one may now know.
  static void forget(QPointer<DetachedChild> &detached) {
    if (DetachedChild *ended = detached) {
      detached = nullptr;
      ended->notifyOldParent();
    }
  }

  bool isDetached() const { return object && object->parent() == holder; }
  QWidget *oldParentWidget() const { return qobject_cast<QWidget *>(parent()); }

  void reattach() {
    if (isDetached())
      reparent(parent());
  }

  ~DetachedChild() override {
    holder->removeEventFilter(this);
    if (isDetached())
      delete object.data();
  }

  bool eventFilter(QObject *, QEvent *event) override {
    if (event->type() == QEvent::ChildRemoved && !object &&
        static_cast<QChildEvent *>(event)->child() == address)
      notifyOldParent();
    return false;
  }

private:
  explicit DetachedChild(QObject *child) : object(child), address(child), holder(root.content) {
    for (QObject *scaffolding : std::initializer_list<QObject *>{this, &root, holder})
      markAsScaffolding(scaffolding);
    holder->hide();
    holder->installEventFilter(this);

    const ChildEventBlocker blocker(object->parent());
    setParent(object->parent());
    // Children are deleted in the order of this list, and programs come to rely on it.
    QObjectList &children = const_cast<QObjectList &>(parent()->children());
    children.move(children.size() - 1, children.indexOf(address));
  }

  void reparent(QObject *newParent) {
    const ChildEventBlocker blocker(parent());
    QWidget *widget = qobject_cast<QWidget *>(object);
    if (!widget)
      object->setParent(newParent);
    else if (widget->windowType() == Qt::Popup)
      widget->setParent(static_cast<QWidget *>(newParent), widget->windowFlags());
    else
      widget->setParent(static_cast<QWidget *>(newParent));
  }

  int timesListedIn(const QLayout *layout) const {
    int times = 0;
    for (int index = 0; QLayoutItem *item = layout ? layout->itemAt(index) : nullptr; ++index)
      times += item->widget() == address ? 1 : timesListedIn(item->layout());
    return times;
  }

  void notifyOldParent() {
    holder->removeEventFilter(this);
    // Qt may be walking a copy of the old parent's children.
    deleteLater();
    // Adding a detached widget to its layout again does not drop the earlier item.
    const QPointer<QObject> oldParent = parent();
    QChildEvent removed(QEvent::ChildRemoved, address);
    for (int times = qMax(1, oldParentWidget() ? timesListedIn(oldParentWidget()->layout()) : 0);
         oldParent && times > 0; --times)
      QCoreApplication::sendEvent(oldParent, &removed);
  }

  QPointer<QObject> object;
  /// Still names the object while it is being deleted.
  QObject *address;
  UnlistedWindow root;
  QWidget *holder;
};

} // namespace qt
} // namespace guimut

#endif

// Takes an object out of its parent without telling the parent.
#ifndef GUIMUT_RUNTIME_QT_ABSENCE_H
#define GUIMUT_RUNTIME_QT_ABSENCE_H

#include "Hush.h"
#include "Marks.h"

#include <QtWidgets/qlayout.h>
#include <QtWidgets/qwidget.h>

namespace guimut {
namespace qt {

/// Layouts, tabs, stacks and splitters go on listing an absent widget and keep its place empty, so
/// indices, `labelForField` and casts of `currentWidget()` hold, and nothing changes under a loop
/// of Qt's. The absence takes the object's place among the children of its home, and deletes it
/// just when the home would have.
class Absence : public QObject {
public:
  /// Moves `object` to where nothing finds it. `absence` is that of an earlier call, or null.
  static void begin(QPointer<Absence> &absence, QObject *object) {
    if (absence && !absence->isAway() && absence->parent() != object->parent())
      end(absence);
    if (!absence)
      absence = new Absence(object);
    absence->reparent(absence->holder);
  }

  /// The program has given the object another parent: its old home may now know.
  static void end(QPointer<Absence> &absence) {
    if (Absence *ended = absence) {
      absence = nullptr;
      ended->retire();
    }
  }

  bool isAway() const { return object && object->parent() == holder; }
  QWidget *home() const { return qobject_cast<QWidget *>(parent()); }

  void comeBack() {
    if (isAway())
      reparent(parent());
  }

  ~Absence() override {
    holder->removeEventFilter(this);
    if (isAway())
      delete object.data();
  }

  bool eventFilter(QObject *, QEvent *event) override {
    if (event->type() == QEvent::ChildRemoved && !object &&
        static_cast<QChildEvent *>(event)->child() == address)
      retire();
    return false;
  }

private:
  explicit Absence(QObject *absentee)
      : object(absentee), address(absentee), holder(new QWidget(&root)) {
    for (QObject *scaffolding : std::initializer_list<QObject *>{this, &root, holder})
      markAsScaffolding(scaffolding);
    holder->hide();
    holder->installEventFilter(this);
    root.setAttribute(Qt::WA_DontShowOnScreen);
    // Posing as the desktop keeps it out of QApplication::topLevelWidgets().
    root.overrideWindowFlags(Qt::Desktop);

    const Hush hush(object->parent());
    setParent(object->parent());
    // Children die in the order of this list, and programs come to rely on it.
    QObjectList &children = const_cast<QObjectList &>(parent()->children());
    children.move(children.size() - 1, children.indexOf(address));
  }

  void reparent(QObject *newParent) {
    const Hush hush(parent());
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

  void retire() {
    holder->removeEventFilter(this);
    // Qt may be walking a copy of the home's children.
    deleteLater();
    // Adding an absent widget to its layout again does not drop the earlier item.
    const QPointer<QObject> oldHome = parent();
    QChildEvent removed(QEvent::ChildRemoved, address);
    for (int times = qMax(1, home() ? timesListedIn(home()->layout()) : 0); oldHome && times > 0;
         --times)
      QCoreApplication::sendEvent(oldHome, &removed);
  }

  QPointer<QObject> object;
  /// Still names the object while it is being deleted.
  QObject *address;
  QWidget root;
  QWidget *holder;
};

} // namespace qt
} // namespace guimut

#endif

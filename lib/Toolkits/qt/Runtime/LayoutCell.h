// A widget's place in one of the layouts whose items can be exchanged.
#ifndef GUIMUT_RUNTIME_QT_LAYOUT_CELL_H
#define GUIMUT_RUNTIME_QT_LAYOUT_CELL_H

#include "Namespace.h"

#include <QtWidgets/qboxlayout.h>
#include <QtWidgets/qformlayout.h>
#include <QtWidgets/qgridlayout.h>

namespace guimut {
namespace qt {

inline bool isEditable(const QLayout *layout) {
  return qobject_cast<const QBoxLayout *>(layout) || qobject_cast<const QGridLayout *>(layout) ||
         qobject_cast<const QFormLayout *>(layout);
}

class LayoutCell {
public:
  /// False unless the widget is in a box, grid or form layout, however deeply nested.
  explicit LayoutCell(const QWidget *widget) { find(widget->parentWidget()->layout(), widget); }
  explicit operator bool() const { return item != nullptr; }

  QLayout *layout = nullptr;
  QLayoutItem *item = nullptr;

  /// A label, a field or a whole row of a form; -1 in other layouts.
  int formRole() const {
    int row = 0;
    QFormLayout::ItemRole role = QFormLayout::LabelRole;
    const QFormLayout *form = qobject_cast<QFormLayout *>(layout);
    if (form)
      form->getItemPosition(index(), &row, &role);
    return form ? role : -1;
  }

  bool isInColumn() const {
    const QBoxLayout *box = qobject_cast<QBoxLayout *>(layout);
    return box && (box->direction() == QBoxLayout::TopToBottom ||
                   box->direction() == QBoxLayout::BottomToTop);
  }

  /// Puts another item in the cell, and gives the caller the old one.
  QLayoutItem *exchange(QLayoutItem *successor) {
    const int at = index();
    if (QBoxLayout *box = qobject_cast<QBoxLayout *>(layout)) {
      const int stretch = box->stretch(at);
      box->takeAt(at);
      box->insertItem(at, successor);
      box->setStretch(at, stretch);
    } else if (QGridLayout *grid = qobject_cast<QGridLayout *>(layout)) {
      int row = 0, column = 0, rows = 0, columns = 0;
      grid->getItemPosition(at, &row, &column, &rows, &columns);
      grid->takeAt(at);
      grid->addItem(successor, row, column, rows, columns, successor->alignment());
    } else {
      QFormLayout *form = static_cast<QFormLayout *>(layout);
      int row = 0;
      QFormLayout::ItemRole role = QFormLayout::LabelRole;
      form->getItemPosition(at, &row, &role);
      form->takeAt(at);
      form->setItem(row, role, successor);
    }
    layout->invalidate();
    std::swap(item, successor);
    return successor;
  }

private:
  int index() const {
    int at = 0;
    while (layout->itemAt(at) != item)
      ++at;
    return at;
  }

  void find(QLayout *within, const QWidget *widget) {
    for (int at = 0; within && !item && at < within->count(); ++at) {
      QLayoutItem *candidate = within->itemAt(at);
      if (candidate && candidate->widget() == widget && isEditable(within)) {
        layout = within;
        item = candidate;
      } else if (candidate) {
        find(candidate->layout(), widget);
      }
    }
  }
};

} // namespace qt
} // namespace guimut

#endif

// What a person can do with each of Qt's widgets.
#include "Toolkits/qt/Probe/Actions.h"

#include "Probe/Core/FileChoice.h"
#include "Protocol/RemoteControl.h"
#include "Protocol/Verbs.h"
#include "Toolkits/qt/Probe/Gestures.h"
#include "Toolkits/qt/Probe/Helpers.h"
#include "Toolkits/qt/Probe/WidgetReader.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGroupBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QTabBar>
#include <QTableView>
#include <QTreeView>

namespace guimut::probe {

/// The first cell of each row that the view shows; in a tree, also of those in open branches.
static void listRows(const QAbstractItemView *view, const QModelIndex &parent,
                     std::vector<QModelIndex> &rows) {
  const QAbstractItemModel *model = view->model();
  const auto *tree = qobject_cast<const QTreeView *>(view);
  const auto *table = qobject_cast<const QTableView *>(view);
  const auto *list = qobject_cast<const QListView *>(view);
  int column = list ? list->modelColumn() : 0;
  while (column + 1 < model->columnCount(parent) &&
         ((tree && tree->isColumnHidden(column)) || (table && table->isColumnHidden(column))))
    ++column;
  for (int row = 0, count = model->rowCount(parent);
       row < count && std::ssize(rows) < ItemText::mostRows; ++row) {
    if ((tree && tree->isRowHidden(row, parent)) || (table && table->isRowHidden(row)) ||
        (list && list->isRowHidden(row)))
      continue;
    rows.push_back(model->index(row, column, parent));
    if (const QModelIndex branch = model->index(row, 0, parent); tree && tree->isExpanded(branch))
      listRows(view, branch, rows);
  }
}

static void addHeaderActions(QHeaderView *header, std::vector<Action> &actions) {
  if (!header->sectionsClickable() || header->orientation() != Qt::Horizontal)
    return;
  const auto click = [=](int section) {
    clickAt(header->viewport(),
            {header->sectionViewportPosition(section) + header->sectionSize(section) / 2,
             header->height() / 2});
  };
  actions.push_back(choiceAction(verb::select, header->count(), rowsTried, click,
                                 [=](int section) { return !header->isSectionHidden(section); }));
}

static void addViewActions(QAbstractItemView *view, std::vector<Action> &actions) {
  if (auto *header = qobject_cast<QHeaderView *>(view))
    return addHeaderActions(header, actions);
  // A program's model is not asked on behalf of a view that nobody sees.
  std::vector<QModelIndex> rows;
  if (view->model() && view->isVisible())
    listRows(view, view->rootIndex(), rows);
  const auto clickRow = [=](int row) {
    view->scrollTo(rows[row]);
    const QRect cell = view->visualRect(rows[row]) & view->viewport()->rect();
    // Where an item has a check box, a person most likely means that.
    const bool checkable = rows[row].data(Qt::CheckStateRole).isValid();
    const QPoint point = checkable ? QPoint(cell.left() + 10, cell.center().y()) : cell.center();
    clickAt(view->viewport(), point);
    return point;
  };
  const auto doubleClickRow = [=](int row) {
    const GuardedWidget viewport = view->viewport();
    const QPoint point = clickRow(row);
    sendMouse(viewport, point, {QEvent::MouseButtonDblClick, QEvent::MouseButtonRelease});
  };
  const auto isEnabled = [=](int row) { return rows[row].flags().testFlag(Qt::ItemIsEnabled); };
  const int count = static_cast<int>(rows.size());
  actions.push_back(choiceAction(verb::select, count, rowsTried, clickRow, isEnabled));
  actions.push_back(choiceAction(verb::activate, count, 1, doubleClickRow, isEnabled));
}

static void choose(QComboBox *box, int index) {
  const GuardedWidget alive = box;
  scrollToAndFocus(alive, Qt::ClickFocus);
  if (alive)
    box->setCurrentIndex(index);
  if (alive)
    Q_EMIT box->activated(index);
  if (alive)
    Q_EMIT box->textActivated(box->itemText(index));
}

static bool submitsForm(QWidget *widget) {
  auto *button = qobject_cast<QPushButton *>(widget);
  if (const auto *box = button ? qobject_cast<QDialogButtonBox *>(button->parent()) : nullptr)
    return box->buttonRole(button) == QDialogButtonBox::AcceptRole;
  return button && button->isDefault() && !button->hasFocus();
}

static void addControlActions(QWidget *widget, bool explores, std::vector<Action> &actions) {
  if (qobject_cast<QAbstractButton *>(widget)) {
    actions.push_back(
        plainAction(verb::click, [=] { clickAt(widget, reachablePoint(widget).value()); }));
    actions.back().role = submitsForm(widget) ? remote::role::submit : nullptr;
  } else if (auto *group = qobject_cast<QGroupBox *>(widget); group && group->isCheckable()) {
    actions.push_back(keyAction(verb::click, group, Qt::Key_Space));
  } else if (isEditor(widget)) {
    addEditorActions(widget, explores, actions);
  } else if (auto *box = qobject_cast<QComboBox *>(widget)) {
    const auto isEnabled = [=](int row) {
      const QModelIndex item = box->model()->index(row, box->modelColumn(), box->rootModelIndex());
      return item.flags().testFlag(Qt::ItemIsEnabled);
    };
    actions.push_back(choiceAction(
        verb::select, box->count(), rowsTried, [=](int row) { choose(box, row); }, isEnabled));
  } else if (auto *tabs = qobject_cast<QTabBar *>(widget)) {
    actions.push_back(choiceAction(
        verb::select, tabs->count(), tabsTried,
        [=](int index) { clickAt(tabs, tabs->tabRect(index).center()); },
        [=](int index) { return tabs->isTabEnabled(index) && tabs->isTabVisible(index); }));
  } else if (auto *view = qobject_cast<QAbstractItemView *>(widget)) {
    addViewActions(view, actions);
  } else if (qobject_cast<QAbstractSpinBox *>(widget) ||
             (qobject_cast<QAbstractSlider *>(widget) && !qobject_cast<QScrollBar *>(widget))) {
    actions.push_back(keyAction(verb::increase, widget, Qt::Key_Up));
    actions.push_back(keyAction(verb::decrease, widget, Qt::Key_Down));
    if (auto *spinBox = qobject_cast<QAbstractSpinBox *>(widget))
      actions.push_back(spinBoxAction(spinBox));
  } else if (handlesClicks(widget)) {
    // A control of the program's own, such as a board or a canvas.
    actions.push_back(plainAction(
        verb::click, [=] { clickAt(surfaceOf(widget), reachablePoint(widget).value()); }));
  }
}

static Action chooseFileAction(QFileDialog *dialog) {
  const auto choose = [dialog](const std::string &path) {
    // Nothing inside a file dialog has a path, so no step could answer its question.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    if (auto *name = dialog->findChild<QLineEdit *>(QStringLiteral("fileNameEdit")))
      name->setText(QString::fromStdString(path));
    static_cast<QDialog *>(dialog)->accept();
  };
  const QFileDialog::FileMode mode = dialog->fileMode();
  return fileAction(mode == QFileDialog::AnyFile ? FileWanted::New
                    : mode == QFileDialog::ExistingFile || mode == QFileDialog::ExistingFiles
                        ? FileWanted::Existing
                        : FileWanted::Folder,
                    utf8(dialog->nameFilters().join(QLatin1Char(' '))), choose);
}

/// Qt's own menus of cut and paste are not the program's.
static bool hasOwnContextMenu(const QWidget *widget) {
  const Qt::ContextMenuPolicy policy = widget->contextMenuPolicy();
  return policy == Qt::CustomContextMenu || policy == Qt::ActionsContextMenu ||
         (policy == Qt::DefaultContextMenu && handlesContextMenu(widget));
}

static bool isOnlyWindow(const QWidget *window) {
  const QWidgetList windows = QApplication::topLevelWidgets();
  return std::none_of(windows.begin(), windows.end(), [=](const QWidget *other) {
    return other != window && other->isVisible() && !isCompleterPopup(other);
  });
}

std::vector<Action> actionsOfWidget(QWidget *widget, bool explores) {
  std::vector<Action> actions;
  const QWidget *window = widget->window();
  if (auto *dialog = qobject_cast<QFileDialog *>(widget)) {
    actions.push_back(chooseFileAction(dialog));
  } else if (!window->inherits("QFileDialog") && !window->inherits("QPrintDialog")) {
    // A print dialog can only be closed.
    addControlActions(widget, explores, actions);
    addPointerActions(widget, actions);
    addKeyActions(widget, explores, actions);
    if (hasOwnContextMenu(widget))
      actions.push_back(plainAction(verb::contextMenu, [=] {
        QWidget *target = surfaceOf(widget);
        const QPoint point(std::min(10, target->width() / 2), std::min(10, target->height() / 2));
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, target->mapToGlobal(point));
        QApplication::sendEvent(target, &event);
      }));
  }
  if (widget == window) {
    actions.push_back(plainAction(verb::close, [=] { widget->close(); }));
    if (isOnlyWindow(widget))
      actions.back() = notExplored(actions.back());
  }
  if (explores && isToolkitHelper(widget))
    return {};
  return actions;
}

std::vector<Action> actionsOfItem(QAction *item, QWidget *owner) {
  if (item->isSeparator() || item->menu() || owner->inherits("QToolBar"))
    return {};
  return {plainAction(verb::trigger, [=] {
    auto *popup = qobject_cast<QMenu *>(QApplication::activePopupWidget());
    if (!popup)
      return item->trigger();
    // Only an entry that is chosen in the open menu becomes the result of its exec().
    const bool borrowed = popup != owner;
    const QPointer<QMenu> alive = popup;
    const QPointer<QAction> entry = item;
    if (borrowed)
      popup->addAction(item);
    popup->setActiveAction(item);
    pressKey(popup, Qt::Key_Return);
    if (borrowed && alive && entry)
      popup->removeAction(item);
  })};
}

} // namespace guimut::probe

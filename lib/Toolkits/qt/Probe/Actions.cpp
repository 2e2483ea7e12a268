// What a person can do with each of Qt's widgets. Where Qt allows, it is done with mouse and key
// events, so that event filters, validators and signals of user input all take part.
#include "Toolkits/qt/Probe/Actions.h"

#include "Protocol/Verbs.h"
#include "Toolkits/qt/Probe/WidgetReader.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QGroupBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMouseEvent>
#include <QPlainTextEdit>
#include <QPointer>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTableView>
#include <QTreeView>

namespace guimut::probe {
namespace {

struct ExposedButton : QAbstractButton {
  using QAbstractButton::hitButton;
};

struct ExposedInput : QWidget {
  using QWidget::contextMenuEvent;
  using QWidget::mousePressEvent;
  using QWidget::mouseReleaseEvent;
};

using GuardedWidget = QPointer<QWidget>;

} // namespace

static bool isHitAt(QWidget *widget, QPoint point) {
  if (auto *button = qobject_cast<QAbstractButton *>(widget))
    if (!(button->*&ExposedButton::hitButton)(point))
      return false;
  // Climbs to the window, or to the content of a scroll area, which can be brought into view.
  for (QWidget *inner = widget; !inner->isWindow(); inner = inner->parentWidget()) {
    QWidget *outer = inner->parentWidget();
    if (qobject_cast<QScrollArea *>(outer->parentWidget()) && outer->parentWidget()->isVisible() &&
        static_cast<QScrollArea *>(outer->parentWidget())->widget() == inner)
      return reachablePoint(outer->parentWidget()).has_value();
    point += inner->pos();
    const QWidget *topmost = outer->rect().contains(point) ? outer->childAt(point) : nullptr;
    if (topmost != inner && !inner->isAncestorOf(topmost))
      return false;
  }
  return true;
}

std::optional<QPoint> reachablePoint(QWidget *widget) {
  const int width = widget->width(), height = widget->height();
  // The indicator of a wide check box is near one of its ends.
  for (const int y : {height / 2, height / 6, height * 5 / 6})
    for (const int x : {width / 2, std::min(6, width / 2), std::max(width - 7, width / 2)})
      if (isHitAt(widget, {x, y}))
        return QPoint(x, y);
  return std::nullopt;
}

static void scrollToAndFocus(const GuardedWidget &widget, Qt::FocusPolicy takesFocusBy) {
  for (QWidget *outer = widget->parentWidget(); outer; outer = outer->parentWidget())
    if (auto *area = qobject_cast<QScrollArea *>(outer))
      area->ensureWidgetVisible(widget, 0, 0);
  if (widget->window()->windowType() != Qt::Popup) {
    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    // Unlike activateWindow, this needs no window manager and takes effect at once.
    QApplication::setActiveWindow(widget->window());
    QT_WARNING_POP
  }
  if (widget && (widget->focusPolicy() & takesFocusBy))
    widget->setFocus(Qt::MouseFocusReason);
}

static void sendMouse(const GuardedWidget &widget, QPoint point,
                      std::initializer_list<QEvent::Type> types) {
  for (const QEvent::Type type : types) {
    if (!widget)
      return;
    QMouseEvent event(type, point, widget->mapToGlobal(point), Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
    QApplication::sendEvent(widget, &event);
  }
}

static void clickAt(const GuardedWidget &widget, QPoint point) {
  if (widget)
    scrollToAndFocus(widget, Qt::ClickFocus);
  sendMouse(widget, point, {QEvent::MouseButtonPress, QEvent::MouseButtonRelease});
}

static void pressKey(const GuardedWidget &widget, int key, const QString &text = {},
                     Qt::KeyboardModifiers modifiers = {}) {
  for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
    if (QKeyEvent event(type, key, modifiers, text); widget)
      QApplication::sendEvent(widget, &event);
}

static Action keyAction(const char *verb, QWidget *widget, int key) {
  return plainAction(verb, [widget = GuardedWidget(widget), key] {
    scrollToAndFocus(widget, Qt::StrongFocus);
    pressKey(widget, key);
  });
}

static Action typingAction(QWidget *widget) {
  const auto type = [widget = GuardedWidget(widget)](const std::string &value) {
    scrollToAndFocus(widget, Qt::StrongFocus);
    pressKey(widget, Qt::Key_A, {}, Qt::ControlModifier);
    if (value.empty())
      pressKey(widget, Qt::Key_Backspace);
    for (const uint code : QString::fromStdString(value).toUcs4())
      pressKey(widget, code == '\n' ? uint{Qt::Key_Return} : uint{QChar::toUpper(code)},
               QString::fromStdU32String(std::u32string(1, code)));
  };
  return {verb::type, type, {sampleText}};
}

static void addTextActions(QWidget *widget, bool isReadOnly, bool isEmpty,
                           std::vector<Action> &actions) {
  const Action selectAll = plainAction(verb::selectAll, [widget = GuardedWidget(widget)] {
    scrollToAndFocus(widget, Qt::StrongFocus);
    pressKey(widget, Qt::Key_A, {}, Qt::ControlModifier);
  });
  const bool isLine = qobject_cast<QLineEdit *>(widget);
  actions.push_back(isLine || isReadOnly || isEmpty ? notExplored(selectAll) : selectAll);
  if (!isReadOnly)
    actions.push_back(typingAction(widget));
  if (!isReadOnly && isLine)
    actions.push_back(keyAction(verb::enter, widget, Qt::Key_Return));
}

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

static void addControlActions(QWidget *widget, std::vector<Action> &actions) {
  if (qobject_cast<QAbstractButton *>(widget)) {
    actions.push_back(
        plainAction(verb::click, [=] { clickAt(widget, reachablePoint(widget).value()); }));
  } else if (auto *group = qobject_cast<QGroupBox *>(widget); group && group->isCheckable()) {
    actions.push_back(keyAction(verb::click, group, Qt::Key_Space));
  } else if (auto *edit = qobject_cast<QLineEdit *>(widget)) {
    if (!qobject_cast<QAbstractSpinBox *>(edit->parentWidget()))
      addTextActions(edit, edit->isReadOnly(), edit->text().isEmpty(), actions);
  } else if (const auto *plainText = qobject_cast<QPlainTextEdit *>(widget)) {
    addTextActions(widget, plainText->isReadOnly(), plainText->document()->isEmpty(), actions);
  } else if (const auto *richText = qobject_cast<QTextEdit *>(widget)) {
    addTextActions(widget, richText->isReadOnly(), richText->document()->isEmpty(), actions);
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
    if (qobject_cast<QAbstractSpinBox *>(widget))
      actions.push_back(notExplored(typingAction(widget)));
  } else if (!belongsToQt(virtualEntry(widget, &ExposedInput::mousePressEvent)) ||
             !belongsToQt(virtualEntry(widget, &ExposedInput::mouseReleaseEvent))) {
    // A control of the program's own, such as a board or a canvas.
    actions.push_back(plainAction(verb::click, [=] {
      auto *area = qobject_cast<QAbstractScrollArea *>(widget);
      clickAt(area ? area->viewport() : widget, reachablePoint(widget).value());
    }));
  }
}

/// Qt's own menus of cut and paste are not the program's.
static bool hasOwnContextMenu(const QWidget *widget) {
  const Qt::ContextMenuPolicy policy = widget->contextMenuPolicy();
  return policy == Qt::CustomContextMenu || policy == Qt::ActionsContextMenu ||
         (policy == Qt::DefaultContextMenu &&
          !belongsToQt(virtualEntry(widget, &ExposedInput::contextMenuEvent)));
}

static bool isOnlyWindow(const QWidget *window) {
  const QWidgetList windows = QApplication::topLevelWidgets();
  return std::none_of(windows.begin(), windows.end(),
                      [=](const QWidget *other) { return other != window && other->isVisible(); });
}

std::vector<Action> actionsOfWidget(QWidget *widget) {
  std::vector<Action> actions;
  const QWidget *window = widget->window();
  // These would give an exploration access to files and printers, so they can only be closed.
  if (!window->inherits("QFileDialog") && !window->inherits("QPrintDialog")) {
    addControlActions(widget, actions);
    if (hasOwnContextMenu(widget))
      actions.push_back(plainAction(verb::contextMenu, [=] {
        auto *area = qobject_cast<QAbstractScrollArea *>(widget);
        QWidget *target = area ? area->viewport() : widget;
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

// Reads Qt's own getters, one by one. Going through QMetaProperty would be ten times slower, and
// would call getters that polish or lay out a widget, and those of the program.
#include "Protocol/Properties.h"
#include "Probe/Core/Masks.h"
#include "Probe/Core/Text.h"
#include "Probe/Core/VirtualTables.h"
#include "Protocol/Runtime.h"
#include "Toolkits/qt/Probe/WidgetReader.h"

#include <QAbstractButton>
#include <QAbstractProxyModel>
#include <QAction>
#include <QCalendarWidget>
#include <QComboBox>
#include <QDateTimeEdit>
#include <QGroupBox>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLCDNumber>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QToolBox>
#include <QTreeView>
#include <QValidator>

#include <map>

namespace guimut::probe {

static const QAbstractItemModel *modelOf(const QWidget *widget) {
  if (const auto *view = qobject_cast<const QAbstractItemView *>(widget))
    return view->model();
  const auto *box = qobject_cast<const QComboBox *>(widget);
  return box ? box->model() : nullptr;
}

bool showsOwnModel(const QWidget *widget) {
  const QAbstractItemModel *model = modelOf(widget);
  return model &&
         (!belongsToQt(virtualTable(model)) || qobject_cast<const QAbstractProxyModel *>(model));
}

static void readRows(const QAbstractItemView *view, const QModelIndex &parent, int depth,
                     ItemText &items) {
  const QAbstractItemModel *model = view->model();
  const auto *tree = qobject_cast<const QTreeView *>(view);
  const auto *list = qobject_cast<const QListView *>(view);
  const int first = list ? list->modelColumn() : 0;
  const int end = list ? first + 1 : std::min(model->columnCount(parent), ItemText::mostColumns);
  for (int row = 0, rows = model->rowCount(parent); row < rows && !items.isFull(); ++row) {
    items.addRow(depth);
    for (int column = first; column < end; ++column) {
      const QModelIndex cell = model->index(row, column, parent);
      const QVariant check = cell.data(Qt::CheckStateRole);
      const char *mark = !check.isValid() ? "" : check.toInt() == Qt::Unchecked ? "[ ] " : "[x] ";
      items.addCell(mark + utf8(cell.data().toString()));
    }
    // Asking for the children of a closed branch could make a lazy model fetch them.
    if (const QModelIndex branch = model->index(row, 0, parent); tree && tree->isExpanded(branch))
      readRows(view, branch, depth + 1, items);
  }
}

static std::string rowPath(const QModelIndex &index) {
  const QModelIndex parent = index.parent();
  return (parent.isValid() ? rowPath(parent) + '.' : "") + std::to_string(index.row());
}

static void readView(const QAbstractItemView *view, Properties &properties) {
  const QAbstractItemModel *model = view->model();
  if (!model || model->inherits("QFileSystemModel"))
    return;
  ItemText items;
  if (const auto *header = qobject_cast<const QHeaderView *>(view)) {
    if (header->orientation() == Qt::Vertical)
      return;
    for (int at = 0; at < std::min(model->columnCount(view->rootIndex()), ItemText::mostRows); ++at)
      items.addCell(utf8(model->headerData(at, Qt::Horizontal).toString()));
    properties.text(property::items, items.text);
    return;
  }
  readRows(view, view->rootIndex(), 0, items);
  properties.text(property::items, items.text);
  properties.number(property::count, model->rowCount(view->rootIndex()));
  // The current index is left out: a view sets it when its window becomes active.
  std::string selection;
  if (const QItemSelectionModel *selected = view->selectionModel())
    for (const QItemSelectionRange &range : selected->selection())
      if (range.isValid())
        selection += (selection.empty() ? "" : " ") + rowPath(range.topLeft()) +
                     (range.height() > 1 ? "-" + std::to_string(range.bottom()) : "");
  properties.word(property::selection, selection);
}

template <class Container, class Getter>
static void readChoices(const Container *container, Getter textAt, Properties &properties) {
  ItemText items;
  for (int index = 0; index < container->count() && !items.isFull(); ++index) {
    items.addRow();
    items.addCell(utf8((container->*textAt)(index)));
  }
  properties.text(property::items, items.text);
  properties.number(property::currentIndex, container->currentIndex());
}

template <class Range> static void readRange(const Range *range, Properties &properties) {
  properties.real(property::value, range->value());
  properties.real(property::minimum, range->minimum());
  properties.real(property::maximum, range->maximum());
}

static void readInput(const QWidget *editor, const QString &text, Properties &properties) {
  if (isPasswordField(editor))
    properties.password(utf8(text));
  else
    properties.text(property::text, utf8(text));
}

template <class Editor> static void readEditor(const Editor *editor, Properties &properties) {
  constexpr int longestDocument = 1 << 20;
  if (const int length = editor->document()->characterCount(); length > longestDocument)
    properties.number(property::characterCount, length);
  else
    readInput(editor, editor->toPlainText(), properties);
  properties.flag(property::readOnly, editor->isReadOnly());
  properties.optionalText(property::placeholderText, utf8(editor->placeholderText()));
}

static void readLineEdit(const QLineEdit *edit, Properties &properties) {
  constexpr int longestLine = 32767;
  if (const QValidator *validator = edit->validator())
    properties.word(property::validator, validator->metaObject()->className());
  if (edit->maxLength() != longestLine)
    properties.number(property::maxLength, edit->maxLength());
  properties.optionalText(property::inputMask, utf8(edit->inputMask()));
  constexpr const char *echoModes[] = {"Normal", "NoEcho", "Password", "PasswordEchoOnEdit"};
  readInput(edit, edit->text(), properties);
  properties.word(property::echoMode, echoModes[edit->echoMode() & 3]);
  properties.flag(property::readOnly, edit->isReadOnly());
  properties.optionalText(property::placeholderText, utf8(edit->placeholderText()));
}

static std::string nameOrClassOf(const QWidget *widget) {
  return widget->objectName().isEmpty() ? widget->metaObject()->className()
                                        : utf8(widget->objectName());
}

static void readButton(const QAbstractButton *button, Properties &properties) {
  properties.text(property::text, utf8(button->text()));
  properties.flag(property::icon, !button->icon().isNull());
  if (button->isCheckable())
    properties.flag(property::checked, button->isChecked());
  // A mnemonic is in the text already.
  if (const QKeySequence keys = button->shortcut();
      !keys.isEmpty() && !button->text().contains(u'&'))
    properties.text(property::shortcut, utf8(keys.toString()));
  if (const auto *push = qobject_cast<const QPushButton *>(button); push && push->isDefault())
    properties.flag(property::defaultButton, true);
}

static void readLabel(const QLabel *label, Properties &properties) {
  properties.text(property::text, utf8(label->text()));
  properties.number(property::alignment, static_cast<int>(label->alignment()));
  properties.flag(property::wordWrap, label->wordWrap());
  if (!label->pixmap(Qt::ReturnByValue).isNull())
    properties.flag(property::icon, true);
  if (label->buddy())
    properties.text(property::buddy, nameOrClassOf(label->buddy()));
}

/// A window that is being deleted has left its chain.
static std::string tabOrderOf(const QWidget *window) {
  std::string order;
  for (const QWidget *next = window->nextInFocusChain(); next && next != window;
       next = next->nextInFocusChain())
    if ((next->focusPolicy() & Qt::TabFocus) && !next->focusProxy() && next->window() == window &&
        !next->isHidden())
      order += (order.empty() ? "" : " ") + nameOrClassOf(next);
  return order;
}

static void readContent(const QWidget *widget, Properties &properties) {
  if (const auto *button = qobject_cast<const QAbstractButton *>(widget)) {
    readButton(button, properties);
  } else if (const auto *label = qobject_cast<const QLabel *>(widget)) {
    readLabel(label, properties);
  } else if (const auto *edit = qobject_cast<const QLineEdit *>(widget)) {
    readLineEdit(edit, properties);
  } else if (const auto *slider = qobject_cast<const QAbstractSlider *>(widget)) {
    readRange(slider, properties);
  } else if (const auto *box = qobject_cast<const QComboBox *>(widget)) {
    readChoices(box, &QComboBox::itemText, properties);
    readInput(box, box->currentText(), properties);
    properties.optionalText(property::placeholderText, utf8(box->placeholderText()));
  } else if (const auto *view = qobject_cast<const QAbstractItemView *>(widget)) {
    readView(view, properties);
  } else if (const auto *group = qobject_cast<const QGroupBox *>(widget)) {
    properties.text(property::text, utf8(group->title()));
    if (group->isCheckable())
      properties.flag(property::checked, group->isChecked());
  } else if (const auto *spin = qobject_cast<const QSpinBox *>(widget)) {
    readRange(spin, properties);
  } else if (const auto *realSpin = qobject_cast<const QDoubleSpinBox *>(widget)) {
    readRange(realSpin, properties);
  } else if (const auto *progress = qobject_cast<const QProgressBar *>(widget)) {
    readRange(progress, properties);
  } else if (const auto *richText = qobject_cast<const QTextEdit *>(widget)) {
    readEditor(richText, properties);
  } else if (const auto *plainText = qobject_cast<const QPlainTextEdit *>(widget)) {
    readEditor(plainText, properties);
  } else if (const auto *tabs = qobject_cast<const QTabBar *>(widget)) {
    readChoices(tabs, &QTabBar::tabText, properties);
  } else if (const auto *toolBox = qobject_cast<const QToolBox *>(widget)) {
    readChoices(toolBox, &QToolBox::itemText, properties);
  } else if (const auto *stack = qobject_cast<const QStackedWidget *>(widget)) {
    // While it is being constructed a stack has no layout to ask.
    if (stack->layout())
      properties.number(property::currentIndex, stack->currentIndex());
  } else if (const auto *menu = qobject_cast<const QMenu *>(widget)) {
    properties.text(property::text, utf8(menu->title()));
  } else if (const auto *status = qobject_cast<const QStatusBar *>(widget)) {
    properties.text(property::text, utf8(status->currentMessage()));
  } else if (const auto *date = qobject_cast<const QDateTimeEdit *>(widget)) {
    properties.text(property::value, utf8(date->dateTime().toString(date->displayFormat())));
  } else if (const auto *calendar = qobject_cast<const QCalendarWidget *>(widget)) {
    properties.text(property::value, utf8(calendar->selectedDate().toString(Qt::ISODate)));
  } else if (const auto *digits = qobject_cast<const QLCDNumber *>(widget)) {
    properties.real(property::value, digits->value());
  } else if (const auto *keys = qobject_cast<const QKeySequenceEdit *>(widget)) {
    properties.text(property::value, utf8(keys->keySequence().toString()));
  }
}

static void readDynamicProperties(const QObject *object, Properties &properties) {
  for (const QByteArray &name : object->dynamicPropertyNames()) {
    // A declared property of the same name would be read through its getter.
    if (name.startsWith(runtime::markPrefix) || name.startsWith("_") ||
        object->metaObject()->indexOfProperty(name.constData()) >= 0)
      continue;
    const QVariant value = object->property(name.constData());
    std::string key = name.toStdString();
    Masks::ofProcess().applyToName(key);
    key.insert(0, property::dynamicPrefix);
    if (value.userType() == QMetaType::Bool)
      properties.flag(key, value.toBool());
    else if (value.userType() == QMetaType::Int || value.userType() == QMetaType::Double)
      properties.real(key, value.toDouble());
    else if (value.userType() == QMetaType::QString)
      properties.text(key, utf8(value.toString()));
  }
}

std::string describeFont(const QFont &font) {
  std::string text = utf8(font.family()) + ' ';
  text += font.pixelSize() > 0 ? std::to_string(font.pixelSize()) + "px"
                               : utf8(QString::number(font.pointSizeF())) + "pt";
  return text + (font.bold() ? " bold" : "") + (font.italic() ? " italic" : "") +
         (font.underline() ? " underline" : "") + (font.strikeOut() ? " strikeout" : "");
}

static void readAppearance(const QWidget *widget, Properties &properties) {
  const QPalette &palette = widget->palette();
  const QColor &foreground = palette.color(QPalette::Active, widget->foregroundRole());
  const QColor &background = palette.color(QPalette::Active, widget->backgroundRole());
  const QMetaObject *style = widget->style()->metaObject();
  // Thousands of widgets share a few looks, each of which is spelt out once.
  using Key = std::tuple<QRgb, QRgb, qreal, int, int, const void *, QString>;
  static auto &known = *new std::map<Key, Properties>;
  constexpr size_t mostKnown = 1000;
  if (known.size() > mostKnown)
    known.clear();
  const QFont &font = widget->font();
  const int traits =
      font.bold() | font.italic() << 1 | font.underline() << 2 | font.strikeOut() << 3;
  const auto [appearance, isNew] =
      known.try_emplace({foreground.rgba(), background.rgba(), font.pointSizeF(), font.pixelSize(),
                         traits, style, font.family()});
  if (isNew) {
    appearance->second.word(property::font, withAliases(describeFont(font)));
    appearance->second.colour(property::foreground, foreground.rgb(), foreground.alpha());
    appearance->second.colour(property::background, background.rgb(), background.alpha());
    appearance->second.word(property::style, style->className());
  }
  properties.append(appearance->second);
  properties.optionalText(property::styleSheet, utf8(widget->styleSheet()));
}

void readWidgetProperties(QWidget *widget, ReadLevel level, Properties &properties) {
  const bool isWindow = widget->isWindow();
  properties.flag(property::visible,
                  isWindow ? widget->isVisible() : widget->isVisibleTo(widget->window()));
  properties.flag(property::enabled, widget->isEnabled());
  if (level != ReadLevel::Toolkit || !showsOwnModel(widget))
    readContent(widget, properties);
  properties.optionalText(property::title, utf8(widget->windowTitle()));
  properties.optionalText(property::toolTip, utf8(widget->toolTip()));
  properties.optionalText(property::statusTip, utf8(widget->statusTip()));
  properties.optionalText(property::whatsThis, utf8(widget->whatsThis()));
#if QT_CONFIG(accessibility)
  properties.optionalText(property::accessibleName, utf8(widget->accessibleName()));
  properties.optionalText(property::accessibleDescription, utf8(widget->accessibleDescription()));
#endif
  if (isWindow) {
    properties.optionalText(property::tabOrder, tabOrderOf(widget));
    if (widget->testAttribute(Qt::WA_SetWindowIcon))
      properties.flag(property::icon, true);
    // Where a window lies is the window manager's choice.
    properties.flag(property::modal, widget->isModal());
    properties.flag(property::windowModified, widget->isWindowModified());
  } else {
    properties.number(property::x, widget->x());
    properties.number(property::y, widget->y());
  }
  properties.number(property::width, widget->width());
  properties.number(property::height, widget->height());
  readAppearance(widget, properties);
  readDynamicProperties(widget, properties);
}

void readActionProperties(const QAction *action, Properties &properties) {
  properties.flag(property::visible, action->isVisible());
  properties.flag(property::enabled, action->isEnabled());
  properties.text(property::text, utf8(action->text()));
  if (action->isSeparator())
    properties.flag(property::separator, true);
  if (action->isCheckable())
    properties.flag(property::checked, action->isChecked());
  properties.flag(property::icon, !action->icon().isNull());
  if (!action->shortcut().isEmpty())
    properties.text(property::shortcut, utf8(action->shortcut().toString()));
  properties.optionalText(property::statusTip, utf8(action->statusTip()));
  properties.optionalText(property::whatsThis, utf8(action->whatsThis()));
  // With none of its own, an action gives its text.
  if (const QString tip = action->toolTip(); tip != action->iconText())
    properties.text(property::toolTip, utf8(tip));
}

} // namespace guimut::probe

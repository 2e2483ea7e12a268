#include "Toolkits/qt/Probe/Traits.h"

#include "Toolkits/qt/Probe/WidgetReader.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QGraphicsItem>
#include <QGraphicsView>
#include <QGroupBox>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolBar>
#include <QUndoStack>

#define GUIMUT_CAST(Type, object) qobject_cast<Type *>(object)

namespace guimut::probe {

static std::string answerOf(const QString &text) { return answerOf(utf8(text)); }

/// A long one would take its time at every place.
template <class Editor> static bool isShort(const Editor *editor) {
  constexpr int mostCharacters = 2000;
  return !holdsPassword(editor) && editor->document()->characterCount() < mostCharacters;
}

static bool hasRows(const QAbstractItemView *view) {
  return view->model() && view->model()->rowCount() > 0;
}

static bool hasItems(QObject *object) {
  const auto *view = qobject_cast<QGraphicsView *>(object);
  return view && view->scene() && !view->scene()->items().isEmpty();
}

static void selectItems(QObject *view) {
  for (auto *item : static_cast<QGraphicsView *>(view)->scene()->items())
    item->setSelected(true);
}

// clang-format off
const std::vector<Getter<QObject>> &qtGetters() {
  static const auto &getters = *new std::vector<Getter<QObject>>{
    GUIMUT_GETTER(QWidget, Presence, 0, "is visible", self->isWindow(), self->isVisible()),
    GUIMUT_GETTER(QWidget, Function, 0, "is enabled", true, self->isEnabled()),
    GUIMUT_GETTER(QWidget, Function, 0, "has its title", self->isWindow(), self->windowTitle()),
    GUIMUT_GETTER(QWidget, Function, 0, "is modified", self->isWindow(), self->isWindowModified()),
    GUIMUT_GETTER(QWidget, Function, 2, "has its tool tip", !holdsPassword(self), self->toolTip()),
    GUIMUT_GETTER(QWidget, Count, 0, "has its actions", !self->actions().isEmpty(), self->actions().size()),
    GUIMUT_GETTER(QWidget, Layout, 0, "is filled by its layout", self->isWindow() && self->isVisible() && self->layout() && !self->inherits("QMainWindow"), self->layout()->geometry().contains(self->contentsRect())),
    GUIMUT_GETTER(QWidget, Size, 1, "can be resized", self->isWindow() && self->isVisible(), self->minimumSize() != self->maximumSize()),
    GUIMUT_GETTER(QAbstractButton, Function, 0, "is checked", self->isCheckable(), self->isChecked()),
    GUIMUT_GETTER(QAbstractButton, Function, 1, "has its text", true, self->text()),
    GUIMUT_GETTER(QGroupBox, Function, 0, "is checked", self->isCheckable(), self->isChecked()),
    GUIMUT_GETTER(QLabel, Function, 0, "has its text", true, self->text()),
    GUIMUT_GETTER(QLabel, Function, 1, "is empty", true, self->text().isEmpty()),
    GUIMUT_GETTER(QLineEdit, Function, 0, "has its text", !holdsPassword(self), self->text()),
    GUIMUT_GETTER(QLineEdit, Function, 1, "is empty", true, self->text().isEmpty()),
    GUIMUT_GETTER(QLineEdit, Function, 0, "is read-only", true, self->isReadOnly()),
    GUIMUT_GETTER(QLineEdit, Function, 0, "shows its text", true, self->echoMode() == QLineEdit::Normal),
    GUIMUT_GETTER(QTextEdit, Function, 0, "has its text", isShort(self), self->toPlainText()),
    GUIMUT_GETTER(QTextEdit, Function, 2, "has its formatted text", isShort(self), self->toHtml()),
    GUIMUT_GETTER(QTextEdit, Function, 1, "writes in bold", !self->isReadOnly(), self->currentFont().bold()),
    GUIMUT_GETTER(QTextEdit, Function, 1, "writes in italics", !self->isReadOnly(), self->fontItalic()),
    GUIMUT_GETTER(QTextEdit, Function, 1, "writes with a line under the text", !self->isReadOnly(), self->fontUnderline()),
    GUIMUT_GETTER(QTextEdit, Function, 1, "is empty", true, self->document()->isEmpty()),
    GUIMUT_GETTER(QPlainTextEdit, Function, 0, "has its text", isShort(self), self->toPlainText()),
    GUIMUT_GETTER(QPlainTextEdit, Function, 1, "is empty", true, self->document()->isEmpty()),
    GUIMUT_GETTER(QTextEdit, Function, 1, "has a selection", true, self->textCursor().hasSelection()),
    GUIMUT_GETTER(QPlainTextEdit, Function, 1, "has a selection", true, self->textCursor().hasSelection()),
    GUIMUT_GETTER(QComboBox, Function, 0, "has its choice", true, self->currentIndex()),
    GUIMUT_GETTER(QComboBox, Function, 0, "has its entries", true, self->count()),
    GUIMUT_GETTER(QComboBox, Function, 1, "has its text", self->isEditable() && !holdsPassword(self->lineEdit()), self->currentText()),
    GUIMUT_GETTER(QAbstractSpinBox, Function, 2, "has its text", true, self->text()),
    GUIMUT_GETTER(QSpinBox, Function, 0, "has its value", true, self->value()),
    GUIMUT_GETTER(QDoubleSpinBox, Function, 0, "has its value", true, self->cleanText()),
    GUIMUT_GETTER(QAbstractSlider, Function, 0, "has its value", true, self->value()),
    GUIMUT_GETTER(QProgressBar, Function, 0, "has its value", true, self->value()),
    GUIMUT_GETTER(QAbstractItemView, Function, 0, "has its rows", self->model(), self->model()->rowCount()),
    GUIMUT_GETTER(QAbstractItemView, Function, 0, "has its current row", self->model(), self->currentIndex().row()),
    GUIMUT_GETTER(QAbstractItemView, Function, 1, "has a selection", self->selectionModel(), self->selectionModel()->hasSelection()),
    GUIMUT_GETTER(QAbstractItemView, Function, 1, "has its first entry", hasRows(self), self->model()->index(0, 0).data().toString()),
    GUIMUT_GETTER(QAbstractItemView, Function, 2, "shows its first entry", hasRows(self), !self->visualRect(self->model()->index(0, 0)).isEmpty()),
    GUIMUT_GETTER(QAbstractItemModel, Function, 1, "has its rows", true, self->rowCount()),
    GUIMUT_GETTER(QUndoStack, Function, 1, "has its commands", true, self->count()),
    GUIMUT_GETTER(QGraphicsView, Function, 1, "has its items", self->scene(), self->scene()->items().size()),
    GUIMUT_GETTER(QGraphicsView, Function, 0, "is without a selection", self->scene(), self->scene()->selectedItems().isEmpty()),
    GUIMUT_GETTER(QTabWidget, Function, 0, "shows its page", true, self->currentIndex()),
    GUIMUT_GETTER(QTabWidget, Count, 0, "has its pages", true, self->count()),
    GUIMUT_GETTER(QStackedWidget, Function, 0, "shows its page", true, self->currentIndex()),
    GUIMUT_GETTER(QStackedWidget, Count, 0, "has its pages", true, self->count()),
    GUIMUT_GETTER(QStatusBar, Function, 0, "has its message", true, self->currentMessage()),
    GUIMUT_GETTER(QStatusBar, Function, 1, "is empty", true, self->currentMessage().isEmpty()),
    GUIMUT_GETTER(QToolBar, Function, 1, "is movable", true, self->isMovable()),
    GUIMUT_GETTER(QToolBar, Function, 1, "shows icons alone", true, self->toolButtonStyle() == Qt::ToolButtonIconOnly),
    GUIMUT_GETTER(QDialog, Function, 0, "is accepted", true, self->result() == QDialog::Accepted),
    GUIMUT_GETTER(QAction, Presence, 0, "is visible", true, self->isVisible()),
    GUIMUT_GETTER(QAction, Function, 0, "is enabled", true, self->isEnabled()),
    GUIMUT_GETTER(QAction, Function, 0, "is checked", self->isCheckable(), self->isChecked()),
    GUIMUT_GETTER(QAction, Function, 1, "has its text", true, self->text()),
    GUIMUT_GETTER(QWidget, Function, 2, "has its accessible name", true, self->accessibleName()),
    GUIMUT_GETTER(QWidget, Function, 2, "has its accessible description", true, self->accessibleDescription()),
    GUIMUT_GETTER(QWidget, Function, 2, "has its status tip", true, self->statusTip()),
    GUIMUT_GETTER(QWidget, Function, 2, "has its help", true, self->whatsThis()),
    GUIMUT_GETTER(QWidget, Function, 2, "has its icon", self->isWindow(), self->testAttribute(Qt::WA_SetWindowIcon)),
    GUIMUT_GETTER(QWidget, Function, 3, "has the focus", self->focusPolicy() != Qt::NoFocus, self->window()->focusWidget() == self),
    GUIMUT_GETTER(QWidget, Function, 3, "leads on to the next", self->focusPolicy() & Qt::TabFocus, self->nextInFocusChain()->objectName()),
    GUIMUT_GETTER(QAbstractButton, Function, 2, "is without an icon", true, self->icon().isNull()),
    GUIMUT_GETTER(QAbstractButton, Function, 2, "has its shortcut", true, self->shortcut().toString()),
    GUIMUT_GETTER(QPushButton, Function, 2, "is the default", true, self->isDefault()),
    GUIMUT_GETTER(QGroupBox, Function, 1, "has its title", true, self->title()),
    GUIMUT_GETTER(QMenu, Function, 1, "has its title", true, self->title()),
    GUIMUT_GETTER(QLabel, Function, 2, "has a buddy", true, self->buddy() != nullptr),
    GUIMUT_GETTER(QLabel, Function, 2, "is without a picture", true, self->pixmap(Qt::ReturnByValue).isNull()),
    GUIMUT_GETTER(QLineEdit, Function, 2, "has its placeholder", true, self->placeholderText()),
    GUIMUT_GETTER(QLineEdit, Function, 2, "has a validator", true, self->validator() != nullptr),
    GUIMUT_GETTER(QLineEdit, Function, 2, "has its length", true, self->maxLength()),
    GUIMUT_GETTER(QLineEdit, Function, 2, "has its mask", true, self->inputMask()),
    GUIMUT_GETTER(QTextEdit, Function, 2, "is read-only", true, self->isReadOnly()),
    GUIMUT_GETTER(QTextEdit, Function, 2, "has its placeholder", true, self->placeholderText()),
    GUIMUT_GETTER(QPlainTextEdit, Function, 2, "is read-only", true, self->isReadOnly()),
    GUIMUT_GETTER(QPlainTextEdit, Function, 2, "has its placeholder", true, self->placeholderText()),
    GUIMUT_GETTER(QComboBox, Function, 2, "has its first entry", !self->isEditable() || !holdsPassword(self->lineEdit()), self->itemText(0)),
    GUIMUT_GETTER(QComboBox, Function, 2, "has its last entry", !self->isEditable() || !holdsPassword(self->lineEdit()), self->itemText(self->count() - 1)),
    GUIMUT_GETTER(QSpinBox, Function, 2, "has its minimum", true, self->minimum()),
    GUIMUT_GETTER(QSpinBox, Function, 2, "has its maximum", true, self->maximum()),
    GUIMUT_GETTER(QDoubleSpinBox, Function, 2, "has its minimum", qAbs(self->minimum()) < 1e9, qRound(self->minimum())),
    GUIMUT_GETTER(QDoubleSpinBox, Function, 2, "has its maximum", qAbs(self->maximum()) < 1e9, qRound(self->maximum())),
    GUIMUT_GETTER(QAbstractSlider, Function, 2, "has its minimum", !self->inherits("QScrollBar"), self->minimum()),
    GUIMUT_GETTER(QAbstractSlider, Function, 2, "has its maximum", !self->inherits("QScrollBar"), self->maximum()),
    GUIMUT_GETTER(QTabWidget, Function, 2, "has its page's title", true, self->tabText(self->currentIndex())),
    GUIMUT_GETTER(QAction, Function, 2, "is without an icon", true, self->icon().isNull()),
    GUIMUT_GETTER(QAction, Function, 2, "has its shortcut", true, self->shortcut().toString()),
    GUIMUT_GETTER(QAction, Function, 2, "has its tool tip", true, self->toolTip()),
    GUIMUT_GETTER(QAction, Function, 2, "has its status tip", true, self->statusTip()),
  };
  return getters;
}

const std::vector<TestAction<QObject>> &qtActions() {
  static const auto &actions = *new std::vector<TestAction<QObject>>{
    GUIMUT_ACTION(QAbstractButton, 0, "click", "clicked toggled pressed released stateChanged checkStateChanged", true, self->click()),
    GUIMUT_ACTION(QAction, 0, "trigger", "triggered toggled", self->isEnabled() && !self->isSeparator(), self->trigger()),
    GUIMUT_ACTION(QGroupBox, 0, "toggle", "toggled", self->isCheckable(), self->setChecked(!self->isChecked())),
    GUIMUT_ACTION(QLineEdit, 0, "edit", "textChanged textEdited returnPressed editingFinished", !self->isReadOnly(), self->insert(QStringLiteral("42"))),
    GUIMUT_ACTION(QLineEdit, 1, "confirm", "returnPressed", true, Q_EMIT self->returnPressed()),
    GUIMUT_ACTION(QLineEdit, 1, "leave", "editingFinished", true, Q_EMIT self->editingFinished()),
    GUIMUT_ACTION(QTextEdit, 0, "edit", "textChanged", !self->isReadOnly(), self->insertPlainText(QStringLiteral("42"))),
    GUIMUT_ACTION(QPlainTextEdit, 0, "edit", "textChanged", !self->isReadOnly(), self->insertPlainText(QStringLiteral("42"))),
    GUIMUT_ACTION(QComboBox, 0, "change", "currentIndexChanged currentTextChanged editTextChanged", self->count() > 1 && self->currentIndex() != 1, self->setCurrentIndex(1)),
    GUIMUT_ACTION(QComboBox, 0, "change", "currentIndexChanged currentTextChanged editTextChanged", self->currentIndex() == 1, self->setCurrentIndex(0)),
    GUIMUT_ACTION(QTextEdit, 1, "select in", "", !self->document()->isEmpty(), self->selectAll()),
    GUIMUT_ACTION(QPlainTextEdit, 1, "select in", "", !self->document()->isEmpty(), self->selectAll()),
    GUIMUT_ACTION(QComboBox, 1, "pick from", "activated", self->count() > 0, Q_EMIT self->activated(self->count() - 1)),
    GUIMUT_ACTION(QAbstractSpinBox, 0, "raise", "valueChanged textChanged dateChanged timeChanged dateTimeChanged", true, self->stepUp()),
    GUIMUT_ACTION(QAbstractSlider, 0, "move", "valueChanged", self->value() < self->maximum(), self->setValue(self->value() + 1)),
    GUIMUT_ACTION(QTabWidget, 0, "switch", "currentChanged", self->count() > 1 && self->currentIndex() != 1, self->setCurrentIndex(1)),
    GUIMUT_ACTION(QAbstractItemView, 0, "select in", "", hasRows(self), self->setCurrentIndex(self->model()->index(self->model()->rowCount() - 1, 0))),
    GUIMUT_ACTION(QAbstractItemView, 1, "select first in", "", hasRows(self) && self->model()->rowCount() > 1, self->setCurrentIndex(self->model()->index(0, 0))),
    GUIMUT_ACTION(QAbstractItemView, 1, "click in", "clicked itemClicked cellClicked", hasRows(self), Q_EMIT self->clicked(self->model()->index(0, 0))),
    GUIMUT_ACTION(QAbstractItemView, 1, "double-click in", "doubleClicked itemDoubleClicked cellDoubleClicked", hasRows(self), Q_EMIT self->doubleClicked(self->model()->index(0, 0))),
    GUIMUT_ACTION(QAbstractItemView, 1, "activate in", "activated itemActivated cellActivated", hasRows(self), Q_EMIT self->activated(self->model()->index(0, 0))),
    {{.form = TraitForm::Input, .code = "for (auto *item : self->scene()->items())\n\titem->setSelected(true)", .type = "QGraphicsView", .words = "select in", .header = "QGraphicsItem"},
     "", hasItems, selectItems},
    GUIMUT_ACTION(QDialog, 0, "accept", "accepted finished", true, self->accept()),
    GUIMUT_ACTION(QDialog, 0, "reject", "rejected", true, self->reject()),
  };
  return actions;
}

const std::vector<Rule<QWidget>> &qtRules() {
  static const auto &rules = *new std::vector<Rule<QWidget>>{
    GUIMUT_RULE(QWidget, Presence, 0, "is visible", "", self->isVisible()),
    GUIMUT_RULE(QWidget, Presence, 1, "is not hidden", "", !self->isHidden()),
    GUIMUT_RULE(QWidget, Count, 1, "has no twin", "", self->objectName().isEmpty() || self->parent()->findChildren<QWidget *>(self->objectName(), Qt::FindDirectChildrenOnly).size() == 1),
    GUIMUT_PAIR_RULE(QWidget, Count, "has a text of its own", (self->parent()->findChildren<QWidget *>(QString(), Qt::FindDirectChildrenOnly)), other == self || other->property("text").toString().isEmpty() || other->property("text") != self->property("text")),
    GUIMUT_RULE(QWidget, Layout, 0, "lies inside its window", "", self->window()->rect().contains(QRect(self->mapTo(self->window(), QPoint()), self->size()))),
    GUIMUT_RULE(QWidget, Layout, -1, "lies inside its parent", "", self->parentWidget()->rect().contains(self->geometry())),
    GUIMUT_PAIR_RULE(QWidget, Layout, "is clear of its siblings", (self->parent()->findChildren<QWidget *>(QString(), Qt::FindDirectChildrenOnly)), other == self || other->isHidden() || !other->geometry().intersects(self->geometry())),
    GUIMUT_RULE(QWidget, Size, 0, "is high enough", "", self->height() >= self->minimumSizeHint().height()),
    GUIMUT_RULE(QWidget, Size, 1, "takes its size from the layout", "", self->minimumSize() != self->maximumSize()),
    GUIMUT_RULE(QWidget, Look, 0, "has the theme's colours", "QApplication", self->palette().window() == QApplication::palette(self).window()),
    GUIMUT_RULE(QWidget, Look, 1, "has an upright font", "", !self->font().italic()),
  };
  return rules;
}
// clang-format on

#undef GUIMUT_CAST

bool holdsPassword(const QObject *object) {
  if (const auto *edit = qobject_cast<const QLineEdit *>(object))
    noteIfPassword(edit);
  const auto *widget = qobject_cast<const QWidget *>(object);
  return widget && (isPasswordField(widget) ||
                    widget->inputMethodHints() & (Qt::ImhHiddenText | Qt::ImhSensitiveData));
}

/// Without the namespace that Qt may have been built in.
static std::string_view plainName(const QMetaObject *type) {
  const std::string_view name = type->className();
  return name.substr(name.rfind(':') + 1);
}

const char *publicClassOf(const QObject *object) {
  static const auto &classes = *new std::unordered_set<std::string_view>{
      "QAction",      "QCalendarWidget", "QCheckBox",        "QComboBox",        "QDateTimeEdit",
      "QDial",        "QDialog",         "QDialogButtonBox", "QDockWidget",      "QDoubleSpinBox",
      "QFrame",       "QGraphicsView",   "QGroupBox",        "QKeySequenceEdit", "QLCDNumber",
      "QLabel",       "QLineEdit",       "QListView",        "QListWidget",      "QMainWindow",
      "QMdiArea",     "QMenu",           "QMenuBar",         "QObject",          "QPlainTextEdit",
      "QProgressBar", "QPushButton",     "QRadioButton",     "QScrollArea",      "QScrollBar",
      "QSlider",      "QSpinBox",        "QSplitter",        "QStackedWidget",   "QStatusBar",
      "QTabBar",      "QTabWidget",      "QTableView",       "QTableWidget",     "QTextBrowser",
      "QTextEdit",    "QToolBar",        "QToolBox",         "QToolButton",      "QTreeView",
      "QTreeWidget",  "QWidget"};
  const QMetaObject *type = object->metaObject();
  while (!classes.contains(plainName(type)))
    type = type->superClass();
  return classes.find(plainName(type))->data();
}

bool hasPublicClass(const QObject *object, std::string_view name) {
  for (const QMetaObject *type = object->metaObject(); type; type = type->superClass())
    if (plainName(type) == name)
      return true;
  return false;
}

bool isInnerPart(const QObject *object) {
  const QString name = object->objectName();
  if (name.startsWith(QLatin1String("qt_")) || name.startsWith(QLatin1String("_q_")))
    return true;
  const auto *widget = qobject_cast<const QWidget *>(object);
  if (!widget || !name.isEmpty() || !belongsToQt(widget->metaObject()))
    return false;
  for (const char *part : {"QScrollBar", "QHeaderView", "QSizeGrip", "QFocusFrame"})
    if (hasPublicClass(widget, part))
      return true;
  for (const QWidget *above = widget->parentWidget(); above; above = above->parentWidget())
    for (const char *whole : {"QAbstractSpinBox", "QComboBox", "QLineEdit", "QAbstractItemView",
                              "QTabBar", "QCalendarWidget", "QFileDialog", "QKeySequenceEdit"})
      if (hasPublicClass(above, whole))
        return true;
  const auto *parent = widget->parentWidget();
  return parent && (hasPublicClass(parent, "QDialogButtonBox") ||
                    (hasPublicClass(parent, "QToolBar") && !hasPublicClass(widget, "QLineEdit") &&
                     !hasPublicClass(widget, "QComboBox") && !hasPublicClass(widget, "QLabel")));
}

} // namespace guimut::probe

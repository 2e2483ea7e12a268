// A call for each setter in Qt's vocabulary, and the ways in which programs spell a call.
#include <QtWidgets>

#include <memory>

void states(QWidget &widget, QAction *action, QActionGroup *group, QTabWidget *tabs, QToolBox *box,
            QTreeView *tree, QCheckBox *check, bool flag) {
  widget.setEnabled(flag);
  widget.setDisabled(flag);
  action->setEnabled(flag);
  action->setDisabled(flag);
  group->setEnabled(flag);
  tabs->setTabEnabled(0, flag);
  box->setItemEnabled(0, flag);
  widget.setVisible(flag);
  widget.setHidden(flag);
  widget.show();
  widget.hide();
  action->setVisible(flag);
  group->setVisible(flag);
  tabs->setTabVisible(0, flag);
  tree->setColumnHidden(0, flag);
  tree->hideColumn(0);
  tree->showColumn(0);
  check->setChecked(flag);
  check->setCheckState(Qt::Checked);
  action->toggle();
  action->setCheckable(flag);
  tree->setSelectionMode(QAbstractItemView::NoSelection);
  widget.setWindowModified(flag);
  widget.setFocus();
  widget.setFocus(Qt::TabFocusReason);
  widget.setFocusPolicy(Qt::NoFocus);
  widget.setFocusProxy(check);
}

void values(QDoubleSpinBox *spin, QProgressBar *bar, QDateTimeEdit *date, QCalendarWidget *calendar,
            QKeySequenceEdit *keys, QLCDNumber *digits, const QDateTime &when) {
  spin->setValue(1);
  bar->setValue(1);
  date->setDate(when.date());
  date->setTime(when.time());
  date->setDateTime(when);
  calendar->setSelectedDate(when.date());
  keys->setKeySequence(QKeySequence::Save);
  digits->display(1.5);
  spin->setPrefix(when.toString());
  spin->setSuffix(when.toString());
  bar->setFormat(when.toString());
  spin->setMinimum(1);
  spin->setMaximum(2);
  spin->setRange(1, 2);
  date->setMinimumDate(when.date());
  date->setMaximumDateTime(when);
  calendar->setDateRange(when.date(), when.date());
}

void lists(QComboBox *box, QListWidget *list, QTreeWidget *tree, QStackedLayout *stack,
           const QString &text) {
  box->setCurrentIndex(1);
  list->setCurrentIndex(list->rootIndex());
  stack->setCurrentWidget(box);
  box->setCurrentText(text);
  list->setCurrentRow(1);
  tree->setCurrentItem(tree->topLevelItem(0));
  box->setEditText(text);
  box->clear();
  tree->clear();
  box->addItems({text});
  box->addItem(QIcon(text), text, 1);
  list->insertItem(0, text);
  list->addItem(new QListWidgetItem);
  box->setModel(list->model());
  tree->addTopLevelItem(new QTreeWidgetItem);
}

void editors(QLineEdit *line, QTextEdit *rich, QPlainTextEdit *plain, QStatusBar *status,
             const QString &text) {
  line->setText(text + text);
  line->clear();
  line->setClearButtonEnabled(true);
  rich->setPlainText(text);
  rich->setHtml(text);
  plain->appendPlainText(text);
  plain->clear();
  status->showMessage(text, 1);
  status->clearMessage();
  line->setCompleter(new QCompleter);
  plain->setPlaceholderText(text);
  line->setValidator(new QIntValidator);
  line->setMaxLength(1);
  line->setInputMask(text);
  rich->setReadOnly(true);
  line->setEchoMode(QLineEdit::Password);
}

void captions(QLabel *label, QMenu *menu, QAction *action, QTabBar *tabs, QFormLayout *form,
              QToolBox *box, QToolButton *tool, const QString &text, const QIcon &icon) {
  label->setText(text);
  label->setNum(1.5);
  label->clear();
  label->setStyleSheet(text);
  tool->setToolButtonStyle(Qt::ToolButtonTextOnly);
  menu->setTitle(text);
  tabs->setTabText(0, text);
  tabs->addTab(icon, text);
  box->addItem(label, text);
  form->addRow(text, label);
  label->setWindowTitle(text);
  action->setToolTip(text);
  action->setStatusTip(text);
  label->setWhatsThis(text);
  menu->setIcon(icon);
  label->setWindowIcon(icon);
  label->setPixmap(icon.pixmap(1));
  tabs->setTabIcon(0, icon);
  QMessageBox::warning(label, text, text);
  QFileDialog::getOpenFileName(label, text);
  QInputDialog::getText(label, text, text);
}

void access(QAction *action, QShortcut *shortcut, QLabel *label, QPushButton *button,
            QMessageBox &box, const QString &text) {
  action->setShortcut(text);
  action->setShortcuts(QKeySequence::Save);
  action->setShortcuts({text, text});
  shortcut->setKey(text);
  label->setBuddy(button);
  button->setDefault(true);
  box.setDefaultButton(QMessageBox::Ok);
  QWidget::setTabOrder(label, button);
  label->setAccessibleName(text);
  label->setAccessibleDescription(text);
}

#define WHEN(condition, action) (condition) ? (action) : void()

struct Spellings : QLabel {
  void setVisible(bool visible) override { QLabel::setVisible(visible); }

  void spell(const QPointer<QLabel> &guarded, const std::unique_ptr<Spellings> &owned, bool flag) {
    setEnabled(guarded);
    QLabel::setText({});
    this->QWidget::hide();
    guarded->show();
    owned->setVisible(flag);
    (*owned).setEnabled(flag);
    (flag ? guarded.data() : this)->clear();
    WHEN(flag, guarded->setNum(1));
    (new QLabel)->show();
    return flag ? show() : hide();
  }
};

// Each way to set an attribute, with what its mutants show. ../prove.py explains the comments.
#include "ui_form.h"

#include <QApplication>
#include <QCheckBox>
#include <QIntValidator>
#include <QMenuBar>
#include <QShortcut>
#include <QSlider>
#include <QToolBar>
#include <QToolButton>

namespace {

template <class Widget> Widget *put(Widget *widget, const char *name);

QIcon square() {
  QPixmap picture(16, 16);
  picture.fill(Qt::red);
  return picture;
}

struct Badge : QLabel {
  // MTX badge.text New Xxx
  Badge() : QLabel("New") {}
};

struct Window : QWidget {
  Ui::Form form;
  QLabel *status = nullptr;
  QPushButton *ok = nullptr;

  void addUpdates();
  void addCaptions();
  void addConstraints();
  void addKeys();
  void addListeners();
  void sayCut() { status->setText("cut"); }
  void sayCopy() { status->setText("copy"); }
};

Window *window = nullptr;

template <class Widget> Widget *put(Widget *widget, const char *name) {
  auto *grid = static_cast<QGridLayout *>(window->layout());
  constexpr int columns = 6;
  grid->addWidget(widget, grid->count() / columns, grid->count() % columns);
  widget->setObjectName(name);
  return widget;
}

void Window::addUpdates() {
  // DIW click agree ok.enabled true false
  ok = put(new QPushButton, "ok");
  ok->setEnabled(false);
  QCheckBox *agree = put(new QCheckBox, "agree");
  connect(agree, &QCheckBox::toggled, this, [this](bool agrees) {
    // RSU click agree ok.enabled true false; ISU click agree ok.enabled true false
    ok->setEnabled(agrees);
  });
  QLabel *warning = put(new QLabel, "warning");
  // RSU warning.visible false true; ISU warning.visible false true
  warning->hide();
  // RSU locked.enabled false true; ISU locked.enabled false true
  put(new QLabel, "locked")->setDisabled(true);
  // RSU tick.checked true false; ISU tick.checked true false
  put(new QCheckBox, "tick")->setChecked(true);
  // RSU name.text Ada ""
  put(new QLineEdit, "name")->setText("Ada");
  // RSU level.value 7 0
  put(new QSlider, "level")->setValue(7);
  QComboBox *fruit = put(new QComboBox, "fruit");
  // RIT fruit.items "fig\nplum\nlime" lime
  fruit->addItems({"fig", "plum"});
  // MTX fruit.items "fig\nplum\nlime" "fig\nplum\nxxxx"
  fruit->addItem("lime");
  // RSU fruit.currentIndex 1 0
  fruit->setCurrentIndex(1);
  // RFO search.focus true false
  put(new QLineEdit, "search")->setFocus();
}

void Window::addCaptions() {
  put(new Badge, "badge");
  // MTX save.text "&Save 2" "&Sxxx 0"; RKB save.text "&Save 2" "Save 2"; RIC save.icon true false
  put(new QPushButton(square(), "&Save 2"), "save");
  // MTX rich.text "<b>Due</b>" "<b>Xxx</b>"
  put(new QLabel, "rich")->setText("<b>Due</b>");
  // MTX .title Shop Xxxx; RSU .title Shop Form
  setWindowTitle("Shop");
  // MTX ok.toolTip Go Xx
  ok->setToolTip("Go");
  // MTX hinted.placeholderText Town Xxxx
  put(new QLineEdit, "hinted")->setPlaceholderText("Town");
  // MTX tabs/qt_tabwidget_tabbar.items One Xxx
  put(new QTabWidget, "tabs")->addTab(new QWidget, "One");
  // RIC ok.icon true false
  ok->setIcon(square());
  // RIC logo.icon true false
  put(new QLabel, "logo")->setPixmap(square().pixmap(16));
  // RAN ok.accessibleName Accept ""
  ok->setAccessibleName("Accept");
  // RAN ok.accessibleDescription Ends ""
  ok->setAccessibleDescription("Ends");
}

void Window::addConstraints() {
  // RIN type digits a1 digits.text 1 a1
  put(new QLineEdit, "digits")->setValidator(new QIntValidator(this));
  // RIN type short abc short.text ab abc
  put(new QLineEdit, "short")->setMaxLength(2);
  // RIN masked.inputMask 999 ""
  put(new QLineEdit, "masked")->setInputMask("999");
  // RIN fixed.readOnly true false; ISU fixed.readOnly true false
  put(new QLineEdit, "fixed")->setReadOnly(true);
  QLineEdit *code = put(new QLineEdit("plum-tart"), "code");
  // RIN code.echoMode Password Normal; RIN code.text $SECRET $SECRET
  code->setEchoMode(QLineEdit::Password);
  // RIN age.minimum 18 -999999; RIN age.maximum 120 999999
  put(new QSpinBox, "age")->setRange(18, 120);
  // RIN bytes.minimum 0 -999999; RIN bytes.maximum 2147483647 2147483647
  put(new QSpinBox, "bytes")->setRange(0, INT_MAX);
  // RIN price.maximum 5000001 50000010
  put(new QDoubleSpinBox, "price")->setMaximum(5000001);
}

void Window::addKeys() {
  QToolBar *tools = put(new QToolBar, "tools");
  // DIW tools/open.enabled true false
  // MTX tools/open.text Open Xxxx
  // RIC tools/open.icon true false
  QAction *open = tools->addAction(square(), "Open");
  open->setObjectName("open");
  open->setEnabled(true);
  connect(open, &QAction::triggered, this, [this] { status->setText("opened"); });
  // RKB key . Ctrl+O status.text opened ""
  open->setShortcut(QKeySequence("Ctrl+O"));
  // RKB key . Ctrl+K status.text keyed ""
  auto *keys = new QShortcut(QKeySequence("Ctrl+K"), this);
  connect(keys, &QShortcut::activated, this, [this] { status->setText("keyed"); });
  // RKB caption.buddy ok ""
  put(new QLabel, "caption")->setBuddy(ok);
  // RKB ok.default true false
  ok->setDefault(true);
  QLineEdit *first = put(new QLineEdit, "first");
  put(new QLineEdit, "second");
  QLineEdit *third = put(new QLineEdit, "third");
  // RKB key first Tab third.focus true false
  setTabOrder(first, third);
}

void Window::addListeners() {
  QPushButton *left = put(new QPushButton, "left");
  // SLI click left status.text left right; SLI click right status.text right left
  connect(left, &QPushButton::clicked, this, [this] { status->setText("left"); });
  QToolButton *right = put(new QToolButton, "right");
  connect(right, &QToolButton::clicked, [this](bool) { status->setText("right"); });

  QMenu *edit = put(new QMenuBar, "bar")->addMenu("Edit");
  edit->setObjectName("edit");
  // SLI trigger /edit/cut status.text cut copy
  QAction *cut = edit->addAction("Cut", this, &Window::sayCut);
  QAction *copy = edit->addAction("Copy", this, &Window::sayCopy);
  cut->setObjectName("cut");
  copy->setObjectName("copy");
}

} // namespace

int main(int argc, char **argv) {
  const QApplication application(argc, argv);
  Window shown;
  window = &shown;
  shown.form.setupUi(&shown);
  shown.status = put(new QLabel, "status");
  shown.addUpdates();
  shown.addCaptions();
  shown.addConstraints();
  shown.addKeys();
  shown.addListeners();
  shown.show();
  return QApplication::exec();
}

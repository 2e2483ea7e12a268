// A program with a known event-flow graph. The argument "risky" adds what an exploration must
// survive, "controls" adds a control of each kind, and FAULT names a change to the GUI. wx/Desk.cpp
// is its twin.
#include "Column.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFile>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabBar>
#include <QTimer>
#include <QTreeWidget>

#include <unistd.h>

namespace {

void ask(QWidget *parent) {
  QDialog dialog(parent);
  dialog.setObjectName("Ask");
  auto *agree = add<QCheckBox>(&dialog, "agree");
  QPushButton *ok = addButton(&dialog, "ok", [&] { dialog.accept(); });
  ok->setEnabled(false);
  if (qgetenv("FAULT") != "dead")
    QObject::connect(agree, &QCheckBox::toggled, ok, &QWidget::setEnabled);
  dialog.exec();
}

void addRisks(QWidget *page, QLabel *status) {
  addButton(page, "crash", [] { abort(); });
  addButton(page, "hang", [] { pause(); });
  addButton(page, "quit", [] { QApplication::quit(); });
  addButton(page, "printAll", [] { abort(); });
  addButton(page, "browse",
            [=] { status->setText("[" + QFileDialog::getOpenFileName(page) + "]"); });
  addButton(page, "warn", [=] { QMessageBox::warning(page, "Careful", "Careful"); });
  addButton(page, "save", [] {
    for (const QString &path : {QDir::homePath() + "/saved", QString("saved")})
      QFile(path).open(QIODevice::WriteOnly);
  });
  addButton(page, "later", [=] { QTimer::singleShot(200, [=] { status->setText("late"); }); });
  addButton(page, "work", [=] {
    for (int round = 0; round < 50; ++round) {
      usleep(2000);
      QApplication::processEvents();
    }
    status->setText("worked");
  });
  addButton(page, "more", [=] {
    QMenu menu;
    const QAction *entry = menu.addAction("Entry");
    QObject::connect(menu.addAction("Tell"), &QAction::triggered,
                     [=] { QMessageBox::information(page, "Told", "Told"); });
    status->setText(menu.exec(page->mapToGlobal(QPoint())) == entry ? "chosen" : "dismissed");
  });
  QObject::connect(add<QLineEdit>(page, "name"), &QLineEdit::textEdited, status, &QLabel::setText);
}

struct Board : QFrame {
  void mousePressEvent(QMouseEvent *) override { Q_EMIT windowTitleChanged("board"); }
};

void addControls(QWidget *page, QLabel *status) {
  const auto say = [=](const QString &text) { status->setText(text); };
  auto *tabs = add<QTabBar>(page, "tabs");
  auto *box = add<QComboBox>(page, "box");
  for (const char *name : {"one", "two"}) {
    tabs->addTab(name);
    box->addItem(name);
  }
  QObject::connect(tabs, &QTabBar::currentChanged,
                   [=](int at) { say("tab " + tabs->tabText(at)); });
  QObject::connect(box, &QComboBox::textActivated,
                   [=](const QString &text) { say("box " + text); });
  auto *choices = add<QTabBar>(page, "choices");
  choices->addTab("open");
  choices->setTabEnabled(choices->addTab("barred"), false);

  auto *rows = add<QTreeWidget>(page, "rows");
  rows->setColumnCount(2);
  rows->hideColumn(0);
  new QTreeWidgetItem(new QTreeWidgetItem(rows, {"", "one"}), {"", "two"});
  rows->expandAll();
  QObject::connect(rows, &QTreeWidget::itemClicked, [=](auto *row) { say("row " + row->text(1)); });
  QObject::connect(rows, &QTreeWidget::itemDoubleClicked, [=] { page->setToolTip("activated"); });

  QObject::connect(add<QSpinBox>(page, "amount"), &QSpinBox::textChanged,
                   [=](const QString &text) { say("amount " + text); });
  auto *notes = add<QPlainTextEdit>(page, "notes");
  QPushButton *copy = addButton(page, "copy", [=] { say(notes->textCursor().selectedText()); });
  copy->setEnabled(false);
  QObject::connect(notes, &QPlainTextEdit::copyAvailable, copy, &QWidget::setEnabled);
  auto *board = add<Board>(page, "board");
  board->setMinimumHeight(20);
  QObject::connect(board, &QWidget::windowTitleChanged, say);
}

} // namespace

int main(int argc, char **argv) {
  const QApplication application(argc, argv);
  const QByteArray fault = qgetenv("FAULT");
  QMainWindow window;
  window.setObjectName("Desk");
  auto *page = new QWidget;
  page->setObjectName("page");
  window.setCentralWidget(page);
  auto *status = add<QLabel>(page, "status");
  QObject::connect(window.menuBar()->addMenu("File")->addAction("Note"), &QAction::triggered,
                   [=] { status->setText(fault == "wording" ? "Noted!" : "noted"); });
  QPushButton *open = addButton(page, "open", [&] { ask(&window); });
  if (QApplication::arguments().contains("risky"))
    addRisks(page, status);
  if (QApplication::arguments().contains("controls"))
    addControls(page, status);
  if (fault == "missing")
    delete open;
  else if (fault == "hidden")
    open->hide();
  else if (fault == "covered")
    (new QLabel("cover", page))->resize(1000, 1000);
  if (fault != "windowless")
    window.show();
  return QApplication::exec();
}

// A program with a known event-flow graph. The argument "risky" adds what an exploration must
// survive, and FAULT names a change to the GUI. wx/Desk.cpp is its twin.
#include <QApplication>
#include <QCheckBox>
#include <QDialog>
#include <QFile>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>
#include <QVBoxLayout>

#include <unistd.h>

namespace {

template <class Widget> Widget *add(QWidget *parent, const char *name) {
  auto *widget = new Widget(name);
  widget->setObjectName(name);
  (parent->layout() ? parent->layout() : new QVBoxLayout(parent))->addWidget(widget);
  return widget;
}

template <class Listener> QPushButton *addButton(QWidget *parent, const char *name, Listener act) {
  auto *button = add<QPushButton>(parent, name);
  QObject::connect(button, &QPushButton::clicked, act);
  return button;
}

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
  addButton(page, "browse", [=] { status->setText("[" + QFileDialog::getOpenFileName(page) + "]"); });
  addButton(page, "warn", [=] { QMessageBox::warning(page, "Careful", "Careful"); });
  addButton(page, "save", [] {
    for (const QString &path : {QDir::homePath() + "/saved", QString("saved")})
      QFile(path).open(QIODevice::WriteOnly);
  });
  addButton(page, "later", [=] { QTimer::singleShot(200, [=] { status->setText("late"); }); });
  addButton(page, "more", [=] {
    QMenu menu;
    const QAction *entry = menu.addAction("Entry");
    status->setText(menu.exec(page->mapToGlobal(QPoint())) == entry ? "chosen" : "dismissed");
  });
  QObject::connect(add<QLineEdit>(page, "name"), &QLineEdit::textEdited, status, &QLabel::setText);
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

// Each listener has one kind of effect, which calls for one kind of check, or for none.
#include "notes.h"
#include "about.h"

#include <QCheckBox>
#include <QContextMenuEvent>
#include <QDateTime>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QShortcut>
#include <QTabWidget>
#include <QTimer>
#include <QVBoxLayout>

template <class Widget> static Widget *make(const char *name, QWidget *parent) {
  auto *widget = new Widget(parent); // guimut-ignore
  widget->setObjectName(name);
  parent->layout()->addWidget(widget); // guimut-ignore
  return widget;
}

Archive *Archive::instance() {
  static Archive archive;
  return &archive;
}

Editor::Editor() {
  new QVBoxLayout(this);
  auto *save = make<QPushButton>("save", this);
  auto *help = make<QPushButton>("help", this);
  auto *wipe = make<QPushButton>("wipe", this);
  auto *status = make<QLabel>("status", this);
  auto *hint = make<QLabel>("hint", this);
  auto *date = make<QLabel>("date", this);
  auto *scale = make<QLabel>("scale", this);
  auto *key = make<QLineEdit>("key", this);
  auto *echo = make<QLabel>("echo", this);
  key->setEchoMode(QLineEdit::Password);
  for (QLabel *label : {date, scale, echo})
    label->setText("-");

  const auto clicked = &QPushButton::clicked;
  connect(save, clicked, this, &Editor::saved);
  connect(save, clicked, this, [this] { ++revisions; });
  connect(save, clicked, hint, [=] { hint->setText(tr("Saved to disk")); });
  connect(save, clicked, date, [=] { date->setText(QDate::currentDate().toString("d/M")); });
  connect(save, clicked, scale, [=] { scale->setNum(scale->devicePixelRatio()); });
  connect(save, clicked, echo, [=] { echo->setText(key->text()); });
  connect(save, clicked, status,
          [=] { QTimer::singleShot(200, status, [=] { status->setText("synced"); }); });
  connect(this, &Editor::loaded, save, [=] { save->setEnabled(false); });
  connect(help, clicked, this, [this] { QMessageBox::information(this, "Help", "Type."); });
  connect(wipe, clicked, this, [this] {
    QFile::remove(QDir::home().filePath("notes.txt"));
    ++revisions;
  });
  setWindowTitle(tr("Draft"));
  auto *publish = new QShortcut(QKeySequence("Ctrl+P"), this);
  connect(publish, &QShortcut::activated, this, [this] { setWindowTitle(tr("Published")); });
  connect(Archive::instance(), &Archive::failed, status, &QLabel::setText);
}

void Editor::addRuler() {
  auto *ruler = make<QPushButton>("ruler", this);
  connect(ruler, &QPushButton::clicked, this, [this] { revisions += 2; });
}

void Editor::contextMenuEvent(QContextMenuEvent *event) {
  QMenu menu;
  QAction *revert = menu.addAction("Revert"); // guimut-ignore
  connect(revert, &QAction::triggered, this, [this] { revisions = -1; });
  menu.exec(event->globalPos());
}

Options::Options() {
  auto *tabs = new QTabWidget(this); // guimut-ignore
  tabs->setObjectName("tabs");
  tabs->resize(300, 200);
  auto *page = new QWidget; // guimut-ignore
  new QVBoxLayout(page);
  tabs->addTab(new QWidget, "General"); // guimut-ignore
  tabs->addTab(page, "Backup");         // guimut-ignore
  auto *backup = make<QCheckBox>("backup", page);
  auto *folder = new QLineEdit;
  folder->setObjectName("folder");
  folder->setEnabled(false);
  page->layout()->addWidget(folder);
  connect(backup, &QCheckBox::toggled, folder, &QWidget::setEnabled);
}

notes::AboutDialog::AboutDialog(const QString &version, const QDir &, QWidget *parent)
    : QDialog(parent) {
  auto *column = new QVBoxLayout(this);
  auto *label = new QLabel(version);
  label->setObjectName("version");
  column->addWidget(label);
}

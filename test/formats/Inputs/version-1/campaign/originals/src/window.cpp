#include "window.h"

#include <QDir>
#include <QFile>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

Window::Window() {
  setObjectName("Window");
  auto *column = new QVBoxLayout(this);
  auto *title = new QLabel("Counter");
  title->setObjectName("title");
  column->addWidget(title);
  auto *count = new QLabel("0");
  count->setObjectName("count");
  column->addWidget(count);
  auto *add = new QPushButton("Add");
  add->setObjectName("add");
  column->addWidget(add);
  auto *save = new QPushButton("Save");
  save->setObjectName("save");
  column->addWidget(save);

  connect(add, &QPushButton::clicked, this, [=] { count->setNum(count->text().toInt() + 1); });
  connect(save, &QPushButton::clicked, this,
          [] { QFile(QDir::home().filePath("saved")).open(QFile::WriteOnly); });
  connect(save, &QPushButton::customContextMenuRequested, this, [=] { count->setNum(0); });

  auto *options = new QWidget(this, Qt::Dialog);
  options->setObjectName("Options");
  auto *hint = new QLabel("No test shows this", options);
  hint->setObjectName("hint");
}

void Window::showHelp() {
  auto *help = new QLabel("Help", this);
  help->setObjectName("help");
  help->show();
}

void Window::showAbout() {
  auto *about = new QLabel("About", this);
  about->show();
}

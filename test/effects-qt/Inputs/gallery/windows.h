// Windows as subjects.
#pragma once

#include "stage.h"

static void fillIn(QWidget *window) {
  auto *rows = new QFormLayout;
  rows->addRow("User", named(new QLineEdit, "user"));
  rows->addRow("Password", named(new QLineEdit, "password"));
  auto *buttons = new QHBoxLayout;
  buttons->addStretch();
  buttons->addWidget(button("cancel"));
  buttons->addWidget(button("ok"));
  auto *box = new QVBoxLayout(window);
  box->addLayout(rows);
  box->addLayout(buttons);
}

class Login : public QDialog {
public:
  Login() { fillIn(this); } // window: dialog
};

static void dialog() {
  Login window;
  play(window, "dialog");
  window.adjustSize();
  requireRest();
  snapshot(window, "adjusted");
}

static void fixedWindow() {
  QDialog window; // window: fixedWindow
  fillIn(&window);
  window.findChild<QWidget *>("ok")->setFixedSize(170, 40);
  window.setFixedSize(280, 140);
  play(window, "fixedWindow");
}

static void hugging() {
  QDialog window; // window: hugging
  fillIn(&window);
  window.layout()->setSizeConstraint(QLayout::SetFixedSize);
  play(window, "hugging");
}

class Studio : public QMainWindow {
public:
  Studio() { resize(520, 360); } // window: mainWindow
};

static void mainWindow() {
  Studio window;
  window.menuBar()->addMenu("File");
  named(window.addToolBar("Tools"), "bar")->addAction("Cut");
  window.statusBar()->addWidget(named(new QLabel("Ready"), "status"));
  auto *side = named(new QDockWidget("Side"), "side");
  side->setWidget(editor("docked"));
  window.addDockWidget(Qt::LeftDockWidgetArea, side);
  window.setCentralWidget(named(new QWidget, "centre"));
  fillIn(window.centralWidget());
  play(window, "mainWindow");
}

static void looseWindow() {
  QWidget window; // window: looseWindow
  window.resize(300, 150);
  button("cancel", &window)->setGeometry(10, 10, 100, 30);
  button("ok", &window)->setGeometry(190, 110, 100, 30);
  play(window, "looseWindow");
}

static void tabWindow() {
  QTabWidget window; // window: tabWindow
  auto *page = named(new QWidget, "page");
  fillIn(page);
  window.addTab(page, "Account");
  window.resize(320, 200);
  play(window, "tabWindow");
}

static void styledWindow() {
  QDialog window; // window: styledWindow
  window.setStyleSheet("QWidget { font-size: 15px; }");
  fillIn(&window);
  play(window, "styledWindow");
}

class LateSizer : public QWidget {
public:
  LateSizer() { fillIn(this); } // window: sizedOnShow

private:
  void showEvent(QShowEvent *) override { resize(400, 240); }
};

static void sizedOnShow() {
  LateSizer window;
  play(window, "sizedOnShow");
}

class Part : public QMainWindow {
public:
  Part() { setCentralWidget(editor("centre")); } // window: embedded
};

static void embedded() {
  QWidget window;
  (new QVBoxLayout(&window))->addWidget(new Part);
  play(window, "embedded");
}

static const Scene windowScenes[] = {
    {"dialog", dialog}, {"fixedWindow", fixedWindow}, {"hugging", hugging}, {"mainWindow", mainWindow}, {"looseWindow", looseWindow}, {"tabWindow", tabWindow}, {"styledWindow", styledWindow}, {"sizedOnShow", sizedOnShow}, {"embedded", embedded}};

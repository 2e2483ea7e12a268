// The subject in the containers that place their widgets themselves.
#pragma once

#include "stage.h"

static void tabPage() {
  QTabWidget window;
  window.addTab(editor("first"), "First");
  auto *subject = new QLabel("Subject"); // widget: tabPage
  subject->setObjectName("subject");
  window.setCurrentIndex(window.addTab(subject, "Second")); // widget: tabPage
  require(window.addTab(editor("last"), "Third") == 2, "tabs keep their indices");
  playAndResize(window, "tabPage");
  require(window.currentWidget() == subject, "the page is still the current one");
}

static void laterTab() {
  QWidget window;
  auto *tabs = named(new QTabWidget, "tabs");
  (new QVBoxLayout(&window))->addWidget(tabs);
  tabs->addTab(editor("first"), "First");
  auto *page = named(new QWidget, "page");
  auto *box = new QVBoxLayout(page);
  auto *subject = new QPushButton("Subject"); // widget: laterTab
  subject->setObjectName("subject");
  box->addWidget(subject); // widget: laterTab
  box->addWidget(button("last"));
  tabs->addTab(page, "Second");
  playAndResize(window, "laterTab", [&] { tabs->setCurrentIndex(1); });
}

static void toolBox() {
  QToolBox window;
  window.resize(240, 240);
  auto *subject = new QLabel("Subject"); // widget: toolBox
  subject->setObjectName("subject");
  window.addItem(subject, "First"); // widget: toolBox
  window.addItem(editor("last"), "Second");
  playAndResize(window, "toolBox");
}

static void splitter() {
  QSplitter window;
  auto *subject = new QListWidget; // widget: splitter
  subject->setObjectName("subject");
  window.addWidget(subject); // widget: splitter
  window.addWidget(editor("last"));
  window.setSizes({200, 300});
  playAndResize(window, "splitter");
  require(window.count() == 2 && window.widget(0) == subject, "panes keep their indices");
}

static void scrollArea() {
  QWidget window;
  window.resize(260, 200);
  auto *area = named(new QScrollArea, "area");
  (new QVBoxLayout(&window))->addWidget(area);
  area->setWidgetResizable(true);
  auto *subject = new QLabel("Subject"); // widget: scrollArea
  subject->setObjectName("subject");
  area->setWidget(subject); // widget: scrollArea
  playAndResize(window, "scrollArea");
}

static void scrolled() {
  QScrollArea window;
  auto *sheet = named(new QWidget, "sheet");
  auto *box = new QVBoxLayout(sheet);
  auto *subject = new QPushButton("Subject"); // widget: scrolled
  subject->setObjectName("subject");
  box->addWidget(subject); // widget: scrolled
  box->addWidget(button("next"));
  box->addSpacing(400);
  window.setWidgetResizable(true);
  window.setWidget(sheet);
  window.resize(240, 200);
  playAndResize(window, "scrolled");
}

static void buttonBox() {
  QDialog window;
  auto *box = new QVBoxLayout(&window);
  box->addWidget(editor("first"));
  auto *buttons = named(new QDialogButtonBox(QDialogButtonBox::Cancel), "buttons");
  box->addWidget(buttons);
  auto *subject = new QPushButton("Subject"); // widget: buttonBox
  subject->setObjectName("subject");
  buttons->addButton(subject, QDialogButtonBox::AcceptRole); // widget: buttonBox
  playAndResize(window, "buttonBox", [&] {
    // This builds the box's layout anew.
    buttons->setCenterButtons(true);
    spin();
  });
}

class Desk : public QMainWindow {
public:
  Desk() {
    resize(520, 320);
    menuBar()->addMenu("File");
    statusBar()->addWidget(named(new QLabel("Ready"), "status"));
  }

  QDockWidget *addDock(const char *name) {
    auto *dock = named(new QDockWidget(name), name);
    addDockWidget(Qt::LeftDockWidgetArea, dock);
    return dock;
  }
};

static void central() {
  Desk window;
  window.addDock("dock")->setWidget(editor("docked"));
  auto *subject = new QTextEdit("Subject"); // widget: central
  subject->setObjectName("subject");
  window.setCentralWidget(subject); // widget: central
  playAndResize(window, "central");
  require(window.centralWidget() == subject, "the window still knows its central widget");
}

static void dock() {
  Desk window;
  window.setCentralWidget(editor("centre"));
  auto *subject = new QDockWidget("Subject", &window); // widget: dock
  subject->setObjectName("subject");
  subject->setWidget(editor("docked"));
  window.addDockWidget(Qt::RightDockWidgetArea, subject); // widget: dock
  playAndResize(window, "dock");
  window.restoreState(window.saveState());
}

static void docked() {
  Desk window;
  window.setCentralWidget(editor("centre"));
  auto *subject = new QTreeWidget; // widget: docked
  subject->setObjectName("subject");
  window.addDock("dock")->setWidget(subject); // widget: docked
  playAndResize(window, "docked");
}

static void toolBar() {
  Desk window;
  window.setCentralWidget(editor("centre"));
  auto *subject = new QToolBar("Subject"); // widget: toolBar
  subject->setObjectName("subject");
  subject->addAction("Cut");
  window.addToolBar(subject); // widget: toolBar
  playAndResize(window, "toolBar");
}

static void onToolBar() {
  Desk window;
  window.setCentralWidget(editor("centre"));
  QToolBar *bar = named(window.addToolBar("Tools"), "bar");
  bar->addAction("Cut");
  auto *subject = new QSpinBox; // widget: onToolBar
  subject->setObjectName("subject");
  bar->addWidget(subject)->setToolTip("Zoom"); // widget: onToolBar
  playAndResize(window, "onToolBar");
}

static void onStatusBar() {
  Desk window;
  window.setCentralWidget(editor("centre"));
  auto *subject = new QLabel("Subject"); // widget: onStatusBar
  subject->setObjectName("subject");
  window.statusBar()->addPermanentWidget(subject); // widget: onStatusBar
  playAndResize(window, "onStatusBar", [&] {
    // This builds the bar's layout anew.
    window.statusBar()->setSizeGripEnabled(false);
    spin();
  });
}

static const Scene containerScenes[] = {
    {"tabPage", tabPage}, {"laterTab", laterTab}, {"toolBox", toolBox}, {"splitter", splitter}, {"scrollArea", scrollArea}, {"scrolled", scrolled}, {"buttonBox", buttonBox}, {"central", central}, {"dock", dock}, {"docked", docked}, {"toolBar", toolBar}, {"onToolBar", onToolBar}, {"onStatusBar", onStatusBar}};

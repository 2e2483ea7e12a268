// Actions and menus as subjects.
#pragma once

#include "stage.h"

static void menuItem() {
  QMainWindow window;
  QMenu *menu = named(window.menuBar()->addMenu("File"), "menu");
  named(menu->addAction("First"), "first");
  QAction *subject = menu->addAction("Subject"); // item: menuItem
  subject->setObjectName("subject");
  menu->addSeparator();
  named(menu->addAction("Last"), "last");
  play(window, "menuItem", [&] {
    subject->setVisible(true);
    menu->popup(QPoint(0, 0));
  });
  menu->clear();
  spin();
}

static void subMenu() {
  QMainWindow window;
  QMenu *subject = window.menuBar()->addMenu("Subject"); // item: subMenu
  subject->setObjectName("subject");
  subject->addAction("Open");
  named(window.menuBar()->addMenu("Last"), "last");
  play(window, "subMenu");
}

static void tool() {
  QMainWindow window;
  window.resize(360, 100);
  QToolBar *bar = named(window.addToolBar("Tools"), "bar");
  named(bar->addAction("First"), "first");
  auto *subject = new QAction("Subject", &window); // item: tool
  subject->setObjectName("subject");
  bar->addAction(subject); // item: tool
  QWidget *toolButton = named(bar->widgetForAction(subject), "toolButton");
  play(window, "tool");
  toolButton->setToolTip("Still there");
  delete subject;
  requireRest();
}

// The action is also in a tool bar, which is not the marked site's.
static void sharedItem() {
  QMainWindow window;
  auto *subject = new QAction("Subject", &window); // item: sharedItem
  subject->setObjectName("subject");
  window.menuBar()->addAction(subject); // item: sharedItem
  named(window.menuBar()->addAction("Last"), "last");
  named(window.addToolBar("Tools"), "bar")->addAction(subject);
  play(window, "sharedItem");
}

static void shortcutOnly() {
  QWidget window;
  auto *subject = new QAction("Subject", &window); // item: shortcutOnly
  subject->setObjectName("subject");
  window.addAction(subject); // item: shortcutOnly
  play(window, "shortcutOnly");
}

// Makes a button for each of its actions, which thereby has the action too.
class OwnToolBar : public QWidget {
  void actionEvent(QActionEvent *event) override {
    if (event->type() == QEvent::ActionAdded)
      named(new QToolButton(this), "toolButton")->setDefaultAction(event->action());
    else if (event->type() == QEvent::ActionRemoved)
      delete findChild<QToolButton *>();
  }
};

static void ownToolBar() {
  OwnToolBar window;
  auto *subject = new QAction("Subject", &window); // item: ownToolBar
  subject->setObjectName("subject");
  window.addAction(subject); // item: ownToolBar
  play(window, "ownToolBar");
}

// The menu opens whatever its action says.
static void buttonMenu() {
  QWidget window;
  auto *opener = named(new QToolButton(&window), "opener");
  auto *subject = new QMenu(opener); // item: buttonMenu
  opener->setMenu(named(subject, "subject"));
  play(window, "buttonMenu");
}

static const Scene itemScenes[] = {{"buttonMenu", buttonMenu}, {"menuItem", menuItem}, {"subMenu", subMenu}, {"tool", tool}, {"ownToolBar", ownToolBar}, {"sharedItem", sharedItem}, {"shortcutOnly", shortcutOnly}};

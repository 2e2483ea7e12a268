// Shows what is placed by other ways than layouts, and prints whatever is not as it was written.
#include <QtWidgets>

static QStringList changes;

static void expectRow(const char *name, const QWidget *row, const char *written) {
  QStringList texts;
  for (const QAction *action : row->actions())
    if (action->isVisible())
      texts << action->text();
  if (texts.join('+') != written)
    changes << QString(name) + " has " + texts.join('+');
}

static void expectThere(const char *name, bool isThere) {
  if (!isThere)
    changes << QString(name) + " is gone";
}

static void fillRows(QMenu *menu, QToolBar *bar) {
  auto *group = new QActionGroup(menu);
  group->addAction("Left");
  group->addAction("Right");
  menu->addActions(group->actions());
  QAction *cut = new QAction("Cut", bar), *paste = new QAction("Paste", bar);
  bar->insertActions(nullptr, {cut, paste});
  menu->addSection("More");
  bar->addAction((new QUndoStack(bar))->createUndoAction(bar, "Back"));
}

int main(int argc, char **argv) {
  QApplication application(argc, argv);
  QMainWindow window;
  QMenu *menu = window.menuBar()->addMenu("View");
  QToolBar *bar = window.addToolBar("Edit");
  fillRows(menu, bar);

  auto *page = new QWidget;
  auto *column = new QVBoxLayout(page);
  auto *push = new QPushButton("Push");
  QPointer<QToolButton> tool = new QToolButton;
  auto *tabs = new QTabBar;
  auto *list = new QListWidget;
  for (QWidget *widget : QList<QWidget *>{push, tool, tabs, list})
    column->addWidget(widget);
  window.setCentralWidget(page);

  auto *pushMenu = new QMenu(push), *toolMenu = new QMenu(page), *submenu = new QMenu(page);
  QMenu trayMenu;
  QAction *opener = window.menuBar()->addAction("Open");
  QSystemTrayIcon tray;
  push->setMenu(pushMenu);
  tool->setMenu(toolMenu);
  opener->setMenu(submenu);
  tray.setContextMenu(&trayMenu);
  auto *run = new QAction("Run", page);
  tool->setDefaultAction(run);
  // The program goes on using them.
  for (QMenu *each : {pushMenu, toolMenu, submenu})
    each->addAction("Entry");

  auto *corner = new QLabel("Corner"), *badge = new QLabel("Badge"), *zoom = new QLabel("Zoom");
  window.menuBar()->setCornerWidget(corner);
  tabs->setTabButton(tabs->addTab("Tab"), QTabBar::LeftSide, badge);
  list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
  list->addScrollBarWidget(zoom, Qt::AlignLeft);
  auto *holder = new QWidgetAction(&window);
  auto *field = new QLineEdit;
  holder->setDefaultWidget(field);
  window.addToolBar("Find")->addAction(holder);

  QMessageBox box(&window);
  auto *again = new QCheckBox("Again");
  box.setCheckBox(again);
  box.addButton(QMessageBox::Ok);
  const QPushButton *retry = box.addButton("Retry", QMessageBox::ActionRole);
  QProgressDialog progress(&window);
  auto *stop = new QPushButton("Stop");
  progress.setCancelButton(stop);
  QWizard wizard(&window);
  wizard.addPage(new QWizardPage);
  auto *side = new QLabel("Side");
  wizard.setSideWidget(side);

  window.resize(600, 400);
  for (QWidget *each : QList<QWidget *>{&window, &box, &progress, &wizard})
    each->show();
  for (int round = 0; round < 5; ++round)
    QApplication::processEvents();

  expectRow("menu", menu, "Left+Right+More");
  expectRow("bar", bar, "Cut+Paste+Back");
  expectThere("pushMenu", push->menu() || push->findChild<QMenu *>());
  expectThere("toolMenu", tool->menu());
  expectThere("submenu", opener->menu());
  expectThere("trayMenu", tray.contextMenu());
  expectThere("run", tool->defaultAction());
  for (const QLabel *label : {corner, badge, zoom, side})
    expectThere(qPrintable(label->text()), label->isVisible());
  for (const QAbstractButton *button : QList<const QAbstractButton *>{again, retry, stop})
    expectThere(qPrintable(button->text()), button->isVisible());
  expectThere("field", field->isVisible());
  puts(changes.isEmpty() ? "as written" : qPrintable(changes.join(", ")));
}

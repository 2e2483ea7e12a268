// Plays the scenes named on the command line. A comment `widget: NAME` (or item, window, listener,
// standalone) marks the lines whose mutants belong to that scene.
#include "containers.h"
#include "items.h"
#include "layouts.h"
#include "lifetimes.h"
#include "listeners.h"
#include "standalone.h"
#include "windows.h"

QWidget *notes;

/// Qt::Desktop, which Qt 6.11 has deprecated.
constexpr int desktop = 0x11;

int main(int argc, char **argv) {
  QApplication application(argc, argv);
  application.setQuitOnLastWindowClosed(false);
  QApplication::setCursorFlashTime(0);
  QWidget board;
  notes = named(&board, "notes");
  for (const QString &name : application.arguments().mid(1)) {
    fprintf(stderr, "scene %s\n", qPrintable(name));
    require(Scene::all().contains(name), "the scene exists");
    Scene::all()[name]();
    // No widget outlives its window, apart from those that Qt makes for the screens.
    for (const QWidget *left : QApplication::allWidgets())
      require(left == notes || left->windowType() == desktop, left->metaObject()->className());
  }
}

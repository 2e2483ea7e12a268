#include "window.h"

#include <QLabel>
#include <QPushButton>
#include <QtTest/qtest.h>
#include <QtTest/qtestmouse.h>

// Runs $HOOK with the function's name, so that a script can count the runs or make them fail.
static bool hookPasses() {
  const QByteArray hook = qgetenv("HOOK");
  return hook.isEmpty() || system(hook + " " + QTest::currentTestFunction()) == 0;
}

class Clicks : public QObject {
  Q_OBJECT
  Window *window = nullptr;

  void click(const char *name) {
    QTest::mouseClick(window->findChild<QPushButton *>(name), Qt::LeftButton);
  }

private slots:
  void init() {
    window = new Window;
    window->show();
    QVERIFY(QTest::qWaitForWindowExposed(window));
  }

  void cleanup() {
    delete window;
    QVERIFY(hookPasses());
  }

  void adds() {
    QLabel *count = window->findChild<QLabel *>("count");
    QVERIFY(count);
    click("add");
    QCOMPARE(count->text(), QString("1"));
  }

  void saves() {
    QVERIFY(window->findChild<QPushButton *>("save"));
    click("save");
    // The missing assertion goes here.
  }

  void helps() {
    window->showHelp();
    QLabel *help = window->findChild<QLabel *>("help");
    QVERIFY(help && help->isVisible());
  }
};

QTEST_MAIN(Clicks)
#include "clicks.moc"

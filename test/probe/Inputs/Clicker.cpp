// Preloaded into any Qt 5 program by tools/benchmarks/probe. It clicks the buttons in turn
// as a test would, prints the CPU time of one click in milliseconds, and ends the program.
#include <QAbstractButton>
#include <QApplication>
#include <QTimer>
#include <QtTest/qtest.h>

#include <cstdio>
#include <ctime>

static void clickButtons() {
  QWidget *window = QApplication::topLevelWidgets().front();
  if (!QTest::qWaitForWindowExposed(window))
    abort();
  const QList<QAbstractButton *> buttons = window->findChildren<QAbstractButton *>();
  constexpr int clicks = 1000;
  const clock_t start = clock();
  for (int click = 0; click < clicks; ++click)
    QTest::mouseClick(buttons[click % buttons.size()], Qt::LeftButton);
  printf("%.3f\n", 1000.0 * static_cast<double>(clock() - start) / CLOCKS_PER_SEC / clicks);
  QApplication::quit();
}

static void startClicking() { QTimer::singleShot(0, clickButtons); }

Q_COREAPP_STARTUP_FUNCTION(startClicking)

// A suite like many: it checks the sums, and takes the rest of the window on trust. It never
// presses Erase or the point, never reads the label above the display, and looks at no geometry.
#include "CalculatorTest.h"

#include <QLineEdit>
#include <QPushButton>
#include <QTest>

void CalculatorTest::init() {
  calculator = std::make_unique<Calculator>();
  calculator->show();
  QVERIFY(QTest::qWaitForWindowExposed(calculator.get()));
}

void CalculatorTest::cleanup() { calculator.reset(); }

void CalculatorTest::press(const QString &keys) {
  for (const QString &name : keys.split(' ')) {
    auto *key = calculator->findChild<QPushButton *>(name[0].isDigit() ? "digit" + name : name);
    QVERIFY2(key && key->isVisible(), qPrintable("no key " + name));
    QTest::mouseClick(key, Qt::LeftButton);
  }
}

QString CalculatorTest::displayed() const {
  const auto *display = calculator->findChild<QLineEdit *>("display");
  return display ? display->text() : "no display";
}

void CalculatorTest::startsAtZero() { QCOMPARE(displayed(), "0"); }

void CalculatorTest::adds() {
  press("1 2 plus");
  QCOMPARE(displayed(), "12");
  press("3 0 equals");
  QCOMPARE(displayed(), "42");
}

void CalculatorTest::worksFromLeftToRight() {
  press("9 minus 4 times 6 equals");
  QCOMPARE(displayed(), "30");
}

void CalculatorTest::refusesToDivideByZero() {
  press("7 divide 0 equals");
  QCOMPARE(displayed(), "Error");
}

void CalculatorTest::clears() {
  press("8 5 clear");
  QCOMPARE(displayed(), "0");
}

QTEST_MAIN(CalculatorTest)

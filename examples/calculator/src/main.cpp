#include "Calculator.h"

#include <QApplication>
#include <QShortcut>

int main(int argc, char **argv) {
  QApplication application(argc, argv);
  Calculator calculator;
  QShortcut quit(QKeySequence("Ctrl+Q"), &calculator, QApplication::quit);
  calculator.show();
  return QApplication::exec();
}

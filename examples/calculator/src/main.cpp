#include "Calculator.h"

#include <QApplication>

int main(int argc, char **argv) {
  QApplication application(argc, argv);
  Calculator calculator;
  calculator.show();
  return QApplication::exec();
}

#pragma once

#include "Calculator.h"

#include <memory>

class CalculatorTest : public QObject {
  Q_OBJECT

private slots:
  void init();
  void cleanup();

  void startsAtZero();
  void adds();
  void worksFromLeftToRight();
  void refusesToDivideByZero();
  void clears();

private:
  void press(const QString &keys);
  QString displayed() const;

  std::unique_ptr<Calculator> calculator;
};

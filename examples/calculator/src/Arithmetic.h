#pragma once

#include <QString>

/// A pocket calculator's logic: operations apply from left to right.
class Arithmetic {
public:
  void enterDigit(int digit);
  void enterPoint();
  void eraseDigit();
  void chooseOperation(QChar sign);
  void finish();

  QString display() const { return entry; }
  /// The left operand and the operation that await a second number, as in "12 +".
  QString pending() const;

private:
  void startEntry();

  QString entry = "0";
  bool typing = false;
  double left = 0;
  QChar operation;
};

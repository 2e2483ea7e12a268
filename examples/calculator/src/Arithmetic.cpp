#include "Arithmetic.h"

void Arithmetic::startEntry() {
  if (!typing)
    entry = "0";
  typing = true;
}

void Arithmetic::enterDigit(int digit) {
  startEntry();
  if (entry == "0")
    entry.clear();
  entry += QString::number(digit);
}

void Arithmetic::enterPoint() {
  startEntry();
  if (!entry.contains('.'))
    entry += '.';
}

void Arithmetic::eraseDigit() {
  if (!typing)
    return;
  entry.chop(1);
  if (entry.isEmpty())
    entry = "0";
}

void Arithmetic::chooseOperation(QChar sign) {
  if (typing)
    finish();
  left = entry.toDouble();
  operation = sign;
}

void Arithmetic::finish() {
  const double right = entry.toDouble();
  if (operation == '+')
    entry = QString::number(left + right);
  else if (operation == '-')
    entry = QString::number(left - right);
  else if (operation == '*')
    entry = QString::number(left * right);
  else if (operation == '/')
    entry = right == 0 ? "Error" : QString::number(left / right);
  operation = QChar();
  typing = false;
}

QString Arithmetic::pending() const {
  return operation.isNull() ? QString() : QString::number(left) + ' ' + operation;
}

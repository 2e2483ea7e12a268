#pragma once

#include "Arithmetic.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

class Calculator : public QWidget {
public:
  explicit Calculator(QWidget *parent = nullptr);

private:
  QPushButton *makeKey(const QString &text, const QString &name);
  void refresh();

  Arithmetic arithmetic;
  QLabel *pending;
  QLineEdit *display;
};

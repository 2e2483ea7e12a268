#include "Calculator.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

Calculator::Calculator(QWidget *parent) : QWidget(parent) {
  setObjectName("Calculator");
  setWindowTitle("Calculator");
  auto *grid = new QGridLayout(this);

  pending = new QLabel;
  pending->setObjectName("pending");
  pending->setAlignment(Qt::AlignRight);
  grid->addWidget(pending, 0, 0, 1, 4);

  display = new QLineEdit;
  display->setObjectName("display");
  display->setReadOnly(true);
  display->setAlignment(Qt::AlignRight);
  grid->addWidget(display, 1, 0, 1, 4);

  QPushButton *clearKey = makeKey("Clear", "clear");
  grid->addWidget(clearKey, 2, 0, 1, 2);
  connect(clearKey, &QPushButton::clicked, this, [this] {
    arithmetic = Arithmetic();
    refresh();
  });

  QPushButton *eraseKey = makeKey("Erase", "erase");
  grid->addWidget(eraseKey, 2, 2, 1, 2);
  connect(eraseKey, &QPushButton::clicked, this, [this] {
    arithmetic.eraseDigit();
    refresh();
  });

  for (int digit = 0; digit <= 9; ++digit) {
    QPushButton *digitKey = makeKey(QString::number(digit), QString("digit%1").arg(digit));
    grid->addWidget(digitKey, digit == 0 ? 6 : 5 - (digit - 1) / 3,
                    digit == 0 ? 0 : (digit - 1) % 3);
    connect(digitKey, &QPushButton::clicked, this, [this, digit] {
      arithmetic.enterDigit(digit);
      refresh();
    });
  }

  int row = 3;
  for (const auto &[sign, name] :
       {std::pair('/', "divide"), {'*', "times"}, {'-', "minus"}, {'+', "plus"}}) {
    QPushButton *operationKey = makeKey(QChar(sign), name);
    grid->addWidget(operationKey, row++, 3);
    connect(operationKey, &QPushButton::clicked, this, [this, sign = sign] {
      arithmetic.chooseOperation(sign);
      refresh();
    });
  }

  QPushButton *pointKey = makeKey(".", "point");
  grid->addWidget(pointKey, 6, 1);
  connect(pointKey, &QPushButton::clicked, this, [this] {
    arithmetic.enterPoint();
    refresh();
  });

  QPushButton *equalsKey = makeKey("=", "equals");
  grid->addWidget(equalsKey, 6, 2);
  connect(equalsKey, &QPushButton::clicked, this, [this] {
    arithmetic.finish();
    refresh();
  });

  refresh();
}

QPushButton *Calculator::makeKey(const QString &text, const QString &name) {
  auto *key = new QPushButton(text);
  key->setObjectName(name);
  key->setMinimumSize(56, 40);
  return key;
}

void Calculator::refresh() {
  pending->setText(arithmetic.pending());
  display->setText(arithmetic.display());
}

// A small adder with a ticking clock, a random label and a blinking cursor. It clicks its own
// buttons, and its argument names a fault to have.
#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QTime>
#include <QTimer>

static QString randomWord() {
  QString word;
  for (int length = QRandomGenerator::global()->bounded(4, 7); length > 0; --length)
    word += QChar('a' + QRandomGenerator::global()->bounded(26));
  return word;
}

int main(int argc, char **argv) {
  const QApplication application(argc, argv);
  const QString fault = argc > 1 ? argv[1] : "";
  QApplication::setCursorFlashTime(40);

  QWidget window;
  window.setObjectName("Adder");
  auto *column = new QVBoxLayout(&window);
  auto *status = new QHBoxLayout;
  auto *clock = new QLabel;
  status->addWidget(new QLabel(randomWord()));
  status->addWidget(clock, 1);
  column->addLayout(status);
  for (const QString caption : {"First", "Second", "Third"})
    if (fault != "removed" || caption != "First")
      column->addWidget(new QLabel(caption));
  auto *display = new QLineEdit("0");
  display->setObjectName("display");
  column->addWidget(display);

  QList<QPushButton *> script;
  for (const int number : {7, 5, 30, 1}) {
    auto *button = new QPushButton(QString("Add %1").arg(number));
    button->setObjectName(QString("add%1").arg(number));
    button->setEnabled(fault != "disabled" || number != 1);
    const int added = fault == "digit" && number == 30 ? 31 : number;
    QObject::connect(button, &QPushButton::clicked,
                     [=] { display->setText(QString::number(display->text().toInt() + added)); });
    column->addWidget(button);
    if (number != 1)
      script << button;
  }

  const auto tick = [=] { clock->setText(QTime::currentTime().toString("hh:mm:ss")); };
  QTimer ticker;
  QObject::connect(&ticker, &QTimer::timeout, tick);
  ticker.start(10);
  tick();

  QTimer user;
  QObject::connect(&user, &QTimer::timeout, [&] {
    if (script.isEmpty())
      QApplication::quit();
    else
      script.takeFirst()->click();
  });
  user.start(30);
  window.show();
  return QApplication::exec();
}

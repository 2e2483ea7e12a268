// The window in the operators' pictures. The comments say which operators take which site.
#include <QtWidgets>

int main(int argc, char **argv) {
  const QApplication application(argc, argv);
  QDialog window; // window
  auto *form = new QFormLayout(&window);
  form->addRow("To", new QLineEdit("Ada"));
  form->addRow("Note", new QLineEdit("Hello"));
  auto *count = new QLabel("Sent: 0");
  form->addRow(count);

  auto *send = new QPushButton("Send"); // creation
  auto *buttons = new QHBoxLayout;
  buttons->addStretch();
  buttons->addWidget(send); // widget
  buttons->addWidget(new QPushButton("Close"));
  form->addRow(buttons);

  int sent = 0;
  const auto countOne = [&] { count->setText(QString("Sent: %1").arg(++sent)); };
  QObject::connect(send, &QPushButton::clicked, countOne); // listener
  send->click();
  window.resize(280, window.sizeHint().height());
  window.show();
  return QApplication::exec();
}

// The window in the behaviour operators' pictures. The comments say which operator takes which
// site.
#include <QtWidgets>

int main(int argc, char **argv) {
  const QApplication application(argc, argv);
  QDialog window;
  auto *form = new QFormLayout(&window);
  auto *server = new QComboBox;
  server->addItems({"Office", "Home"}); // RIT
  form->addRow("Server", server);
  auto *password = new QLineEdit("plum");
  password->setEchoMode(QLineEdit::Password); // RIN
  form->addRow("Password", password);
  auto *remember = new QCheckBox("Remember me"); // MTX
  remember->setChecked(true);                    // RSU
  form->addRow(remember);
  auto *status = new QLabel;
  form->addRow(status);

  auto *enter = new QPushButton("Log in");                                    // DIW
  enter->setIcon(window.style()->standardIcon(QStyle::SP_DialogApplyButton)); // RIC
  auto *leave = new QPushButton("Log out");
  leave->setEnabled(false); // ISU
  auto *buttons = new QHBoxLayout;
  buttons->addStretch();
  buttons->addWidget(enter);
  buttons->addWidget(leave);
  form->addRow(buttons);

  QObject::connect(enter, &QPushButton::clicked, [=] { status->setText("Welcome"); }); // SLI
  QObject::connect(leave, &QPushButton::clicked, [=] { status->setText("Goodbye"); });
  enter->click();
  window.resize(280, window.sizeHint().height());
  window.show();
  return QApplication::exec();
}

#include "Login.h"

#include <QLabel>
#include <QQuickItem>
#include <QVBoxLayout>

Login::Login()
    : form(new QQuickWidget(QUrl("qrc:/Form.qml"), this)),
      banner(new QQuickWidget(QUrl::fromLocalFile(FOLDER "/Banner.qml"), this)) {
  auto *layout = new QVBoxLayout(this);
  auto *heading = new QLabel("Log in", this);
  layout->addWidget(heading);
  layout->addWidget(form);
  layout->addWidget(banner);
}

#pragma once

#include <QQuickWidget>

struct Login : QWidget {
  Login();

  QQuickWidget *form, *banner;
};

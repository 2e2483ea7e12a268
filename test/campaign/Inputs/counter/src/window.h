#pragma once

#include <QWidget>

class Window : public QWidget {
public:
  Window();
  void showHelp();
  void showAbout();
};

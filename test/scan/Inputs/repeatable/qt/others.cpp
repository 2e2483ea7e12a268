#include "form.h"

class Loud : public Quiet {
  Q_OBJECT
  void calm() override { ++level; }
public Q_SLOTS:
  void settle() { ++level; }
};

struct CountingTool : QToolButton {
  void setVisible(bool) override { ++calls; }
  int calls = 0;
};

void Form::elsewhere() { moved = status; }

// Macros and globals that would break headers included after them.
#include <QPushButton>
#include <QVBoxLayout>

#include <X11/Xlib.h>

#define max(a, b) ((a) < (b) ? (b) : (a))
#define min(a, b) ((a) > (b) ? (b) : (a))

#include <QWidget>

static QPushButton *link, *pause;

Bool fill(QVBoxLayout *box) {
  box->addWidget(link = new QPushButton);
  box->addWidget(pause = new QPushButton);
  QObject::connect(link, &QPushButton::clicked, pause, &QPushButton::click);
  return max(box->count(), 0) == None ? False : True;
}

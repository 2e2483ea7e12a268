// Preloaded into a Qt program, this gives each window a clock and a place of its own in each run.

#include <QApplication>
#include <QLabel>
#include <QRandomGenerator>
#include <QTime>
#include <QTimer>

namespace {

class Disturber : public QObject {
  bool eventFilter(QObject *object, QEvent *event) override {
    auto *window = event->type() == QEvent::Polish ? qobject_cast<QWidget *>(object) : nullptr;
    if (!window || !window->isWindow() || window->windowType() == Qt::Popup)
      return false;
    window->move(QRandomGenerator::global()->bounded(200),
                 QRandomGenerator::global()->bounded(200));
    auto *clock = new QLabel(window);
    clock->setObjectName("clock");
    clock->setGeometry(0, 0, 80, 8);
    clock->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto tick = [clock] { clock->setText(QTime::currentTime().toString("hh:mm:ss")); };
    auto *timer = new QTimer(clock);
    connect(timer, &QTimer::timeout, clock, tick);
    timer->start(100);
    tick();
    return false;
  }
};

void disturb() { qApp->installEventFilter(new Disturber); }

} // namespace

Q_COREAPP_STARTUP_FUNCTION(disturb)

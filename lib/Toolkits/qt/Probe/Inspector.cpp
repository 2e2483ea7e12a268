#include "Probe/Core/Recorder.h"
#include "Toolkits/qt/Probe/Subjects.h"

#include <QApplication>
#include <QThread>
#include <QTimer>
#include <QWidget>

#include <unistd.h>

namespace guimut::probe {
namespace {

class QtInspector final : public Inspector {
  bool isReady() override {
    return qobject_cast<QApplication *>(QCoreApplication::instance()) &&
           QThread::currentThread() == qApp->thread();
  }

  void touch(void *object) override {
    if (static_cast<QObject *>(object)->metaObject()->methodCount() <= 0 ||
        static_cast<QObject *>(object)->thread() != qApp->thread())
      abort();
  }

  void answer(std::span<const HeldObject> held, Answers &answers) override {
    const ProbeScope scope;
    levelOfTest = loopLevel();
    answerForQtSubjects(held, counter, answers);
  }

  void restartCounts() override { counter.restart(); }

  void closeDialogs(int &closed) override {
    auto *timer = new QTimer(qApp);
    // The test may itself have shown a modal dialog, and a Show action may do so.
    QObject::connect(timer, &QTimer::timeout, timer, [&closed, this] {
      if (loopLevel() == levelOfTest)
        return;
      // Nothing in a test would end the loop of a menu.
      if (QApplication::activePopupWidget())
        _exit(0);
      if (QWidget *dialog = QApplication::activeModalWidget())
        closed += dialog->close();
    });
    timer->start(10);
  }

  void handleEvents() override { QCoreApplication::processEvents(); }

  static int loopLevel() { return QThread::currentThread()->loopLevel(); }

  SignalCounter counter;
  int levelOfTest = 0;
};

} // namespace
} // namespace guimut::probe

void guimutInspect(int place, const guimut::inspection::Handles *handles) {
  static auto &inspector = *new guimut::probe::QtInspector;
  guimut::probe::inspect(inspector, place, handles);
}

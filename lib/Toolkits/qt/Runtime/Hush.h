// Keeps a container from hearing of a change, so that its books stay as the program left them.
#ifndef GUIMUT_RUNTIME_QT_HUSH_H
#define GUIMUT_RUNTIME_QT_HUSH_H

#include <QtCore/qcoreapplication.h>
#include <QtCore/qpointer.h>

namespace guimut {
namespace qt {

/// While it lives, the receiver gets no events about children or actions that come and go.
class Hush {
public:
  explicit Hush(const QObject *deaf) : receiver(deaf), outer(innermost()) {
    // Layouts see events before any filter of the widget does, so this is the application's. It
    // stays installed: changing that list while Qt walks it would make Qt skip other filters.
    static QPointer<Filter> filter;
    if (!filter && QCoreApplication::instance())
      filter = new Filter(QCoreApplication::instance());
    innermost() = this;
  }
  ~Hush() { innermost() = outer; }
  Hush(const Hush &) = delete;
  Hush &operator=(const Hush &) = delete;

private:
  struct Filter : QObject {
    explicit Filter(QObject *application) : QObject(application) {
      application->installEventFilter(this);
    }
    bool eventFilter(QObject *watched, QEvent *event) override {
      for (const Hush *hush = innermost(); hush; hush = hush->outer)
        if (hush->receiver == watched)
          return isAboutMembers(event->type());
      return false;
    }
  };

  static bool isAboutMembers(QEvent::Type type) {
    return type == QEvent::ChildAdded || type == QEvent::ChildPolished ||
           type == QEvent::ChildRemoved || type == QEvent::ActionAdded ||
           type == QEvent::ActionRemoved;
  }

  static const Hush *&innermost() {
    static const Hush *hush = nullptr;
    return hush;
  }

  const QObject *receiver;
  const Hush *outer;
};

} // namespace qt
} // namespace guimut

#endif

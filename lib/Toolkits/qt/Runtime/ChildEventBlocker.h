// Keeps a container from hearing of a change, so that its lists stay as the program left them.
#ifndef GUIMUT_RUNTIME_QT_CHILD_EVENT_BLOCKER_H
#define GUIMUT_RUNTIME_QT_CHILD_EVENT_BLOCKER_H

#include "Namespace.h"

#include <QtCore/qcoreapplication.h>
#include <QtCore/qpointer.h>

namespace guimut {
namespace qt {

/// While it lives, the receiver gets no events about children or actions that come and go.
class ChildEventBlocker {
public:
  explicit ChildEventBlocker(const QObject *blocked) : receiver(blocked), outer(innermost()) {
    // Layouts see events before any filter of the widget does, so this is the application's. It
    // stays installed: changing that list while Qt walks it would make Qt skip other filters.
    static QPointer<Filter> filter;
    if (!filter && QCoreApplication::instance())
      filter = new Filter(QCoreApplication::instance());
    innermost() = this;
  }
  ~ChildEventBlocker() { innermost() = outer; }
  ChildEventBlocker(const ChildEventBlocker &) = delete;
  ChildEventBlocker &operator=(const ChildEventBlocker &) = delete;

private:
  struct Filter : QObject {
    explicit Filter(QObject *application) : QObject(application) {
      application->installEventFilter(this);
    }
    bool eventFilter(QObject *watched, QEvent *event) override {
      for (const ChildEventBlocker *blocker = innermost(); blocker; blocker = blocker->outer)
        if (blocker->receiver == watched)
          return isAboutMembers(event->type());
      return false;
    }
  };

  static bool isAboutMembers(QEvent::Type type) {
    return type == QEvent::ChildAdded || type == QEvent::ChildPolished ||
           type == QEvent::ChildRemoved || type == QEvent::ActionAdded ||
           type == QEvent::ActionRemoved;
  }

  static const ChildEventBlocker *&innermost() {
    static const ChildEventBlocker *blocker = nullptr;
    return blocker;
  }

  const QObject *receiver;
  const ChildEventBlocker *outer;
};

} // namespace qt
} // namespace guimut

#endif

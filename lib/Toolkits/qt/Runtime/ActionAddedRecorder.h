// Notes which widgets are given an action while the expression at a site runs.
#ifndef GUIMUT_RUNTIME_QT_ACTION_ADDED_RECORDER_H
#define GUIMUT_RUNTIME_QT_ACTION_ADDED_RECORDER_H

#include "Namespace.h"

#include <QtCore/qcoreapplication.h>
#include <QtCore/qcoreevent.h>

namespace guimut {
namespace qt {

/// A container may pass its action on to a button or menu of its own. Afterwards, only the order
/// tells which of them the site named.
class ActionAddedRecorder : public QObject {
public:
  /// Null unless the object is an action or a menu.
  static ActionAddedRecorder *watch(const QObject *object) {
    QCoreApplication *application = QCoreApplication::instance();
    if (!object || !application || !(object->inherits("QAction") || object->inherits("QMenu")))
      return nullptr;
    ActionAddedRecorder *recorder = new ActionAddedRecorder;
    application->installEventFilter(recorder);
    return recorder;
  }

  bool eventFilter(QObject *watched, QEvent *event) override {
    if (event->type() == QEvent::ActionAdded)
      inOrder.append(watched);
    return false;
  }

  /// For comparing only: some may be gone.
  QObjectList inOrder;
};

} // namespace qt
} // namespace guimut

#endif

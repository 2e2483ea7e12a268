// What the Qt hooks hand to an effect. The hooks need only QtCore, since a file that makes
// connections may not link QtWidgets.
#ifndef GUIMUT_RUNTIME_QT_TARGET_H
#define GUIMUT_RUNTIME_QT_TARGET_H

#include "../../../Protocol/Attribute.h"
#include "../../../Runtime/Switch.h"
#include "Namespace.h"

#include <QtCore/qobject.h>
#include <QtCore/qpointer.h>
#include <QtCore/qshareddata.h>

QT_BEGIN_NAMESPACE
class QAbstractButton;
class QAction;
class QDockWidget;
class QMdiSubWindow;
class QMenu;
class QMenuBar;
class QPushButton;
class QStatusBar;
class QToolBar;
class QWidget;
class QWizardPage;
QT_END_NAMESPACE

namespace guimut {

template <class Text> struct Update;

namespace qt {

struct MovableListener;

/// A connection to a member function, with enough to make it again. One pair of the signal and
/// slot fields is set, after the form of `connect` that the program used.
struct ConnectionSpec {
  const QObject *sender;
  const QObject *receiver;
  Qt::ConnectionType type;

  const char *signalName;
  const char *slotName;

  const QMetaMethod *signalMethod;
  const QMetaMethod *slotMethod;

  /// The bytes of two member pointers, whose types only `connectMembers` knows.
  void (QObject::*signalMember)();
  void (QObject::*slotMember)();
  const QMetaObject *signalClass;
  QMetaObject::Connection (*connectMembers)(const ConnectionSpec &);
};

/// How often a functor is called for each event.
struct Repetition : QSharedData {
  int calls = 1;
  Mutation mutation;
  /// Unknown where Qt makes the connection, as in `addAction`.
  QMetaObject::Connection connection;
  QPointer<QObject> context;
};

struct Target {
  /// The widget or action, or the object that an event filter watches.
  QObject *object;
  /// The widget that an action was put in, if the site names it.
  QObject *container;
  /// Otherwise, the widgets that were given some action after the hook got this one, in order.
  const QObjectList *actionReceivers;
  /// Makes another widget of the class `constructible`, if the site knows how.
  QObject *(*construct)(QWidget *parent);
  const QMetaObject *constructible;

  /// A listener is a spec, a repetition or a filter. The program's own connection has been made; an
  /// effect may put another handle in its place.
  const ConnectionSpec *spec;
  Repetition *repetition;
  QObject *filter;
  QMetaObject::Connection *connection;
  /// One of a pair, which has yet to be connected.
  MovableListener *movable;

  /// What a form or a constructor has set on the object; or a call that is about to.
  Attribute attribute;
  Update<QString> *update;
};

typedef Switch<Target>::Effect Effect;
typedef Switch<Target>::EffectFinder EffectFinder;

inline QObject *asObject(const QObject *object) { return const_cast<QObject *>(object); }

// Qt's functions take and give these, so a file may hold one without including its header. QObject
// is their first base.
#define GUIMUT_AS_OBJECT(Class)                                                                    \
  inline QObject *asObject(const Class *object) {                                                  \
    return asObject(static_cast<const QObject *>(static_cast<const void *>(object)));              \
  }
GUIMUT_AS_OBJECT(QAbstractButton)
GUIMUT_AS_OBJECT(QAction)
GUIMUT_AS_OBJECT(QDockWidget)
GUIMUT_AS_OBJECT(QMdiSubWindow)
GUIMUT_AS_OBJECT(QMenu)
GUIMUT_AS_OBJECT(QMenuBar)
GUIMUT_AS_OBJECT(QPushButton)
GUIMUT_AS_OBJECT(QStatusBar)
GUIMUT_AS_OBJECT(QToolBar)
GUIMUT_AS_OBJECT(QWidget)
GUIMUT_AS_OBJECT(QWizardPage)
#undef GUIMUT_AS_OBJECT

/// The QObject behind any pointer or smart pointer; null for everything else. Call it with 0,
/// which prefers the first form.
template <class Handle> auto objectBehind(Handle &handle, int) -> decltype(asObject(&*handle)) {
  return handle ? asObject(&*handle) : nullptr;
}
template <class Other> QObject *objectBehind(Other &, long) { return nullptr; }

} // namespace qt
} // namespace guimut

#endif

// A window that is never shown, and that QApplication::topLevelWidgets() does not list.
#ifndef GUIMUT_RUNTIME_QT_UNLISTED_WINDOW_H
#define GUIMUT_RUNTIME_QT_UNLISTED_WINDOW_H

#include "Namespace.h"

#include <QtCore/qset.h>
#include <QtWidgets/qwidget.h>

#include <dlfcn.h>

namespace guimut {
namespace qt {

#if defined(QT_STATIC) && !defined(QT_NAMESPACE)
extern QSet<QWidget *> *linkedWidgetSet __asm__("_ZN14QWidgetPrivate10allWidgetsE");
#endif

/// The set from which Qt answers allWidgets() and topLevelWidgets(), or null. It is found by its
/// symbol, since Qt's private headers are often not installed.
inline QSet<QWidget *> *widgetSetOfQt() {
#if defined(QT_STATIC) && !defined(QT_NAMESPACE)
  return linkedWidgetSet;
#else
  QByteArray symbol("_ZN");
#ifdef QT_NAMESPACE
  const QByteArray scope(QT_STRINGIFY(QT_NAMESPACE));
  symbol.append(QByteArray::number(scope.size())).append(scope);
#endif
  void *variable = dlsym(RTLD_DEFAULT, symbol.append("14QWidgetPrivate10allWidgetsE").constData());
  return variable ? *static_cast<QSet<QWidget *> **>(variable) : nullptr;
#endif
}

class UnlistedWindow : public QWidget {
public:
  UnlistedWindow() : content(new QWidget(this)) {
    setAttribute(Qt::WA_DontShowOnScreen);
    // Qt 6.11 lists every window, whatever its flags.
    if (QSet<QWidget *> *widgets = widgetSetOfQt())
      widgets->remove(this);
#if QT_VERSION < QT_VERSION_CHECK(6, 11, 0)
    overrideWindowFlags(Qt::Desktop);
#endif
  }

  /// Made before the desktop's flags are set: a later child would become a window of its own.
  QWidget *const content;
};

} // namespace qt
} // namespace guimut

#endif

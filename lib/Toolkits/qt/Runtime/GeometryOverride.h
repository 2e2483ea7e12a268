// Overrules the geometry that a widget is given, without taking it out of its layout.
#ifndef GUIMUT_RUNTIME_QT_GEOMETRY_OVERRIDE_H
#define GUIMUT_RUNTIME_QT_GEOMETRY_OVERRIDE_H

#include "Namespace.h"

#include <QtCore/qpointer.h>
#include <QtWidgets/qwidget.h>

namespace guimut {
namespace qt {

/// Whatever places the widget goes on doing so, and the effect moves it again each time. That
/// works alike in layouts, splitters, docks and with no layout at all.
class GeometryOverride {
public:
  GeometryOverride() = default;
  explicit GeometryOverride(QWidget *overridden)
      : target(overridden), assigned(overridden->geometry()), applied(assigned) {}

  QWidget *widget() const { return target; }

  /// Where the widget would be without the override.
  QRect requested() {
    if (target->pos() != applied.topLeft())
      assigned.moveTopLeft(target->pos());
    if (target->size() != applied.size())
      assigned.setSize(target->size());
    applied = target->geometry();
    return assigned;
  }

  void apply(const QRect &geometry) {
    requested();
    if (geometry != applied)
      target->setGeometry(geometry);
    applied = target->geometry();
  }

  void restore() {
    if (target)
      apply(requested());
    target = nullptr;
  }

private:
  QPointer<QWidget> target;
  QRect assigned, applied;
};

} // namespace qt
} // namespace guimut

#endif

// Overrules the geometry that a widget is given, without taking it out of its layout.
#ifndef GUIMUT_RUNTIME_QT_PIN_H
#define GUIMUT_RUNTIME_QT_PIN_H

#include <QtCore/qpointer.h>
#include <QtWidgets/qwidget.h>

namespace guimut {
namespace qt {

/// Whatever places the widget goes on doing so, and the keeper moves it again each time. That
/// works alike in layouts, splitters, docks and with no layout at all.
class Pin {
public:
  Pin() = default;
  explicit Pin(QWidget *pinned) : target(pinned), assigned(pinned->geometry()), imposed(assigned) {}

  QWidget *widget() const { return target; }

  /// Where the widget would be without the pin.
  QRect given() {
    if (target->pos() != imposed.topLeft())
      assigned.moveTopLeft(target->pos());
    if (target->size() != imposed.size())
      assigned.setSize(target->size());
    imposed = target->geometry();
    return assigned;
  }

  void impose(const QRect &geometry) {
    given();
    if (geometry != imposed)
      target->setGeometry(geometry);
    imposed = target->geometry();
  }

  void release() {
    if (target)
      impose(given());
    target = nullptr;
  }

private:
  QPointer<QWidget> target;
  QRect assigned, imposed;
};

} // namespace qt
} // namespace guimut

#endif

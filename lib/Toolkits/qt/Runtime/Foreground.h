// Brings a widget in front of its siblings. raise() would change the order of children() and
// findChildren(), and fail tests that see nothing of the fault, so holes are cut in what is above.
#ifndef GUIMUT_RUNTIME_QT_FOREGROUND_H
#define GUIMUT_RUNTIME_QT_FOREGROUND_H

#include "Geometry.h"

namespace guimut {
namespace qt {

class Foreground {
public:
  /// Changes nothing if the widget is where it was.
  void keep(QWidget *widget) {
    std::vector<Hole> wanted;
    for (QWidget *part = widget; !part->isWindow(); part = part->parentWidget())
      for (QWidget *sibling : siblingsOf(part)) {
        const QRect other = rectInWindow(sibling), shared = other & uncutRect(widget);
        if (isAbove(sibling, part) && !shared.isEmpty())
          wanted.push_back(Hole{sibling, shared.translated(-other.topLeft())});
      }
    if (wanted == holes)
      return;
    for (const Hole &hole : holes)
      if (hole.widget)
        hole.widget->setMask(maskOf(hole.widget) + hole.rect);
    holes.swap(wanted);
    for (const Hole &hole : holes)
      hole.widget->setMask(maskOf(hole.widget) - hole.rect);
  }

private:
  struct Hole {
    QPointer<QWidget> widget;
    QRect rect;
    bool operator==(const Hole &other) const {
      return widget == other.widget && rect == other.rect;
    }
  };

  /// To Qt an empty mask is none, so this one reaches past every hole.
  static QRegion maskOf(const QWidget *widget) {
    return widget->mask().isEmpty() ? QRegion(-1, -1, 32000, 32000) : widget->mask();
  }

  std::vector<Hole> holes;
};

} // namespace qt
} // namespace guimut

#endif

// Where widgets are, and which of them a user would count as widgets.
#ifndef GUIMUT_RUNTIME_QT_GEOMETRY_H
#define GUIMUT_RUNTIME_QT_GEOMETRY_H

#include "Marks.h"

#include <QtWidgets/qwidget.h>

#include <algorithm>
#include <vector>

namespace guimut {
namespace qt {

/// Between a widget and one that an effect puts beside it.
constexpr int gap = 6;

inline QRect rectInWindow(const QWidget *widget) {
  return QRect(widget->mapTo(widget->window(), QPoint()), widget->size());
}

/// The part that no ancestor cuts off, in the window's coordinates.
inline QRect uncutRect(const QWidget *widget) {
  return widget->isWindow() ? widget->rect()
                            : rectInWindow(widget) & uncutRect(widget->parentWidget());
}

/// The space between two rectangles, along both axes together.
inline int distance(const QRect &one, const QRect &other) {
  const QRect both = one | other;
  return qMax(0, both.width() - one.width() - other.width()) +
         qMax(0, both.height() - one.height() - other.height());
}

inline bool inheritsAny(const QObject *object, std::initializer_list<const char *> classes) {
  return object && std::any_of(classes.begin(), classes.end(),
                               [object](const char *name) { return object->inherits(name); });
}

/// A piece that Qt adds to a container by itself.
inline bool isQtInternal(const QWidget *widget) {
  return widget->objectName().startsWith(QLatin1String("qt_")) ||
         inheritsAny(widget, {"QSplitterHandle", "QSizeGrip", "QFocusFrame", "QRubberBand"}) ||
         (widget->inherits("QScrollBar") && widget->parentWidget() &&
          widget->parentWidget()->objectName().endsWith(QLatin1String("container")));
}

/// One widget to its user, whatever children it has.
inline bool isCompound(const QWidget *widget) {
  return inheritsAny(widget, {"QAbstractScrollArea", "QComboBox", "QAbstractSpinBox", "QLineEdit",
                              "QTabBar", "QMenuBar", "QCalendarWidget", "QKeySequenceEdit"}) &&
         !inheritsAny(widget, {"QScrollArea", "QMdiArea"});
}

inline bool isViewport(const QWidget *widget) {
  return widget && widget->objectName() == QLatin1String("qt_scrollarea_viewport");
}

/// From the bottom of the stack to its top.
inline std::vector<QWidget *> visibleChildren(const QWidget *parent) {
  std::vector<QWidget *> found;
  for (QObject *child : parent->children()) {
    QWidget *widget = qobject_cast<QWidget *>(child);
    if (widget && !widget->isWindow() && widget->isVisible() && !widget->size().isEmpty())
      found.push_back(widget);
  }
  return found;
}

/// The program's other visible widgets under the same parent, nearest first.
inline std::vector<QWidget *> siblingsOf(const QWidget *widget) {
  std::vector<QWidget *> found;
  for (QWidget *sibling : visibleChildren(widget->parentWidget()))
    if (sibling != widget && !isQtInternal(sibling))
      found.push_back(sibling);
  std::sort(found.begin(), found.end(), [widget](const QWidget *one, const QWidget *other) {
    return distance(widget->geometry(), one->geometry()) <
           distance(widget->geometry(), other->geometry());
  });
  return found;
}

/// The program's visible widgets below `parent`, each before its children.
inline void collectParts(const QWidget *parent, std::vector<QWidget *> &parts) {
  for (QWidget *child : visibleChildren(parent)) {
    if (!isQtInternal(child))
      parts.push_back(child);
    if (!isCompound(child))
      collectParts(child, parts);
  }
}
inline std::vector<QWidget *> partsOf(const QWidget *parent) {
  std::vector<QWidget *> parts;
  if (!isCompound(parent))
    collectParts(parent, parts);
  return parts;
}

inline bool isAbove(QWidget *one, QWidget *other) {
  const QObjectList &stack = one->parent()->children();
  return stack.indexOf(one) > stack.indexOf(other);
}

/// Whether `rect` lies inside the widget's parent and touches none of the widget's siblings.
inline bool isClearFor(const QWidget *widget, const QRect &rect) {
  const std::vector<QWidget *> children = visibleChildren(widget->parentWidget());
  return !rect.isEmpty() && widget->parentWidget()->rect().contains(rect) &&
         std::none_of(children.begin(), children.end(), [&](const QWidget *other) {
           return other != widget && !isQtInternal(other) && other->geometry().intersects(rect);
         });
}
inline bool isFullyVisible(const QWidget *widget) {
  return widget->isVisible() && isClearFor(widget, widget->geometry());
}

} // namespace qt
} // namespace guimut

#endif

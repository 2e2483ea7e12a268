// A layout item that makes room for a second widget beside its own.
#ifndef GUIMUT_RUNTIME_QT_SPLIT_LAYOUT_ITEM_H
#define GUIMUT_RUNTIME_QT_SPLIT_LAYOUT_ITEM_H

#include "Geometry.h"

#include <QtCore/qpointer.h>
#include <QtWidgets/qlayoutitem.h>

namespace guimut {
namespace qt {

/// How a rectangle is divided between a widget and the extra one beside it.
struct Split {
  bool stacked;
  /// The extra widget's size. Invalid for a twin, which is as large as the widget.
  QSize extraSize;

  int along(const QSize &size) const { return stacked ? size.height() : size.width(); }

  QSize forBoth(const QSize &own) const {
    const QSize extra = extraSize.isValid() ? extraSize : own;
    const int length = qMin(along(own) + gap + along(extra), int(QLAYOUTSIZE_MAX));
    const QSize across = own.expandedTo(extra);
    return stacked ? QSize(across.width(), length) : QSize(length, across.height());
  }

  int ownLength(int total) const {
    const int half = (total - gap) / 2;
    return qMax(1, extraSize.isValid() ? qMax(half, total - gap - along(extraSize)) : half);
  }

  QRect ownPart(QRect whole) const {
    if (stacked)
      whole.setHeight(ownLength(whole.height()));
    else
      whole.setWidth(ownLength(whole.width()));
    return whole;
  }

  /// `own` is where the widget has ended up.
  QRect extraPart(const QRect &whole, const QRect &own) const {
    const QSize size = extraSize.isValid() ? extraSize.boundedTo(whole.size()) : own.size();
    const QPoint after =
        stacked ? QPoint(own.x(), own.bottom() + 1 + gap) : QPoint(own.right() + 1 + gap, own.y());
    return QRect(qMin(after.x(), whole.right() + 1 - size.width()),
                 qMin(after.y(), whole.bottom() + 1 - size.height()), size.width(), size.height());
  }
};

/// To the program it is still the widget's item: counts, indices and rows stay as they were.
class SplitLayoutItem : public QWidgetItem {
public:
  SplitLayoutItem(QWidget *own, Qt::Alignment placing, QWidget *other, const Split &how)
      : QWidgetItem(own), extra(other), split(how) {
    setAlignment(placing);
  }

  QSize sizeHint() const override { return grown(QWidgetItem::sizeHint()); }
  QSize minimumSize() const override { return grown(QWidgetItem::minimumSize()); }
  QSize maximumSize() const override { return grown(QWidgetItem::maximumSize()); }

  int heightForWidth(int width) const override {
    if (!isShared())
      return QWidgetItem::heightForWidth(width);
    const int height = QWidgetItem::heightForWidth(split.stacked ? width : split.ownLength(width));
    return height < 0 ? height : split.forBoth(QSize(0, height)).height();
  }

  void setGeometry(const QRect &whole) override {
    QWidgetItem::setGeometry(isShared() ? split.ownPart(whole) : whole);
    if (isShared())
      extra->setGeometry(split.extraPart(whole, widget()->geometry()));
  }

private:
  bool isShared() const { return extra && !isEmpty(); }
  QSize grown(const QSize &own) const { return isShared() ? split.forBoth(own) : own; }

  QPointer<QWidget> extra;
  Split split;
};

} // namespace qt
} // namespace guimut

#endif

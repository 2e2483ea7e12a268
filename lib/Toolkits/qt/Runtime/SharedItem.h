// A layout item that makes room for a second widget beside its own.
#ifndef GUIMUT_RUNTIME_QT_SHAREDITEM_H
#define GUIMUT_RUNTIME_QT_SHAREDITEM_H

#include "Geometry.h"

#include <QtCore/qpointer.h>
#include <QtWidgets/qlayoutitem.h>

namespace guimut {
namespace qt {

/// How a rectangle is divided between a widget and its guest.
struct Sharing {
  bool stacked;
  /// The guest's size. Invalid for a twin, which is as large as the widget.
  QSize guestSize;

  int along(const QSize &size) const { return stacked ? size.height() : size.width(); }

  QSize forBoth(const QSize &own) const {
    const QSize guest = guestSize.isValid() ? guestSize : own;
    const int length = qMin(along(own) + gap + along(guest), int(QLAYOUTSIZE_MAX));
    const QSize across = own.expandedTo(guest);
    return stacked ? QSize(across.width(), length) : QSize(length, across.height());
  }

  int ownLength(int total) const {
    const int half = (total - gap) / 2;
    return qMax(1, guestSize.isValid() ? qMax(half, total - gap - along(guestSize)) : half);
  }

  QRect ownPart(QRect whole) const {
    if (stacked)
      whole.setHeight(ownLength(whole.height()));
    else
      whole.setWidth(ownLength(whole.width()));
    return whole;
  }

  /// `own` is where the widget has ended up.
  QRect guestPart(const QRect &whole, const QRect &own) const {
    const QSize size = guestSize.isValid() ? guestSize.boundedTo(whole.size()) : own.size();
    const QPoint after =
        stacked ? QPoint(own.x(), own.bottom() + 1 + gap) : QPoint(own.right() + 1 + gap, own.y());
    return QRect(qMin(after.x(), whole.right() + 1 - size.width()),
                 qMin(after.y(), whole.bottom() + 1 - size.height()), size.width(), size.height());
  }
};

/// To the program it is still the widget's item: counts, indices and rows stay as they were.
class SharedItem : public QWidgetItem {
public:
  SharedItem(QWidget *own, Qt::Alignment placing, QWidget *other, const Sharing &how)
      : QWidgetItem(own), guest(other), sharing(how) {
    setAlignment(placing);
  }

  QSize sizeHint() const override { return grown(QWidgetItem::sizeHint()); }
  QSize minimumSize() const override { return grown(QWidgetItem::minimumSize()); }
  QSize maximumSize() const override { return grown(QWidgetItem::maximumSize()); }

  int heightForWidth(int width) const override {
    if (!isShared())
      return QWidgetItem::heightForWidth(width);
    const int height =
        QWidgetItem::heightForWidth(sharing.stacked ? width : sharing.ownLength(width));
    return height < 0 ? height : sharing.forBoth(QSize(0, height)).height();
  }

  void setGeometry(const QRect &whole) override {
    QWidgetItem::setGeometry(isShared() ? sharing.ownPart(whole) : whole);
    if (isShared())
      guest->setGeometry(sharing.guestPart(whole, widget()->geometry()));
  }

private:
  bool isShared() const { return guest && !isEmpty(); }
  QSize grown(const QSize &own) const { return isShared() ? sharing.forBoth(own) : own; }

  QPointer<QWidget> guest;
  Sharing sharing;
};

} // namespace qt
} // namespace guimut

#endif
